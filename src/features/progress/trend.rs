use leptos::prelude::*;
use quadrille_engine::Outcome;
use quadrille_table::Transcript;

use super::bests::moves_to_win;
use super::line_chart::LineChart;
use crate::words::t;

const LATEST_GAMES: usize = 30;
const FEWEST_POINTS: usize = 3;

/// How the player's latest games have gone: in a search, the shots for each win, and otherwise
/// wins less losses.
#[component]
pub fn Trend(
    /// The latest first.
    own_games: Vec<Transcript>,
) -> impl IntoView {
    let games: Vec<&Transcript> = own_games.iter().take(LATEST_GAMES).rev().collect();
    let shots = games
        .iter()
        .filter(|game| game.variant().has_secrets())
        .filter_map(|game| moves_to_win(game));
    let shots: Vec<i32> = shots.map(|shots| shots as i32).collect();
    let contests: Vec<&Transcript> = games.into_iter().filter(|game| !game.is_solo()).collect();
    let (values, caption) = if shots.len() >= FEWEST_POINTS {
        let caption = t!("trend-shots", wins = shots.len());
        (shots, caption)
    } else if contests.len() >= FEWEST_POINTS {
        (running_score(&contests), t!("trend-score", games = contests.len()))
    } else {
        return None;
    };
    Some(view! { <LineChart values caption /> })
}

fn running_score(games: &[&Transcript]) -> Vec<i32> {
    let scores = games.iter().scan(0, |score, game| {
        if let Some(winner) = game.outcome().and_then(Outcome::winner) {
            *score += if game.only_person() == Some(winner) { 1 } else { -1 };
        }
        Some(*score)
    });
    std::iter::once(0).chain(scores).collect()
}
