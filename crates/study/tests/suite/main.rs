mod analysis;
mod courses;
mod puzzles;
