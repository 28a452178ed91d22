use leptos::prelude::*;

use crate::store::Syllabus;

/// A ring for each lesson of a course, filled in once it is done.
#[component]
pub fn LessonMarks(syllabus: Syllabus) -> impl IntoView {
    let mark = move |lesson| view! { <i class:done=move || syllabus.is_done(lesson) /> };
    view! {
        <span class="lesson-marks" aria-hidden="true">
            {(0..syllabus.lessons()).map(mark).collect_view()}
        </span>
    }
}
