//! The list of a course's lessons.

use leptos::either::Either;
use leptos::prelude::*;
use quadrille_table::{Course, Route};

use super::summary::{AfterCourse, CourseSummary};
use crate::browser::address;
use crate::components::Notice;
use crate::components::ui::{Icon, icons};
use crate::store::{AppStore, Syllabus};
use crate::words::t;

#[component]
pub fn CoursePage(course: Course) -> impl IntoView {
    let syllabus = AppStore::from_context().syllabus(course);
    let main_action = move || match syllabus.next_lesson() {
        Some(lesson) => {
            let words = if syllabus.is_begun() { t!("continue") } else { t!("course-start") };
            let href = address::href(&syllabus.route(lesson));
            Either::Left(view! { <a class="button primary" href=href>{words}</a> })
        }
        None => Either::Right(view! { <AfterCourse course /> }),
    };
    let row = move |lesson| view! { <LessonRow syllabus lesson /> };
    view! {
        <div class="prose course">
            <section class="sheet-of-paper">
                <div class="course-head">
                    <CourseSummary syllabus />
                    {main_action}
                </div>
                <ol class="lesson-list">{(0..syllabus.lessons()).map(row).collect_view()}</ol>
            </section>
            <a class="way-back" href=address::href(&Route::Learn)>
                <Icon outline=icons::PREVIOUS />
                {t!("all-courses")}
            </a>
        </div>
    }
}

#[component]
fn LessonRow(syllabus: Syllabus, lesson: usize) -> impl IntoView {
    let is_done = Memo::new(move |_| syllabus.is_done(lesson));
    let standing = move || match syllabus.tasks_done(lesson) {
        _ if is_done.get() => t!("lesson-is-done"),
        0 => String::new(),
        done => t!("step-of", step = done, steps = syllabus.tasks(lesson)),
    };
    view! {
        <li>
            <a href=address::href(&syllabus.route(lesson)) class:up-next=move || syllabus.next_lesson() == Some(lesson)>
                <span class="pip" class:done=is_done aria-hidden="true">
                    <Show when=move || is_done.get() fallback=move || lesson + 1>
                        <Icon outline=icons::TICK />
                    </Show>
                </span>
                <span>{syllabus.title(lesson)}</span>
                " "
                <span class="muted">{standing}</span>
                <Icon outline=icons::NEXT />
            </a>
        </li>
    }
}

#[component]
pub fn NoSuchLesson(course: Course) -> impl IntoView {
    let href = address::href(&Route::Course(course));
    view! {
        <div class="frame-note stack">
            <Notice words=t!("no-such-lesson") />
            <p><a class="button primary" href=href>{t!("all-lessons")}</a></p>
        </div>
    }
}
