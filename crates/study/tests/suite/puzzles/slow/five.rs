//! Gomoku, by counting each side's stones in every run of five cells.
//!
//! The board is too wide to try everything, so two facts are used. A stone never harms its owner,
//! so a move that would not win even if the defender passed does not win. And with three moves or
//! fewer to go, a stone that is not a block must lie in a run that those moves could fill.

use std::collections::HashMap;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, Outcome, Record, Seat, Size};

use super::Oracle;

const GRID: Size = Size::square(15);
const ATTACKER: usize = 0;
const DEFENDER: usize = 1;

pub(super) struct Five {
    solver: Seat,
    runs: Vec<[usize; 5]>,
    runs_through: Vec<Vec<usize>>,
    counts: Vec<[u8; 2]>,
    /// A bit for each cell, for each side.
    stones: [[u64; 4]; 2],
    known: HashMap<([[u64; 4]; 2], Goal), bool>,
    /// The defences that have worked, the latest first. It only orders the moves.
    saviours: Vec<usize>,
}

impl Five {
    pub(super) fn new(solver: Seat) -> Self {
        let run = |start: Cell, (right, down): (i8, i8)| {
            let cells = (0..5)
                .map(|steps| Some(GRID.index(GRID.step(start, (right * steps, down * steps))?)));
            cells.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        let runs: Vec<[usize; 5]> =
            GRID.cells().flat_map(|start| ways.map(|way| run(start, way))).flatten().collect();
        let through = |cell| (0..runs.len()).filter(|&run| runs[run].contains(&cell)).collect();
        let runs_through = (0..GRID.area()).map(through).collect();
        let saviours = (0..GRID.area()).collect();
        Self {
            solver,
            counts: Vec::new(),
            runs,
            runs_through,
            stones: Default::default(),
            known: HashMap::new(),
            saviours,
        }
    }

    fn set_out(&mut self, record: &Record) {
        (self.counts, self.stones) = (vec![[0; 2]; self.runs.len()], Default::default());
        for (&cell, &seat) in record.moves().iter().zip(record.movers()) {
            self.toggle(GRID.index(cell), usize::from(seat != self.solver));
        }
    }

    fn is_empty(&self, cell: usize) -> bool {
        (self.stones[0][cell / 64] | self.stones[1][cell / 64]) >> (cell % 64) & 1 == 0
    }

    fn toggle(&mut self, cell: usize, side: usize) {
        let change = if self.is_empty(cell) { 1 } else { -1 };
        self.stones[side][cell / 64] ^= 1 << (cell % 64);
        for &run in &self.runs_through[cell] {
            self.counts[run][side] = self.counts[run][side].wrapping_add_signed(change);
        }
    }

    /// The empty cells of the runs that a side could fill in so many moves.
    fn gaps(&self, side: usize, moves: u8) -> Vec<usize> {
        let runs = self.counts.iter().zip(&self.runs);
        let open = runs.filter(|(counts, _)| counts[side] + moves >= 5 && counts[1 - side] == 0);
        let mut cells: Vec<_> =
            open.flat_map(|(_, run)| *run).filter(|&cell| self.is_empty(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn attack(&mut self, goal: Goal) -> bool {
        let moves = goal.moves().unwrap();
        if moves == 0 || !self.gaps(ATTACKER, 1).is_empty() {
            return moves > 0;
        }
        if moves == 1 {
            return false;
        }
        if let Some(&wins) = self.known.get(&(self.stones, goal)) {
            return wins;
        }
        let blocks = self.gaps(DEFENDER, 1);
        let cells = match (blocks.is_empty(), goal, moves) {
            (false, ..) => blocks,
            (_, Goal::Fours(_), _) => self.gaps(ATTACKER, 2),
            (_, _, ..=3) => self.gaps(ATTACKER, moves),
            _ => (0..GRID.area()).filter(|&cell| self.is_empty(cell)).collect(),
        };
        let wins = cells.into_iter().any(|cell| self.wins_by(cell, goal));
        self.known.insert((self.stones, goal), wins);
        wins
    }

    /// For a move that is not itself a five.
    fn wins_by(&mut self, cell: usize, goal: Goal) -> bool {
        self.toggle(cell, ATTACKER);
        let (fives, left) = (self.gaps(ATTACKER, 1), goal.after(1));
        let keeps_to_goal = !matches!(goal, Goal::Fours(_)) || !fives.is_empty();
        let wins = keeps_to_goal && self.gaps(DEFENDER, 1).is_empty() && self.attack(left) && {
            let replies = if fives.is_empty() { self.saviours.clone() } else { fives };
            replies.into_iter().all(|reply| !self.is_empty(reply) || self.wins_despite(reply, left))
        };
        self.toggle(cell, ATTACKER);
        wins
    }

    fn wins_despite(&mut self, reply: usize, goal: Goal) -> bool {
        self.toggle(reply, DEFENDER);
        let wins = self.attack(goal);
        self.toggle(reply, DEFENDER);
        if !wins {
            let place = self.saviours.iter().position(|&cell| cell == reply).unwrap();
            self.saviours[..=place].rotate_right(1);
        }
        wins
    }
}

impl Oracle for Five {
    fn can_meet(&mut self, record: &Record, goal: Goal) -> bool {
        self.set_out(record);
        record.turn().is_some() && self.attack(goal)
    }

    fn is_right(&mut self, record: &Record, goal: Goal, cell: Cell) -> bool {
        self.set_out(record);
        self.gaps(ATTACKER, 1).contains(&GRID.index(cell)) || self.wins_by(GRID.index(cell), goal)
    }

    fn is_won(&self, record: &Record) -> bool {
        record.outcome() == Some(Outcome::Won(self.solver))
    }
}
