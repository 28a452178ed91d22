use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{GameId, Player, Route, Setting, Table};

use super::how_to_play;
use crate::catalog::listing;
use crate::components::controls::{Button, link, paragraph};
use crate::reactive::{each, redrawn, when};
use crate::store::Suite;

pub(crate) fn page() -> AnyView {
    view! {
        <div class="home">
            {paragraph("tagline", "Pencil-and-paper games, against a friend or a computer that shows how it thinks.")}
            <div class="cards">{each(GameId::ALL.map(card))}</div>
            <div class="extras">
                {extra(&Route::Daily, "Daily fleet", "One fleet a day, the same for everyone. How few shots do you need?")}
                {extra(&Route::NewChallenge, "Challenge a friend", "Hide a fleet and send it as a link.")}
                {extra(&Route::Learn, "How the computer thinks", "Unfold a game tree, and count thirty billion fleets.")}
            </div>
        </div>
    }
    .into_any()
}

fn extra(route: &Route, title: &'static str, words: &'static str) -> AnyView {
    view! { <section class="extra"><h2>{link("", route, title)}</h2> {paragraph("", words)}</section> }.into_any()
}

fn card(game: GameId) -> AnyView {
    let (suite, listing) = (Suite::current(), listing(game));
    let is_under_way = move || suite.table(game).read().is_under_way();
    let start = move |label: &'static str, opponent: Player| {
        let sit_down = move || {
            suite.command(game, &mut |table| sit_down(table, opponent, suite));
            suite.sit_at(game);
        };
        let class = if opponent.is_human() || is_under_way() { "" } else { "primary" };
        view! { <Button label class on_press=sit_down /> }.into_any()
    };
    view! {
        <article class="card" aria-label=game.title()>
            <a class="picture" href=Route::Play(game).href() tabindex="-1" aria-hidden="true" inner_html=listing.picture></a>
            <div class="card-words"><h2>{link("", &Route::Play(game), game.title())}</h2> {paragraph("", listing.blurb)}</div>
            <div class="actions">
                {when(is_under_way, move || link("button primary", &Route::Play(game), "Continue"))}
                {redrawn(move || each([start("Play the computer", Player::Clever), start("Play a friend", Player::Human)]))}
            </div>
            {how_to_play(game)}
        </article>
    }
    .into_any()
}

/// Starts a game against an opponent. What was at the table before can be taken back.
fn sit_down(table: &mut Table, opponent: Player, suite: &Suite) {
    let seated = table.players()[Seat::Second];
    let keeps_strength =
        opponent == Player::Clever && matches!(seated, Player::Easy | Player::Medium);
    if table.has_started() {
        table.new_game(suite.roll());
    }
    for (seat, player) in [
        (Seat::First, Player::Human),
        (Seat::Second, if keeps_strength { seated } else { opponent }),
    ] {
        if table.players()[seat] != player {
            table.change(Setting::Player(seat, player), suite.roll());
        }
    }
}
