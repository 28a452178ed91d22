mod challenges;
mod daily;
mod fixtures;
mod memory;
mod paper_game;
