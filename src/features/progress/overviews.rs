//! The top of the page: a card for each game that is begun, and one for all the others.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::courses::CourseProgress;
use quadrille_study::overview::{Overview, Sources};
use quadrille_study::puzzles::Progress;
use quadrille_table::{Results, Route, Tally};

use super::game_card::GameCard;
use super::next_step::Step;
use crate::browser::{address, clock};
use crate::components::PreparedLink;
use crate::games::listing;
use crate::store::{AppStore, Saved};
use crate::words::{game_title, t};

#[component]
pub fn Overviews(results: Saved<Results>, tallies: Memo<Vec<Tally>>) -> impl IntoView {
    let (app, today) = (AppStore::from_context(), clock::follow_date());
    let (puzzles, reviews) = (app.open::<Progress>(Progress::NAME), app.review_misses());
    let courses = app.open::<CourseProgress>(CourseProgress::NAME);
    let overviews = Memo::new(move |_| {
        let sources = Sources {
            tallies: &tallies.read(),
            results: &results.read(),
            profile: &app.profile.read(),
            puzzles: &puzzles.read(),
            reviews: &reviews.read(),
            courses: &courses.read(),
            today: today.get(),
        };
        Vec::from_iter(GameId::ALL.iter().map(|&game| Overview::of(game, sources)))
    });
    move || {
        let (begun, others): (Vec<_>, Vec<_>) =
            overviews.get().into_iter().partition(|overview| overview.is_begun);
        let is_newcomer = begun.is_empty();
        view! {
            {begun.into_iter().map(|overview| view! { <GameCard overview /> }).collect_view()}
            {(!others.is_empty()).then(|| view! { <Invitation others is_newcomer /> })}
        }
    }
}

/// The first step in each game that has not been begun.
#[component]
fn Invitation(others: Vec<Overview>, is_newcomer: bool) -> impl IntoView {
    let way_in = |overview: &Overview| {
        let (game, Step { route, words, .. }) = (overview.game, Step::of(overview));
        view! {
            <li>
                <PreparedLink route>
                    <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
                    <strong>{game_title(game)}</strong>
                    " "
                    <span>{words}</span>
                </PreparedLink>
            </li>
        }
    };
    view! {
        <section class="sheet-of-paper first-steps" class:welcome=is_newcomer>
            <h2>{if is_newcomer { t!("progress-welcome") } else { t!("progress-other-games") }}</h2>
            {is_newcomer.then(|| view! {
                <p>{t!("progress-welcome-about")}</p>
                <a class="button primary" href=address::href(&Route::Home)>{t!("choose-a-game")}</a>
                <p class="muted">{t!("progress-or-lesson")}</p>
            })}
            <ul>{others.iter().map(way_in).collect_view()}</ul>
        </section>
    }
}
