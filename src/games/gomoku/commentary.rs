//! Gomoku in words: Black and White, and the steps of a Swap2 opening.

use quadrille_engine::Seat;
use quadrille_engine::mnk::Swap2;
use quadrille_table::Transcript;

use super::board;
use super::look::{GomokuLook, is_black};
use crate::components::lines::MnkLook;
use crate::store::{Commentary, Headline, Names};
use crate::words::t;

fn opening(game: &Transcript) -> Option<Swap2> {
    board(game)?.swap2().filter(|_| game.outcome().is_none())
}

/// What the player to move must do, in a few words.
pub fn opening_task(game: &Transcript) -> Option<String> {
    let is_placing = opening(game)?.choices().is_empty();
    Some(match is_black(game, board(game)?.next_token()) {
        _ if !is_placing => t!("swap2-task-choose"),
        true => t!("swap2-task-black"),
        false => t!("swap2-task-white"),
    })
}

/// Where the opening stands, for both players.
pub fn opening_step(game: &Transcript) -> Option<String> {
    let stone = game.record.tokens().len() + 1;
    let side = if stone % 2 == 1 { t!("side-black") } else { t!("side-white") };
    Some(match opening(game)? {
        Swap2::FirstThree => t!("swap2-first-three", side = side, stone = stone),
        Swap2::FirstChoice => t!("swap2-first-choice"),
        Swap2::TwoMore => t!("swap2-two-more", side = side, stone = stone),
        Swap2::LastChoice => t!("swap2-last-choice"),
    })
}

impl Commentary for GomokuLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        if board(game).is_some_and(|board| board.lines().is_empty()) {
            return Headline::win(names, winner, t!("win-by-bans"));
        }
        MnkLook.win(game, names, winner)
    }

    fn side(&self, game: &Transcript, seat: Seat) -> String {
        match is_black(game, seat) {
            _ if !self.has_stones(game) => MnkLook.side(game, seat),
            true => t!("side-black"),
            false => t!("side-white"),
        }
    }

    fn has_sides(&self, game: &Transcript) -> bool {
        opening(game).is_none()
    }

    fn consequences(&self, game: &Transcript) -> Option<String> {
        opening_step(game)
    }
}
