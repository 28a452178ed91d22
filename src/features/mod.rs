//! What is no one game's. All but the home page, the guide and the embedded page are downloaded on
//! demand.

pub mod about;
pub mod analysis;
pub mod bots;
pub mod challenge;
pub mod daily;
pub mod distant;
pub mod embed;
pub mod guide;
pub mod home;
pub mod learn;
pub mod progress;
pub mod puzzles;
pub mod room;
#[cfg(test)]
mod tests;
