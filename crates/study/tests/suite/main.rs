mod analysis;
mod puzzles;
