use quadrille_table::Course;

use super::TEXTS;

const OUTLINES: &[Outline] = include!(concat!(env!("OUT_DIR"), "/outlines.rs"));

/// What every course has, whatever its lessons hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// A game's slug, or `computer`.
    pub course: &'static str,
    pub lessons: &'static [Heading],
}

/// A lesson as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    /// Its name in addresses and in saved progress, so it may never change.
    pub slug: &'static str,
    /// The names of the ideas that it teaches. Each is an address of it too.
    pub ideas: &'static [&'static str],
    /// How many positions it sets.
    pub tasks: usize,
}

impl Outline {
    /// A course that has no file has no lessons.
    pub fn of(course: Course) -> Self {
        let written = OUTLINES.iter().find(|outline| outline.course == course.slug());
        written.copied().unwrap_or(Self { course: course.slug(), lessons: &[] })
    }

    /// The lesson that has this slug, or teaches the idea of this name.
    pub fn find(self, name: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.slug == name || lesson.ideas.contains(&name))
    }

    /// The id of the message that is a lesson's text.
    pub fn text_id(self, lesson: usize) -> String {
        format!("{TEXTS}{}-{}", self.course, self.lessons[lesson].slug)
    }

    pub fn title_id(self, lesson: usize) -> String {
        format!("lesson-title-{}-{}", self.course, self.lessons[lesson].slug)
    }
}
