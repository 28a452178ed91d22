use std::collections::BTreeSet;

use quadrille_table::format::{Fields, Stored};
use serde::Serialize;

use super::Outline;

/// The lessons and tasks that a player has done. Methods take their places in an [`Outline`], but
/// lessons are saved by slug, so a new one may go anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CourseProgress {
    /// Each as `COURSE/SLUG`. One stays done if it later gains a task.
    lessons: BTreeSet<String>,
    /// Each as `COURSE/SLUG/NUMBER`, from 1.
    tasks: BTreeSet<String>,
}

fn lesson_name(outline: Outline, lesson: usize) -> String {
    format!("{}/{}", outline.course, outline.lessons[lesson].slug)
}

fn task_name(outline: Outline, lesson: usize, task: usize) -> String {
    format!("{}/{}", lesson_name(outline, lesson), task + 1)
}

impl CourseProgress {
    pub const NAME: &str = "courses";

    pub fn is_task_done(&self, outline: Outline, lesson: usize, task: usize) -> bool {
        self.tasks.contains(&task_name(outline, lesson, task))
    }

    pub fn is_done(&self, outline: Outline, lesson: usize) -> bool {
        // Its tasks may have been done on two devices, neither of which saw it finished.
        self.lessons.contains(&lesson_name(outline, lesson))
            || outline.lessons[lesson].tasks > 0 && self.next_task(outline, lesson).is_none()
    }

    pub fn lessons_done(&self, outline: Outline) -> usize {
        (0..outline.lessons.len()).filter(|&lesson| self.is_done(outline, lesson)).count()
    }

    /// The first that is not done.
    pub fn next_lesson(&self, outline: Outline) -> Option<usize> {
        (0..outline.lessons.len()).find(|&lesson| !self.is_done(outline, lesson))
    }

    /// The first that is not done.
    pub fn next_task(&self, outline: Outline, lesson: usize) -> Option<usize> {
        (0..outline.lessons[lesson].tasks).find(|&task| !self.is_task_done(outline, lesson, task))
    }

    /// With the last of its tasks, the lesson is finished too.
    pub fn finish_task(&mut self, outline: Outline, lesson: usize, task: usize) {
        self.tasks.insert(task_name(outline, lesson, task));
        if self.next_task(outline, lesson).is_none() {
            self.finish(outline, lesson);
        }
    }

    pub fn finish(&mut self, outline: Outline, lesson: usize) {
        self.lessons.insert(lesson_name(outline, lesson));
    }
}

impl Stored for CourseProgress {
    fn read(fields: Fields) -> Option<Self> {
        let names = |list| fields.items::<String>(list, |name| name.whole()).into_iter().collect();
        Some(Self { lessons: names("lessons"), tasks: names("tasks") })
    }

    fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.tasks.extend(other.tasks);
    }
}
