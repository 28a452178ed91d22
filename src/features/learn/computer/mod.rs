//! How the computer thinks, shown by the real engine. Its lessons set no positions.

mod diagram;
mod game_tree;
mod minimax;
mod paper_adviser;
mod search;
mod step_by_step;
#[cfg(test)]
mod tests;
mod thumbnail;

use leptos::prelude::*;
use quadrille_table::{Route, Transcript};

use self::minimax::{MinimaxLesson, endgame};
use self::paper_adviser::PaperAdviser;
use self::step_by_step::StepByStep;
use super::lesson::{AfterLesson, Lesson, LessonBar};
use crate::browser::{address, dom};
use crate::components::{Loader, on_demand};
use crate::store::page_signal;
use crate::words::t;

/// The slugs of the lessons that other pages lead to.
pub const OWN_POSITION: &str = "own-position";
pub const ADVISER: &str = "counting";

pub const LESSON: Loader<(Lesson, Option<Transcript>)> =
    on_demand!(course_computer, |input: (Lesson, Option<Transcript>)| {
        let (lesson, linked) = input;
        view! { <ComputerLesson lesson linked /> }
    });

const ARENA_COMMANDS: &str = "quadrille-arena duel tic-tac-toe \"python3 bot.py\" medium
quadrille-arena tournament tic-tac-toe class/ --html table.html";

#[component]
fn ComputerLesson(lesson: Lesson, linked: Option<Transcript>) -> impl IntoView {
    let Lesson { syllabus, index, .. } = lesson;
    // With nothing to solve, it is done once the player goes on from its end.
    let finish = move |click: web_sys::MouseEvent| {
        if dom::target_within(&click, "a").is_some() {
            syllabus.finish(index);
        }
    };
    view! {
        <div class="prose computer-lesson">
            <LessonBar lesson />
            <section class="sheet-of-paper">
                <p>{lesson.text()}</p>
                {exhibit(syllabus.outline.lessons[index].slug, linked)}
            </section>
            <div class="actions" on:click=finish><AfterLesson lesson /></div>
        </div>
    }
}

/// What a lesson has besides its text.
fn exhibit(slug: &str, linked: Option<Transcript>) -> AnyView {
    let steps = |prunes| {
        view! { <StepByStep root=endgame().record prunes=page_signal("prunes", prunes) /> }
    };
    match slug {
        "minimax" => view! { <p>{t!("learn-levels")}</p> {steps(false)} }.into_any(),
        "alpha-beta" => steps(true).into_any(),
        OWN_POSITION => view! { <MinimaxLesson linked /> }.into_any(),
        ADVISER => view! { <p>{t!("learn-adviser")}</p> <PaperAdviser /> }.into_any(),
        "too-big" => {
            let href = address::href(&Route::Analysis(None));
            view! { <p><a href=href>{t!("learn-watch-it")}</a></p> }.into_any()
        }
        "arena" => view! {
            <pre class="commands">{ARENA_COMMANDS}</pre>
            <p>{t!("bots-in-browser")}</p>
            <p><a class="button" href=address::href(&Route::Bots(None))>{t!("title-bots")}</a></p>
        }
        .into_any(),
        _ => ().into_any(),
    }
}
