//! The first page: what awaits the player, today's puzzle and fleet, and a picture for each game.

mod friend_sheet;
mod game_tile;
mod inbox;
mod paste_field;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{DailyPuzzles, Progress};
use quadrille_table::Results;
use quadrille_table::battleship::Daily;

use self::friend_sheet::PlayAFriend;
use self::game_tile::GameTile;
pub use self::inbox::Row as GameRow;
use self::inbox::{AwaitedFriends, Inbox};
use crate::components::Dailies;
use crate::store::AppStore;
use crate::words::t;

#[component]
pub fn Home() -> impl IntoView {
    let app = AppStore::from_context();
    // A newcomer has one thing to do, which is to choose a game. The dailies are under Puzzles too.
    let has_played = move || {
        let parts = [Results::NAME, Daily::NAME, DailyPuzzles::NAME, Progress::NAME];
        parts.into_iter().any(|name| app.saved_data.holds(name))
    };
    let tallies = Memo::new(move |_| app.load_results().read().tallies());
    let tile = |&game| view! { <GameTile game tallies /> };
    view! {
        <div class="menu-page home">
            <p class="tagline">{t!("home-tagline")}</p>
            <Inbox />
            <Show when=has_played><Dailies /></Show>
            <div class="games">{GameId::ALL.iter().map(tile).collect_view()}</div>
            <PlayAFriend />
            <AwaitedFriends />
        </div>
    }
}
