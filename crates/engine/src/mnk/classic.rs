//! The 3×3 board, plain or misère, which is small enough to work out in full.

use super::Mnk;
use crate::lines::{Analysis, Finding, Length, Purpose, ones, sort_best_first};
use crate::protocol::Value;
use crate::{Cell, Game, Size};

pub(super) const SIZE: Size = Size::square(3);
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// Chances are whole parts of 9!, which every run of random choices divides exactly.
const CERTAIN: u32 = 362_880;
/// A win scores this, less the plies that it takes; a loss the opposite; a draw nothing.
const WON: i8 = 10;

/// A position, as one bit a cell in reading order.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    mover: u16,
    waiter: u16,
    misere: bool,
}

impl Grid {
    pub(super) fn empty(misere: bool) -> Self {
        Self { mover: 0, waiter: 0, misere }
    }

    fn of(game: &Mnk) -> Self {
        let mut grid = Self::empty(game.rules().is_misere());
        for (place, cell) in SIZE.cells().enumerate() {
            match game.owner(cell) {
                None => {}
                owner if owner == game.turn() => grid.mover |= 1 << place,
                _ => grid.waiter |= 1 << place,
            }
        }
        grid
    }

    pub(super) fn free(self) -> u16 {
        0o777 & !(self.mover | self.waiter)
    }

    pub(super) fn after(self, place: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << place, ..self }
    }

    /// Once the game is over: 1 if the side that would move next has won, -1 if it has lost, or 0.
    pub(super) fn result(self) -> Option<i8> {
        if LINES.into_iter().any(|line| line & !self.waiter == 0) {
            Some(if self.misere { 1 } else { -1 })
        } else {
            (self.free() == 0).then_some(0)
        }
    }

    /// The position as a number in base three.
    fn index(self) -> usize {
        let digit = |place: usize| (self.mover >> place & 1) + 2 * (self.waiter >> place & 1);
        (0..9).fold(0, |index, place| index * 3 + usize::from(digit(place)))
    }
}

/// The value of a score whose sign says who wins.
pub(super) fn value_of(score: i8) -> Value {
    match score {
        1.. => Value::Win,
        0 => Value::Draw,
        _ => Value::Loss,
    }
}

/// What a position holds for the side to move.
#[derive(Clone, Copy)]
struct Prospects {
    /// The result of best play on both sides.
    score: i8,
    /// Its chance to win if it plays as Clever and the opponent at random.
    as_clever: u32,
    /// The opponent's chance to win if those parts are swapped.
    as_random: u32,
}

impl Prospects {
    /// The worth of the move that led here, to the side that made it: result first, then traps.
    fn worth_of_move(self) -> (i8, u32) {
        (self.score.signum() - self.score, self.as_random)
    }
}

/// Minimax that remembers every position.
struct Minimax(Vec<Option<Prospects>>);

impl Minimax {
    fn new() -> Self {
        Self(vec![None; 3_usize.pow(9)])
    }

    fn prospects(&mut self, grid: Grid) -> Prospects {
        if let Some(result) = grid.result() {
            let chance = |wins: bool| CERTAIN * u32::from(wins);
            let (as_clever, as_random) = (chance(result > 0), chance(result < 0));
            return Prospects { score: result * WON, as_clever, as_random };
        }
        let index = grid.index();
        if let Some(known) = self.0[index] {
            return known;
        }
        let (mut best, mut total) = ((-WON, 0), 0);
        for place in ones(grid.free()) {
            let next = self.prospects(grid.after(place));
            best = best.max(next.worth_of_move());
            total += next.as_clever;
        }
        let as_random = total / grid.free().count_ones();
        *self.0[index].insert(Prospects { score: best.0, as_clever: best.1, as_random })
    }
}

pub(super) fn prove(game: &Mnk) -> Value {
    value_of(Minimax::new().prospects(Grid::of(game)).score)
}

/// The moves that are best for someone who sees only the wins and losses within so many plies.
pub(super) fn best_within(game: &Mnk, plies: usize) -> Vec<Cell> {
    let (grid, mut minimax) = (Grid::of(game), Minimax::new());
    let seen = |place| {
        let (score, _) = minimax.prospects(grid.after(place)).worth_of_move();
        (if (WON - score.abs()) as usize <= plies { score } else { 0 }, SIZE.cell(place))
    };
    let moves: Vec<_> = ones(grid.free()).map(seen).collect();
    let best = moves.iter().map(|&(score, _)| score).max();
    moves.into_iter().filter(|&(score, _)| Some(score) == best).map(|(_, cell)| cell).collect()
}

/// Every move: the quickest win first, or else the draw most likely to trap a random opponent.
pub(super) fn analyse(game: &Mnk, purpose: Purpose) -> Analysis {
    let (grid, mut minimax, mut chance) = (Grid::of(game), Minimax::new(), purpose.chance());
    let mut moves: Vec<(Cell, (i8, u32), u64)> = Vec::new();
    for place in ones(grid.free()) {
        let worth = minimax.prospects(grid.after(place)).worth_of_move();
        moves.push((SIZE.cell(place), worth, chance.bits()));
    }
    sort_best_first(&mut moves, |&(_, worth, lot)| (worth, lot));
    let finding = |&(cell, (score, _), _): &(Cell, (i8, u32), u64)| {
        let plies = if score == 0 { grid.free().count_ones() } else { (WON - score.abs()) as u32 };
        Finding::proved(cell, value_of(score), Length::Exactly(plies))
    };
    Analysis::of(moves.iter().map(finding).collect())
}
