//! One link for a class or a club. Its logic is in `quadrille_distant::room`, and its games are
//! shown on the page of a distant game.

mod board;
mod call;
mod create;
mod entrance;
mod export;
mod games;
mod hall;
mod headline;
mod invitation;
mod list;
mod opening;
mod people;
mod projector;
mod seating;
mod sheet;
mod small_board;
mod standings;
mod start;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod words;

use leptos::prelude::*;

use self::list::RoomList;
use self::opening::RoomPage;
use crate::components::{Loader, on_demand};

pub const PAGE: Loader<Option<String>> =
    on_demand!(room, |path: Option<String>| view! { <RoomPage path /> });
/// For Home.
pub const TODAYS_ROOMS: Loader<()> =
    on_demand!(room_list, |_: ()| view! { <RoomList only_todays=true /> });
