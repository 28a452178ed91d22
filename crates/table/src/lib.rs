//! What surrounds a game: seats, scores, results, and how they are saved and shared.
//!
//! These are plain values that hold no browser and no words, so they are tested
//! and fuzzed natively. The crate is a part of the app: the formats that it reads are supported
//! (`docs/formats.md`), but its Rust interface is not.

mod backup;
pub mod battleship;
mod clock;
mod code;
mod columns;
mod controller;
mod daily;
mod date;
mod embedding;
pub mod format;
mod import;
mod ladder;
mod names_in_link;
mod part;
mod posting;
mod profile;
mod results;
mod route;
mod settings;
mod streak;
mod summary;
mod table;
mod tally;
mod token;
mod transcript;
mod typed;
mod winning_streak;

pub use backup::{Backup, BadBackup, SetAside};
pub use clock::{Clock, Dial, Moment, Stopwatch, TimeControl};
pub use code::{BadLink, Sections};
pub use columns::Columns;
pub use controller::{Controller, only_person};
pub use daily::{DailyTry, OnceADay};
pub use date::Date;
pub use embedding::{BadEmbedding, Embedding};
pub use import::{Change, Import};
pub use ladder::{Climb, best_beaten};
pub use names_in_link::NamesInLink;
pub use part::{DISTANT_GAMES, Part, ROOMS};
pub use posting::Posting;
pub use profile::{GomokuStyle, Profile, tidy_name};
pub use results::{Entry, Results};
pub use route::{Course, Place, ROOT_LANGUAGE, Route};
pub use settings::{Settings, Speed, Theme};
pub use streak::Streak;
pub use summary::{Kind, Summary, Unrecorded};
pub use table::{Objection, Setting, Table, Task};
pub use tally::{Opponent, Tally};
pub use token::Token;
pub use transcript::{Transcript, outcome_on_time};
pub use winning_streak::WinningStreak;
