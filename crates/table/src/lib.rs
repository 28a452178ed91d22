//! What surrounds a game: seats, scores, results, and how they are saved and shared.
//!
//! These are plain values with no browser in them, so they are tested and fuzzed natively. The
//! crate is a part of the app: the formats that it reads are supported (`docs/formats.md`), but
//! its Rust interface is not.

mod backup;
mod challenges;
mod code;
mod daily;
mod date;
pub mod format;
mod game_id;
mod memory;
mod paper_game;
mod part;
mod player;
mod results;
mod route;
mod ruleset;
mod settings;
mod table;
mod tally;
mod transcript;
mod typed;

pub use backup::{Backup, BadBackup, SetAside};
pub use challenges::Challenges;
pub use code::BadLink;
pub use daily::Daily;
pub use date::Date;
pub use game_id::GameId;
pub use memory::Memory;
pub use paper_game::PaperGame;
pub use part::Part;
pub use player::{Player, Token};
pub use results::{Entry, Posting, Results};
pub use route::Route;
pub use ruleset::Ruleset;
pub use settings::{Settings, Speed, Theme};
pub use table::{Objection, Setting, Table, Task};
pub use tally::{Opponent, Tally};
pub use transcript::Transcript;
pub use typed::typed_cells;

/// A number with its noun: "1 shot", "2 shots".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
