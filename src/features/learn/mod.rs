//! The courses: their list, each one's lessons, and a lesson to an address.

mod battleship;
mod computer;
mod course_list;
mod course_page;
mod lesson;
mod lines;
mod summary;

use leptos::prelude::*;
use quadrille_table::{Course, Transcript};

use self::course_list::CourseList;
use self::course_page::{CoursePage, NoSuchLesson};
use self::lesson::Lesson;
use crate::components::{Loader, OnDemand, on_demand};
use crate::games::listing;
use crate::store::{AppStore, fetch_lesson_texts};

pub const PAGE: Loader<()> = on_demand!(learn, |_: ()| view! { <CourseList /> });
pub const COURSE_PAGE: Loader<Course> =
    on_demand!(course, |course: Course| view! { <CoursePage course /> });

/// A lesson's name, and the position that a link has brought to the lesson on minimax.
type Wanted = (Course, String, Option<Transcript>);

/// It waits for the lessons' texts too, which are not in the catalogue that comes first.
pub const LESSON_PAGE: Loader<Wanted> = || {
    const CODE: Loader<Wanted> = on_demand!(course, |wanted: Wanted| lesson_page(wanted));
    Box::pin(async { fetch_lesson_texts().await.and(CODE().await) })
};

pub fn minimax_at(game: Transcript) -> Wanted {
    (Course::Computer, computer::OWN_POSITION.to_owned(), Some(game))
}

fn lesson_page((course, name, linked): Wanted) -> AnyView {
    let syllabus = AppStore::from_context().syllabus(course);
    let Some(index) = syllabus.outline.find(&name) else {
        return view! { <NoSuchLesson course /> }.into_any();
    };
    let lesson = Lesson::new(syllabus, index);
    match course {
        Course::Computer => {
            view! { <OnDemand load=computer::LESSON input=(lesson, linked) /> }.into_any()
        }
        Course::Game(game) if listing(game).look.is_some() => {
            view! { <OnDemand load=lines::LESSON input=(lesson, game) /> }.into_any()
        }
        Course::Game(_) => view! { <OnDemand load=battleship::LESSON input=lesson /> }.into_any(),
    }
}
