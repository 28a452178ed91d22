//! The first page: what awaits the player, today's puzzle and fleet, and a picture for each game.

mod friend_sheet;
mod game_tile;
mod inbox;
mod paste_field;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::GameId;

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
    let tallies = Memo::new(move |_| app.load_results().read().tallies());
    let tile = |&game| view! { <GameTile game tallies /> };
    view! {
        <div class="menu-page home">
            <p class="tagline">{t!("home-tagline")}</p>
            <Inbox />
            <Dailies />
            <div class="games">{GameId::ALL.iter().map(tile).collect_view()}</div>
            <PlayAFriend />
            <AwaitedFriends />
        </div>
    }
}
