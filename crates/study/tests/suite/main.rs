mod analysis;
mod courses;
mod overview;
mod puzzles;
