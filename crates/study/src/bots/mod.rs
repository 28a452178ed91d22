//! Bots that are written in the page, as plain values. `bots/web/` has the scripts that run round one.

mod bot;
mod bout;
pub mod editing;
mod exercise;
mod file;
mod link;
mod saved;
pub mod script;

pub use bot::Bot;
pub use bout::{Bout, Fault, Reply};
pub use exercise::{Exercise, Shortfall};
pub use file::BadFile;
pub use saved::{Bots, Draft};
