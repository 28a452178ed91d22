//! Positions with long wins by fours, and a slow search for such wins that shares no code with the
//! engine's players.

use std::collections::HashSet;

use quadrille_engine::mnk::Rules;
use quadrille_engine::{Cell, Size};

/// How many positions one search may hold: when it checks a move, and when it makes a puzzle.
const MOST_POSITIONS: usize = 30_000;
const PUZZLE_POSITIONS: usize = 500;
const MOST_CHANGES: u32 = 10_000;
const EMPTY: u8 = 2;

/// The search would have to hold more positions than it may.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TooMany;

/// Each cell holds 0 for the side that opened, 1 for the other, or [`EMPTY`].
type Grid = Vec<u8>;

/// A position in which the last mover threatens a win by fours.
pub(crate) struct Puzzle {
    /// The defender is to move, and has no such win.
    pub(crate) threatened: Vec<Cell>,
    /// The same, after a move that does nothing about it.
    pub(crate) won: Vec<Cell>,
    /// The fewest fours that win.
    pub(crate) fours: u32,
}

pub(crate) struct SlowSearch {
    size: Size,
    /// Every run of cells that is as long as a line.
    rows: Vec<Vec<usize>>,
}

impl SlowSearch {
    pub(crate) fn new(rules: Rules) -> Self {
        let (size, line) = (rules.size(), rules.line() as i8);
        let rows_from = |start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(right, down)| {
                (0..line)
                    .map(|n| Some(size.index(size.step(start, (n * right, n * down))?)))
                    .collect()
            })
        };
        Self { size, rows: size.cells().flat_map(rows_from).collect() }
    }

    /// The fewest fours with which the side to move wins, by trying every order, breadth first.
    pub(crate) fn fewest_fours(&self, moves: &[Cell]) -> Result<Option<u32>, TooMany> {
        self.fewest_for(moves.len() as u8 % 2, moves, MOST_POSITIONS)
    }

    /// Whether the opponent has no win by fours after this move.
    pub(crate) fn is_safe(&self, moves: &[Cell], cell: Cell) -> Result<bool, TooMany> {
        Ok(self.fewest_fours(&[moves, &[cell]].concat())?.is_none())
    }

    /// Whether any move is safe.
    pub(crate) fn has_defence(&self, moves: &[Cell]) -> bool {
        let mut free = self.size.cells().filter(|cell| !moves.contains(cell));
        free.any(|cell| self.is_safe(moves, cell) == Ok(true))
    }

    /// Changes a position at random, keeping each change that does not shorten the opener's win,
    /// until that takes so many fours. `None` if it gets stuck.
    pub(crate) fn puzzle(&self, seed: u64, fours: u32) -> Option<Puzzle> {
        // The tests and the benchmark that share this file have different versions of `rand`.
        let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut below = |count: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % count
        };
        let (mut moves, mut reached) = (vec![self.size.cell(self.size.area() / 2)], None);
        for _ in 0..MOST_CHANGES {
            let Some(changed) = self.change(&moves, &mut below) else { continue };
            let Ok(length) = self.fewest_for(0, &changed, PUZZLE_POSITIONS) else { continue };
            let is_kept = length != Some(0) && (reached..=Some(fours)).contains(&length);
            if is_kept && self.fewest_for(1, &changed, PUZZLE_POSITIONS) == Ok(None) {
                (moves, reached) = (changed, length);
            }
            if reached == Some(fours) {
                return self.ignoring(moves, fours);
            }
        }
        None
    }

    /// Adds a token of each side, removes one of each, or moves one token.
    fn change(&self, moves: &[Cell], mut below: impl FnMut(usize) -> usize) -> Option<Vec<Cell>> {
        let mut changed = moves.to_vec();
        let (kind, at) = (below(3), below(moves.len()));
        let mut near_opener = || {
            let token = moves[2 * below(moves.len().div_ceil(2))];
            self.size.step(token, (below(5) as i8 - 2, below(5) as i8 - 2))
        };
        match kind {
            0 => changed.extend([near_opener()?, near_opener()?]),
            1 if at + 1 < moves.len() => _ = changed.drain(at..at + 2),
            _ => changed[at] = near_opener()?,
        }
        (changed.iter().collect::<HashSet<_>>().len() == changed.len()).then_some(changed)
    }

    fn ignoring(&self, threatened: Vec<Cell>, fours: u32) -> Option<Puzzle> {
        let free = self.size.cells().filter(|cell| !threatened.contains(cell));
        let won = free
            .map(|cell| [&threatened[..], &[cell]].concat())
            .find(|won| self.fewest_fours(won) == Ok(Some(fours)))?;
        Some(Puzzle { threatened, won, fours })
    }

    fn fewest_for(&self, side: u8, moves: &[Cell], most: usize) -> Result<Option<u32>, TooMany> {
        let mut start = vec![EMPTY; self.size.area()];
        for (ply, &cell) in moves.iter().enumerate() {
            start[self.size.index(cell)] = ply as u8 % 2;
        }
        if !self.gaps(&start, side, 1).is_empty() {
            return Ok(Some(0));
        }
        let (mut level, mut fours, mut positions) = (HashSet::from([start]), 0, 0);
        while !level.is_empty() {
            (fours, positions) = (fours + 1, positions + level.len());
            if positions > most {
                return Err(TooMany);
            }
            let mut next = HashSet::new();
            for grid in level {
                let must_block = self.gaps(&grid, 1 - side, 1).concat();
                let threes = self.gaps(&grid, side, 2);
                let plays: Vec<_> =
                    threes.iter().flat_map(|g| [(g[0], g[1]), (g[1], g[0])]).collect();
                for &(four, block) in &plays {
                    if must_block.iter().any(|&at| at != four) {
                        continue;
                    }
                    if plays.iter().any(|&(same, other)| same == four && other != block) {
                        return Ok(Some(fours));
                    }
                    let mut after = grid.clone();
                    (after[four], after[block]) = (side, 1 - side);
                    next.insert(after);
                }
            }
            level = next;
        }
        Ok(None)
    }

    /// The empty cells of each row in which a side holds all but so many.
    fn gaps(&self, grid: &Grid, side: u8, lacking: usize) -> Vec<Vec<usize>> {
        let count = |row: &[usize], holds| row.iter().filter(|&&at| grid[at] == holds).count();
        let rows = self
            .rows
            .iter()
            .filter(|row| count(row, side) + lacking == row.len() && count(row, EMPTY) == lacking);
        rows.map(|row| row.iter().copied().filter(|&at| grid[at] == EMPTY).collect()).collect()
    }
}
