//! One module a page, and the layouts that several pages share.

pub(crate) mod battleship;
pub(crate) mod challenge;
pub(crate) mod daily;
pub(crate) mod gomoku;
pub(crate) mod home;
mod hunt_layout;
pub(crate) mod learn;
mod line_layout;
pub(crate) mod lost;
pub(crate) mod review;
pub(crate) mod statistics;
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
