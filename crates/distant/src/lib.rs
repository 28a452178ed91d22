//! A game between two devices, as plain values with no browser, clock or network in them.
//!
//! Each seat keeps a log of its own [`Act`]s, and replaying both logs gives the [`Series`] of games.
//! A [`Correspondence`] is all that one device knows. It writes [`Letter`]s and merges those that
//! arrive, whether a [`Courier`] brought them through relays or a person in a [`Link`].
//!
//! The formats are supported (`docs/distant-play.md`), but this Rust interface is not.

mod act;
mod battle;
mod by_hand;
mod commands;
mod correspondence;
mod inbox;
mod invitation;
mod keys;
mod letter;
mod link;
mod merge;
mod receipts;
mod relay;
pub mod room;
mod round;
mod saved;
mod seating;
mod series;
#[cfg(test)]
mod simulation;
mod timing;
mod version_1;

pub use act::{Act, Greeting};
pub use battle::{Answer, Battle, Lie, Reveal};
pub use by_hand::{Errand, Parcel};
pub use commands::Command;
pub use correspondence::Correspondence;
pub use inbox::{Listed, Status};
pub use invitation::{Invitation, Topic};
pub use keys::SeatKey;
pub use letter::{Letter, Rejection};
pub use link::Link;
pub use relay::{
    Courier, Finding, Grounds, HostClock, News, Order, Postmark, Reach, Sender, Trial,
};
pub use round::{Objection, Offer, Play, Round};
pub use saved::{DistantGames, NoRoom, Unopened};
pub use series::Series;
pub use timing::{GRACE_MS, Situation, Start, Timing};
