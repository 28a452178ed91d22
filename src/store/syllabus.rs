//! A course's lessons, with how far the player has got.

use quadrille_study::courses::{CourseProgress, Outline};
use quadrille_table::{Course, Route};

use super::{AppStore, Saved};
use crate::words::t;

/// Its methods take a lesson by its place in the course, and follow the saved progress.
#[derive(Clone, Copy)]
pub struct Syllabus {
    pub course: Course,
    pub outline: Outline,
    progress: Saved<CourseProgress>,
}

impl AppStore {
    pub fn syllabus(self, course: Course) -> Syllabus {
        let progress = self.lasting(|| self.open(CourseProgress::NAME));
        Syllabus { course, outline: Outline::of(course), progress }
    }
}

impl Syllabus {
    pub fn lessons(self) -> usize {
        self.outline.lessons.len()
    }

    pub fn route(self, lesson: usize) -> Route {
        Route::Lesson(self.course, self.outline.lessons[lesson].slug.to_owned())
    }

    pub fn title(self, lesson: usize) -> String {
        t!(&self.outline.title_id(lesson))
    }

    pub fn tasks(self, lesson: usize) -> usize {
        self.outline.lessons[lesson].tasks
    }

    pub fn is_done(self, lesson: usize) -> bool {
        self.progress.read().is_done(self.outline, lesson)
    }

    pub fn is_task_done(self, lesson: usize, task: usize) -> bool {
        self.progress.read().is_task_done(self.outline, lesson, task)
    }

    pub fn lessons_done(self) -> usize {
        self.progress.read().lessons_done(self.outline)
    }

    pub fn tasks_done(self, lesson: usize) -> usize {
        (0..self.tasks(lesson)).filter(|&task| self.is_task_done(lesson, task)).count()
    }

    pub fn is_begun(self) -> bool {
        (0..self.lessons()).any(|lesson| self.is_done(lesson) || self.tasks_done(lesson) > 0)
    }

    /// The first that is not done.
    pub fn next_lesson(self) -> Option<usize> {
        self.progress.read().next_lesson(self.outline)
    }

    pub fn next_task(self, lesson: usize) -> Option<usize> {
        self.progress.read().next_task(self.outline, lesson)
    }

    pub fn finish(self, lesson: usize) {
        self.progress.update(|progress| progress.finish(self.outline, lesson));
    }

    pub fn finish_task(self, lesson: usize, task: usize) {
        self.progress.update(|progress| progress.finish_task(self.outline, lesson, task));
    }
}
