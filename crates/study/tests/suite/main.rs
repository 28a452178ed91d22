mod analysis;
mod bots;
mod courses;
mod overview;
mod puzzles;
