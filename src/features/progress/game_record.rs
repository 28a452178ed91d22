use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Kind, Results, Tally, Transcript, WinningStreak};

use super::bests::Bests;
use super::histogram::Histogram;
use super::result_bar::ResultBar;
use super::trend::Trend;
use crate::store::Saved;
use crate::words::{game_title, t};

/// A section for each game that has been played.
#[component]
pub fn GameRecords(results: Saved<Results>, tallies: Memo<Vec<Tally>>) -> impl IntoView {
    let section = move |&game: &GameId| {
        let mut tallies = tallies.get();
        tallies.retain(|tally| GameId::of(tally.kind.rules) == game);
        let own_games = own_games(&results.read(), game);
        let streak = results.read().winning_streak(game);
        (!tallies.is_empty()).then(|| view! { <GameRecord game tallies own_games streak /> })
    };
    move || GameId::ALL.iter().map(section).collect_view()
}

/// The latest first, of those that may set a record.
fn own_games(results: &Results, game: GameId) -> Vec<Transcript> {
    let own = results.finished().filter(|entry| Kind::of(entry).sets_records());
    own.map(|entry| &entry.game)
        .filter(|played| GameId::of(played.variant()) == game)
        .cloned()
        .collect()
}

#[component]
fn GameRecord(
    game: GameId,
    mut tallies: Vec<Tally>,
    own_games: Vec<Transcript>,
    streak: WinningStreak,
) -> impl IntoView {
    tallies.sort_by_key(|Tally { kind, .. }| {
        (kind.rules != game.default_variant(), kind.opponent.rank())
    });
    let mut wins_by_shots = Vec::new();
    for tally in tallies.iter().filter(|tally| tally.kind.sets_records()) {
        wins_by_shots.resize(wins_by_shots.len().max(tally.wins_by_shots.len()), 0_u32);
        for (total, &wins) in wins_by_shots.iter_mut().zip(&tally.wins_by_shots) {
            *total = total.saturating_add(wins);
        }
    }
    let bars = tallies.iter().cloned().map(|tally| view! { <ResultBar tally /> }).collect_view();
    let title = t!("statistics-of", game = game_title(game));
    view! {
        <section class="sheet-of-paper record" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <Bests tallies own_games=own_games.clone() streak />
            <ul class="result-bars">{bars}</ul>
            <div class="charts">
                <Trend own_games />
                {(!wins_by_shots.is_empty()).then(|| view! { <Histogram wins_by_shots /> })}
            </div>
        </section>
    }
}
