//! The one list of games. A game's folder implements the traits of `registration`, and its entry
//! here makes it known to records, the protocol, the arena and the site.

use crate::registration::register;
use crate::{battleship, dots, four_in_a_row, mnk, ultimate};

register! {
    pages: [
        mnk::TIC_TAC_TOE,
        battleship::BATTLESHIP,
        ultimate::ULTIMATE,
        mnk::GOMOKU,
        four_in_a_row::FOUR_IN_A_ROW,
        dots::DOTS_AND_BOXES
    ],

    /// Tic-tac-toe on any board, and Gomoku.
    Mnk(mnk::Rules) {
        /// Tic-tac-toe on any board, or Gomoku.
        Mnk(mnk::Setup => mnk::Mnk),
    }
    /// Ultimate tic-tac-toe.
    Ultimate(ultimate::Rules) {
        /// Ultimate tic-tac-toe.
        Ultimate(ultimate::Setup => ultimate::Ultimate),
    }
    /// Battleship.
    Battleship(battleship::Rules) {
        /// Battleship between two fleets.
        Battleship(battleship::Setup => battleship::Battleship),
        /// One player hunting one fleet.
        Hunt(battleship::Fleet => battleship::Hunt),
    }
    /// Four in a row.
    FourInARow(four_in_a_row::Rules) {
        /// Four in a row.
        FourInARow(four_in_a_row::Setup => four_in_a_row::FourInARow),
    }
    /// Dots and Boxes.
    Dots(dots::Rules) {
        /// Dots and Boxes.
        Dots(dots::Setup => dots::Dots),
    }
}
