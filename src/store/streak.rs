use leptos::prelude::*;
use quadrille_battleship_saves::Daily;
use quadrille_puzzles::DailyPuzzles;
use quadrille_table::Streak;

use super::AppStore;

/// Either the daily fleet or the daily puzzle keeps it going.
pub fn daily_streak() -> Signal<Streak> {
    let app = AppStore::from_context();
    let (fleets, puzzles) =
        (app.open::<Daily>(Daily::NAME), app.open::<DailyPuzzles>(DailyPuzzles::NAME));
    Signal::derive(move || Streak([fleets.read().sunk(), puzzles.read().solved()].concat()))
}
