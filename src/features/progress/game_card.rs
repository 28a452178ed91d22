//! How the player is getting on in one game.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::protocol::Idea;
use quadrille_study::overview::Overview;
use quadrille_study::puzzles::{RatingHistory, Standing, Topic, ideas};
use quadrille_table::{Course, Route};

use super::line_chart::LineChart;
use super::next_step::Step;
use crate::browser::address;
use crate::components::ui::{Icon, icons};
use crate::components::{Ladder, LessonMarks, PreparedLink};
use crate::games::listing;
use crate::store::AppStore;
use crate::words::{self, game_title, idea_title, t};

#[component]
pub fn GameCard(overview: Overview) -> impl IntoView {
    let Step { route, icon, words: step } = Step::of(&overview);
    let Overview { game, best_win, climb, puzzles, missed, .. } = overview;
    let chart = puzzles.as_ref().and_then(|standing| rating_chart(&standing.history));
    view! {
        <section class="sheet-of-paper overview" aria-label=game_title(game)>
            <header>
                <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
                <h2>{game_title(game)}</h2>
            </header>
            <div class="measures">
                <Ladder game best=best_win climb />
                <Lessons game />
                {puzzles.map(|standing| view! { <Rating game standing /> })}
            </div>
            <div class="overview-details">
                {chart}
                {(!missed.is_empty()).then(|| view! { <MissedIdeas game missed /> })}
            </div>
            <PreparedLink route class="next-step">
                <Icon outline=icon />
                <span><small>{t!("next-step")}</small> " " {step}</span>
                <Icon outline=icons::NEXT />
            </PreparedLink>
        </section>
    }
}

#[component]
fn Lessons(game: GameId) -> impl IntoView {
    let syllabus = AppStore::from_context().syllabus(Course::Game(game));
    let lessons = syllabus.lessons();
    view! {
        <a class="lessons-done" href=address::href(&Route::Course(syllabus.course))>
            <LessonMarks syllabus />
            {move || t!("progress-lessons", done = syllabus.lessons_done(), lessons = lessons)}
        </a>
    }
}

#[component]
fn Rating(game: GameId, standing: Standing) -> impl IntoView {
    let (figure, words) = if standing.is_rated() {
        (view! { <strong>{standing.rating}</strong> }.into_any(), t!("progress-rating"))
    } else {
        (view! { <Icon outline=icons::PUZZLE /> }.into_any(), t!("next-step-puzzle"))
    };
    view! { <a class="rating" href=address::href(&Topic::Any.route(game))>{figure} " " {words}</a> }
}

fn rating_chart(history: &RatingHistory) -> Option<AnyView> {
    let [first, _, ..] = history.points() else { return None };
    let values = Vec::from_iter(history.points().iter().map(|point| i32::from(point.rating)));
    let caption = t!("progress-rating-since", date = words::date(first.date));
    Some(view! { <LineChart values caption /> }.into_any())
}

/// Each leads to its lesson, and to its puzzles if it has any.
#[component]
fn MissedIdeas(game: GameId, missed: Vec<(Idea, usize)>) -> impl IntoView {
    let row = move |(idea, times): (Idea, usize)| {
        let practice = ideas(game).any(|other| other == idea).then(|| {
            let label = t!("progress-practise-idea", idea = idea_title(idea));
            view! {
                <a class="practise" href=address::href(&Topic::Idea(idea).route(game)) aria-label=label>
                    {t!("progress-practise")}
                </a>
            }
        });
        view! {
            <li>
                <span class="times">{t!("progress-times", times = times)}</span>
                " "
                <a href=address::href(&Route::lesson_on(game, idea))>{idea_title(idea)}</a>
                " "
                {practice}
            </li>
        }
    };
    view! {
        <div class="missed-ideas">
            <h3>{t!("progress-missed")}</h3>
            <ul>{missed.into_iter().map(row).collect_view()}</ul>
        </div>
    }
}
