//! How many puzzles of each kind make a game's set.

use std::ops::RangeInclusive;

use quadrille_engine::protocol::{Goal, Level};
use quadrille_engine::{GameId, Variant};

/// They play much as people do, and leave the wins that people miss.
const ANYONE: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];
/// Long chains of fours need a crowded board, which only long games reach.
const CAREFUL: &[Level] = &[Level::Hard, Level::Expert];

pub(super) struct Recipe {
    pub(super) players: &'static [Level],
    pub(super) game: Variant,
    pub(super) goal: Goal,
    /// How many turns the solver's main line has.
    pub(super) turns: RangeInclusive<usize>,
    pub(super) count: usize,
}

pub(super) fn of(page: GameId) -> Vec<Recipe> {
    let game = page.default_variant();
    let races = |goal: fn(u8) -> Goal, shortest: u8, counts: &[usize]| {
        let recipe = |(moves, &count)| Recipe {
            players: ANYONE,
            game,
            goal: goal(moves),
            turns: 1..=moves.into(),
            count,
        };
        (shortest..).zip(counts).map(recipe).collect::<Vec<_>>()
    };
    let boxes = |name: &str, turns, count| Recipe {
        players: ANYONE,
        game: name.parse().expect("it is a board"),
        goal: Goal::MostBoxes,
        turns,
        count,
    };
    match page.slug() {
        "tic-tac-toe" => races(Goal::Win, 1, &[6, 8, 6]),
        "four-in-a-row" => races(Goal::Win, 1, &[40, 90, 110, 110, 90, 70, 50, 40]),
        "ultimate" => races(Goal::Win, 1, &[40, 110, 130, 120, 100, 60, 40]),
        "gomoku" => {
            let by_fours = races(Goal::Fours, 4, &[90, 70, 50, 25, 15]).into_iter();
            let by_fours = by_fours.map(|recipe| Recipe { players: CAREFUL, ..recipe });
            races(Goal::Win, 1, &[20, 60, 130, 140]).into_iter().chain(by_fours).collect()
        }
        _ => vec![
            boxes("dots-3-3", 1..=1, 20),
            boxes("dots-3-3", 2..=2, 70),
            boxes("dots-3-3", 3..=4, 80),
            boxes("dots-4-4", 2..=2, 80),
            boxes("dots-4-4", 3..=3, 100),
            boxes("dots-4-4", 4..=4, 80),
            boxes("dots-4-4", 5..=8, 80),
            boxes("dots-5-5", 2..=3, 50),
            boxes("dots-5-5", 4..=8, 40),
        ],
    }
}
