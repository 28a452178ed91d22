//! Whole pages, opened by address and driven by their labels.

mod analysis;
mod battleship;
mod coach;
mod courses;
mod daily;
mod games;
mod learn;
mod line_games;
mod links;
mod placing;
mod puzzles;
mod review;
mod saving;
mod site;
mod starting;
mod tic_tac_toe;
mod two_people;
