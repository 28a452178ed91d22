//! The courses in `courses/` (`docs/courses.md`), and what is saved of a player's way through them.

pub mod battleship;
mod line_lesson;
mod outline;
mod picture;
mod progress;
pub mod written;

use quadrille_table::Part;
use serde::de::DeserializeOwned;

pub use line_lesson::{LineLesson, Mark, Step};
pub use outline::{Heading, Outline};
pub use progress::CourseProgress;

/// How the id of every message starts that only a lesson's page shows.
const TEXTS: &str = "lesson-text-";

/// Each file's name, and its lessons as JSON.
const COURSES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub fn parts() -> [Part; 1] {
    [Part::of::<CourseProgress>(CourseProgress::NAME)]
}

/// A course's lessons, in whatever form that course has.
///
/// # Panics
/// If a lesson does not have that form. The tests read them all.
pub fn read<T: DeserializeOwned>(course: &str) -> Vec<T> {
    let lessons = COURSES.iter().filter(|&&(name, _)| name == course).flat_map(|&(_, all)| all);
    let read = |(lesson, number): (&&str, usize)| {
        serde_json::from_str(lesson).unwrap_or_else(|fault| {
            // The place is one in the JSON, which no teacher sees.
            let fault = fault.to_string();
            let fault = fault.split(" at line ").next().unwrap_or_default();
            panic!("courses/{course}.toml, lesson {number}: {fault}")
        })
    };
    lessons.zip(1..).map(read).collect()
}
