//! The way into a game with a distant friend: making an invitation, and opening a link.

mod another_game;
mod clock_terms;
mod invite;
#[cfg(test)]
mod invite_tests;
mod join;
mod name_field;
mod opening;
mod salvo_offer;

use leptos::prelude::*;
use quadrille_engine::GameId;

pub use self::another_game::GameAndRules;
pub use self::clock_terms::ClockTerms;
use self::invite::InvitePage;
pub use self::name_field::NameField;
use self::opening::OpenedLink;
use crate::components::{Loader, on_demand};

pub const INVITE_PAGE: Loader<GameId> =
    on_demand!(invite, |game: GameId| view! { <InvitePage game /> });
pub const GAME_PAGE: Loader<(GameId, String)> =
    on_demand!(friend, |(game, code): (GameId, String)| view! { <OpenedLink game code /> });
