//! The pages that are no one game's. All but the home page are downloaded on demand.

pub mod analysis;
pub mod challenge;
pub mod daily;
pub mod distant;
pub mod home;
pub mod learn;
pub mod puzzles;
pub mod statistics;
#[cfg(test)]
mod tests;
