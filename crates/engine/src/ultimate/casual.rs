//! Easy and Medium, who do not search.

use std::cmp::Ordering;

use super::Ultimate;
use super::board::{Board, parts, step_of};
use super::playout::Playout;
use crate::chance::Chance;
use crate::{Cell, Game};

/// How many random games Medium plays out after each move.
const PLAYOUTS: usize = 60;

/// Wins a small board when it can, with no thought for where that sends the opponent.
pub(super) fn easy_move(game: &Ultimate, chance: &mut Chance) -> Cell {
    let board = Board::of(game);
    most_appealing(game, chance, &|cell, _| {
        let (small, place) = parts(step_of(cell));
        let captures = board.captures(board.mover, small) >> place & 1;
        i32::from(captures) + 2 * i32::from(has_lost(&board.after(step_of(cell))))
    })
}

/// Takes a win, avoids handing one over, and otherwise goes by how some random games turn out.
pub(super) fn medium_move(game: &Ultimate, chance: &mut Chance) -> Cell {
    let board = Board::of(game);
    most_appealing(game, chance, &|cell, chance| {
        let next = board.after(step_of(cell));
        match next.result() {
            Some(result) => i32::MAX * result.reverse() as i32,
            None if next.steps().any(|reply| has_lost(&next.after(reply))) => 1 - i32::MAX,
            None => {
                let start = Playout::from(&next);
                (0..PLAYOUTS).map(|_| start.finish(chance).reverse() as i32).sum()
            }
        }
    })
}

fn has_lost(board: &Board) -> bool {
    board.result() == Some(Ordering::Less)
}

fn most_appealing(
    game: &Ultimate,
    chance: &mut Chance,
    appeal: &dyn Fn(Cell, &mut Chance) -> i32,
) -> Cell {
    let draw = |cell| (appeal(cell, chance), chance.bits(), cell);
    game.legal_moves().into_iter().map(draw).max().expect("a game that goes on has a move").2
}
