//! Easy and Medium, who look at the board but never ahead.

use super::Mnk;
use super::board::Board;
use super::shape::{OPEN_FOUR, Threat};
use super::spots::{Spot, Spots, cell_at};
use crate::Cell;
use crate::chance::Chance;

/// Takes a win, notices half of the opponent's threats to win, and otherwise builds its own lines.
pub(super) fn easy_move(game: &Mnk, chance: &mut Chance) -> Cell {
    let board = Board::of(game);
    let is_alert = chance.below(2) == 0;
    if game.rules().is_misere() {
        return misere_move(&board, is_alert, chance);
    }
    let blocks = board.making(board.waiter(), Threat::Line);
    let urgent = any_of(board.making(board.mover(), Threat::Line), chance)
        .or_else(|| any_of(blocks, chance).filter(|_| is_alert));
    let building = |spot| board.cell_shapes(board.mover(), spot).points();
    cell_at(urgent.unwrap_or_else(|| best_noticed(&board, 20, &building, chance)))
}

/// Takes a win, blocks a loss, and sees an open four coming, but not two lines that cross.
pub(super) fn medium_move(game: &Mnk, chance: &mut Chance) -> Cell {
    let board = Board::of(game);
    if game.rules().is_misere() {
        return misere_move(&board, true, chance);
    }
    let sides = [board.mover(), board.waiter()];
    let open_fours = |side| {
        let is_open = |&spot: &Spot| (0..4).any(|way| board.shape(side, spot, way) == OPEN_FOUR);
        board.making(side, Threat::Fork).filter(is_open).collect()
    };
    let lines = sides.map(|side| board.making(side, Threat::Line));
    let urgent = lines.into_iter().chain(sides.map(open_fours)).find(|spots| !spots.is_empty());
    let urgent = urgent.and_then(|spots| any_of(spots, chance));
    cell_at(urgent.unwrap_or_else(|| best_noticed(&board, 50, &|spot| board.promise(spot), chance)))
}

/// Any move, but if it is careful, one that does not make a line.
fn misere_move(board: &Board, is_careful: bool, chance: &mut Chance) -> Cell {
    let losing = board.making(board.mover(), Threat::Line);
    cell_at(best_noticed(board, 100, &|spot| u16::from(is_careful && !losing.has(spot)), chance))
}

fn any_of(mut spots: Spots, chance: &mut Chance) -> Option<Spot> {
    spots.nth(chance.below(spots.count()))
}

/// The most appealing of the empty cells that the player happens to notice, each with this chance.
fn best_noticed(
    board: &Board,
    percent: usize,
    appeal: &dyn Fn(Spot) -> u16,
    chance: &mut Chance,
) -> Spot {
    let draw = |spot| ((chance.below(100) < percent).then(|| appeal(spot)), chance.bits(), spot);
    board.empty().map(draw).max().expect("a game that goes on has an empty cell").2
}
