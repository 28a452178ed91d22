//! One module a page, and the layouts that several pages share.

mod battleship;
mod challenge;
mod daily;
pub(crate) mod deferred;
pub(crate) mod gomoku;
pub(crate) mod home;
mod hunt_layout;
mod learn;
mod line_layout;
pub(crate) mod lost;
mod review;
mod statistics;
pub(crate) mod tic_tac_toe;
pub(crate) mod ultimate;

use leptos::prelude::*;
use quadrille_table::GameId;

use crate::catalog::listing;
use crate::components::controls::{Fold, bullets};

fn how_to_play(game: GameId) -> AnyView {
    view! { <Fold title="How to play">{bullets(listing(game).rules.iter().copied())}</Fold> }
        .into_any()
}
