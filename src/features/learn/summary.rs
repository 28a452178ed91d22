//! What the list of courses, a course's page and its last lesson all show of a course.

use leptos::prelude::*;
use quadrille_table::{Course, Route};

use crate::components::{LessonMarks, PreparedLink};
use crate::games::listing;
use crate::store::Syllabus;
use crate::words::{course_subject, t};

const COMPUTER_PICTURE: &str = include_str!("computer/picture.svg");

/// A course's picture, what it is about, and a mark for each lesson that is done.
#[component]
pub fn CourseSummary(syllabus: Syllabus) -> impl IntoView {
    let picture = match syllabus.course {
        Course::Game(game) => listing(game).picture,
        Course::Computer => COMPUTER_PICTURE,
    };
    let lessons = syllabus.lessons();
    let count = move || match syllabus.lessons_done() {
        0 => t!("course-lessons", lessons = lessons),
        done => t!("course-lessons-done", done = done, lessons = lessons),
    };
    view! {
        <div class="course-summary">
            <div class="picture" aria-hidden="true" inner_html=picture />
            <h2>{course_subject(syllabus.course)}</h2>
            " "
            <p class="muted">{t!("course-about", course = syllabus.course.slug())}</p>
            " "
            <p class="course-meter">
                <LessonMarks syllabus />
                {count}
            </p>
        </div>
    }
}

/// Where a course leads at its end: to a game, or else to the other courses.
#[component]
pub fn AfterCourse(course: Course) -> impl IntoView {
    let (route, words) = match course {
        Course::Game(game) => (Route::Play(game), t!("course-play")),
        Course::Computer => (Route::Learn, t!("all-courses")),
    };
    view! { <PreparedLink route class="button primary">{words}</PreparedLink> }
}
