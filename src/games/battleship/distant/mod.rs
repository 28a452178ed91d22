//! Battleship with a distant friend, whose fleet this device does not know.

mod narrator;
mod page;
mod store;

pub use page::DistantBattlePage;
