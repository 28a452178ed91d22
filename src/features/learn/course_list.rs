//! The Learn tab: every course, and the tools.

use leptos::prelude::*;
use quadrille_table::{Course, Route};

use super::computer::ADVISER;
use super::summary::CourseSummary;
use crate::browser::address;
use crate::components::ui::{Icon, icons};
use crate::store::{AppStore, Syllabus};
use crate::words::t;

#[component]
pub fn CourseList() -> impl IntoView {
    let app = AppStore::from_context();
    let courses = Course::all().map(|course| app.syllabus(course)).filter(|it| it.lessons() > 0);
    let card = |syllabus: Syllabus| {
        view! {
            <a class="card" href=address::href(&Route::Course(syllabus.course))>
                <CourseSummary syllabus />
            </a>
        }
    };
    let adviser = Route::Lesson(Course::Computer, ADVISER.to_owned());
    view! {
        <div class="menu-page courses">
            <div class="course-cards">{courses.map(card).collect_view()}</div>
            <div class="course-cards">
                <Tool route=Route::Bots(None) icon=icons::COMPUTER title=t!("title-bots") about=t!("bots-about") />
                <Tool route=Route::Analysis(None) icon=icons::MAGNIFIER title=t!("title-analysis") about=t!("analysis-about") />
                <Tool route=adviser icon=icons::HINT title=t!("adviser-title") about=t!("adviser-about") />
            </div>
        </div>
    }
}

#[component]
fn Tool(route: Route, icon: &'static str, title: String, about: String) -> impl IntoView {
    view! {
        <a class="card to-tool" href=address::href(&route)>
            <Icon outline=icon />
            <span><strong>{title}</strong> " " {about}</span>
            <Icon outline=icons::NEXT />
        </a>
    }
}
