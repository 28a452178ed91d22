//! What surrounds a game: seats, scores, results, and how they are saved and shared.
//!
//! These are plain values that name no game and hold no browser and no words, so they are tested
//! and fuzzed natively. The crate is a part of the app: the formats that it reads are supported
//! (`docs/formats.md`), but its Rust interface is not.

mod backup;
mod code;
mod controller;
mod date;
pub mod format;
mod ladder;
mod part;
mod profile;
mod results;
mod route;
mod settings;
mod streak;
mod table;
mod tally;
mod token;
mod transcript;
mod typed;

pub use backup::{Backup, BadBackup, SetAside};
pub use code::{BadLink, Sections};
pub use controller::{Controller, only_person};
pub use date::Date;
pub use ladder::best_beaten;
pub use part::{DISTANT_GAMES, Part};
pub use profile::{GomokuStyle, Profile, tidy_name};
pub use results::{Entry, Posting, Results};
pub use route::Route;
pub use settings::{Settings, Speed, Theme};
pub use streak::Streak;
pub use table::{Objection, Setting, Table, Task};
pub use tally::{Opponent, Tally};
pub use token::Token;
pub use transcript::Transcript;
pub use typed::{narrowed, typed_cells};
