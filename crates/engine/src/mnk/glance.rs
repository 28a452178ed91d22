//! How the moves look to someone who does not search, and does not see every line.

use super::Mnk;
use super::board::{Board, Side};
use super::shape::{self, LINE, OPEN_FOUR, Shape};
use super::spots::spot_of;
use crate::chance::Chance;
use crate::lines::{Lapses, mix};
use crate::{Cell, Game};

/// The steps right and down along each of a [`Board`]'s four directions.
const WAYS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// What a player overlooks.
#[derive(Clone, Copy)]
pub(super) struct Eye {
    /// Its own lines.
    own: Lapses,
    /// The opponent's threat to complete a line.
    danger: Lapses,
    /// The opponent's shorter lines.
    plans: Lapses,
    /// The most that chance adds to a move's appeal. An open three's is 130.
    whim: usize,
}

impl Eye {
    pub(super) const fn new(own: usize, danger: usize, plans: usize, whim: usize) -> Self {
        Self { own: Lapses(own), danger: Lapses(danger), plans: Lapses(plans), whim }
    }
}

/// One look at a position.
pub(super) struct Glance<'a, const W: usize> {
    game: &'a Mnk,
    board: &'a Board<W>,
    eye: Eye,
    last: Option<Cell>,
    /// Decides which rows, columns and diagonals get a proper look.
    lot: u64,
}

impl<'a, const W: usize> Glance<'a, W> {
    pub(super) fn new(
        game: &'a Mnk,
        board: &'a Board<W>,
        eye: Eye,
        last: Option<Cell>,
        chance: &mut Chance,
    ) -> Self {
        Self { game, board, eye, last, lot: chance.bits() }
    }

    /// How urgent a move seems, and then how promising.
    pub(super) fn appeal(&self, cell: Cell, chance: &mut Chance) -> (u8, usize) {
        let [own, other] = [self.board.mover(), self.board.waiter()]
            .map(|side| [0, 1, 2, 3].map(|way| self.seen(side, cell, way)));
        let whim = chance.below(self.eye.whim);
        if self.game.rules().is_misere() {
            return (u8::from(!own.contains(&LINE)), whim);
        }
        let urgent = [(other, OPEN_FOUR), (own, OPEN_FOUR), (other, LINE), (own, LINE)];
        let urgency = urgent.iter().rposition(|(shapes, shape)| shapes.contains(shape));
        let points =
            |shapes: [Shape; 4]| usize::from(shapes.map(shape::points).iter().sum::<u16>());
        (urgency.map_or(0, |place| place as u8 + 1), 5 * points(own) + 4 * points(other) + whim)
    }

    /// What a side would make in a cell along one direction, or nothing if that is overlooked.
    fn seen(&self, side: Side, cell: Cell, way: usize) -> Shape {
        let (shape, is_own) =
            (self.board.shape(side, spot_of::<W>(cell), way), side == self.board.mover());
        let lapses = match shape {
            _ if is_own => self.eye.own,
            LINE => self.eye.danger,
            _ => self.eye.plans,
        };
        let (rules, (right, down)) = (self.game.rules(), WAYS[way]);
        let is_held = |step| {
            let owner = rules.size().step(cell, step).and_then(|near| self.game.owner(near));
            owner.is_some() && (owner == self.game.turn()) == is_own
        };
        let is_diagonal = right * down != 0;
        let is_broken = is_held((right, down)) && is_held((-right, -down));
        let is_distant = self.last.is_some_and(|last| distance(last, cell) >= rules.line());
        // All the cells along a line share one draw, so that a three is not seen by its other end.
        let line = cell.row() as i8 * right - cell.column() as i8 * down;
        let draw = mix(self.lot ^ (usize::from(line as u8) * 8 + way * 2 + side) as u64) % 100;
        let is_seen = (draw as usize) < lapses.percent_seen(&[is_diagonal, is_broken, is_distant]);
        if is_seen { shape } else { 0 }
    }
}

/// The steps from one cell to another, a diagonal one counting as one.
pub(super) fn distance(from: Cell, to: Cell) -> u8 {
    from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
}
