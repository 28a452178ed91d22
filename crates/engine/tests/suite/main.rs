//! The players, the coach and the protocol, in one program so that what they share compiles once.

mod battleship_coach;
mod battleship_fleets;
mod battleship_learning;
mod battleship_odds;
mod battleship_players;
mod battleship_support;
mod classic_coach;
mod classic_play;
mod club_play;
mod dots_play;
mod dots_support;
mod four_in_a_row_play;
mod fours_support;
mod gomoku_fours;
mod gomoku_play;
mod lines_insights;
mod lines_ladder;
mod lines_reviews;
mod lines_support;
mod mnk_solved;
mod notation;
mod protocol_answers;
mod protocol_reading;
mod puzzle_questions;
mod thinker;
mod ultimate_play;
