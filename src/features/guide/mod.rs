//! What there is to read about a game, under its table. Search engines read it too.

#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Course, Route};
use web_sys::MouseEvent;

use crate::browser::address;
use crate::browser::languages::{self, Language};
use crate::components::ui::Paragraphs;
use crate::components::{PreparedLink, RuleList};
use crate::games::listing;
use crate::store::LanguageStore;
use crate::words::{self, game_title, sentences, t};

#[component]
pub fn Guide(game: GameId, language: LanguageStore) -> impl IntoView {
    let slug = game.slug();
    let other_games = GameId::ALL.iter().filter(move |&&other| other != game);
    let other_games = other_games.map(|&other| (Route::Play(other), game_title(other)));
    // Every game that names ideas has a course that teaches them.
    let course = (!game.ideas().is_empty())
        .then(|| (Route::Course(Course::Game(game)), t!("title-course", game = game_title(game))));
    let pages = course.into_iter().chain(other_games).chain([
        (Route::Puzzles(None), t!("title-puzzles")),
        (Route::Learn, t!("title-learn")),
        (Route::Home, t!("guide-home")),
    ]);
    let page = |(route, title): (Route, String)| {
        view! { <li><PreparedLink route>{title}</PreparedLink></li> }
    };
    let translation = move |Language { code, name, .. }| {
        let href = address::href_in(&Route::Play(game), &code);
        let (lang, hreflang) = (code.clone(), code.clone());
        // Merely to load that page would leave a player in a language that they chose earlier.
        let choose = move |click: MouseEvent| {
            if address::is_plain(&click) {
                click.prevent_default();
                language.choose(code.clone());
                address::scroll_to_top();
            }
        };
        view! { <li><a href=href lang=lang hreflang=hreflang on:click=choose>{name}</a></li> }
    };
    let other_languages = languages::all().into_iter().filter(|it| it.code != words::language());
    view! {
        <section class="guide" aria-label=t!("guide")>
            <div class="stack">
                <h2>{t!("how-to-play")}</h2>
                <p>{sentences([listing(game).blurb(), t!(&format!("other-names-{slug}"))])}</p>
                <RuleList game pictures=listing(game).rule_pictures />
            </div>
            <div class="stack">
                <h2>{t!("guide-winning")}</h2>
                <Paragraphs words=t!(&format!("winning-{slug}")) />
            </div>
            <div class="onward">
                <h2>{t!("guide-pages")}</h2>
                <ul>{pages.map(page).collect_view()}</ul>
            </div>
            <div class="onward">
                <h2>{t!("guide-languages")}</h2>
                <ul>{other_languages.map(translation).collect_view()}</ul>
            </div>
        </section>
    }
}
