//! Dots and Boxes, by a table of every subset of the lines that are left.

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, Position, Record, Seat};

use super::Oracle;

pub(super) struct Boxes {
    solver: Seat,
    lines: Vec<Cell>,
    /// By the set of undrawn lines: how many more of the rest the side to move gets than the other.
    gains: Vec<i8>,
}

impl Boxes {
    pub(super) fn new(start: &Record) -> Self {
        let lines = start.legal_moves();
        let apart = |a: Cell, b: Cell| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        let squares = start
            .setup()
            .variant()
            .size()
            .cells()
            .filter(|cell| cell.column() % 2 == 1 && cell.row() % 2 == 1);
        let sides_of = |square| {
            (0..lines.len())
                .filter(|&line| apart(lines[line], square) == 1)
                .map(|line| 1 << line)
                .sum()
        };
        let sides: Vec<usize> = squares.map(sides_of).collect();
        // A line on the edge has one box. The other is one that can never be finished.
        let beside = |line: usize| {
            let mut boxes = sides.iter().copied().filter(|sides| sides >> line & 1 == 1);
            [boxes.next().unwrap(), boxes.next().unwrap_or(0)]
        };
        let beside: Vec<_> = (0..lines.len()).map(beside).collect();

        let mut gains = vec![0; 1 << lines.len()];
        for undrawn in 1..gains.len() {
            let (mut best, mut untried) = (i8::MIN, undrawn);
            while untried != 0 {
                let line = untried.trailing_zeros() as usize;
                let (bit, [one, other]) = (1 << line, beside[line]);
                let (taken, rest) = (
                    i8::from(one & undrawn == bit) + i8::from(other & undrawn == bit),
                    gains[undrawn ^ bit],
                );
                best = best.max(if taken > 0 { taken + rest } else { -rest });
                untried ^= bit;
            }
            gains[undrawn] = best;
        }
        Self { solver: start.turn().unwrap(), lines, gains }
    }

    /// The solver's boxes and the other side's.
    fn boxes(&self, record: &Record) -> [i8; 2] {
        let Position::Dots(game) = record.position() else { unreachable!() };
        [self.solver, self.solver.other()].map(|seat| game.boxes_won(seat) as i8)
    }

    /// How far ahead the solver ends, with best play.
    fn margin(&self, record: &Record) -> i8 {
        let undrawn =
            (0..self.lines.len()).filter(|&line| !record.moves().contains(&self.lines[line]));
        let ([own, other], gain) =
            (self.boxes(record), self.gains[undrawn.map(|line| 1 << line).sum::<usize>()]);
        own - other + if record.turn() == Some(self.solver) { gain } else { -gain }
    }
}

impl Oracle for Boxes {
    fn can_meet(&mut self, record: &Record, _: Goal) -> bool {
        self.margin(record) > 0
    }

    fn is_right(&mut self, record: &Record, _: Goal, cell: Cell) -> bool {
        let mut next = record.clone();
        next.play(cell).unwrap();
        self.margin(&next) > 0
    }

    fn is_won(&self, record: &Record) -> bool {
        let lattice = record.setup().variant().size();
        2 * self.boxes(record)[0] as u8 > (lattice.width / 2) * (lattice.height / 2)
    }

    fn is_toughest(&mut self, before: &Record, after: &Record, _: Goal) -> bool {
        after.turn() == Some(self.solver) && self.margin(after) == self.margin(before)
    }
}
