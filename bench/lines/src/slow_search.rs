//! A plain search for forced wins in Gomoku, which shares no code or shortcut with the engine's.
//!
//! It sees the board as every run of five cells. The attacker may make any move after which it
//! threatens five, or a move that threatens five twice; the defender tries every cell that could
//! make a difference.

use std::collections::HashMap;

use quadrille_engine::{Cell, Size};

const SIZE: Size = Size::square(15);

/// The search visited as many positions as it was allowed.
pub struct GaveUp;

pub struct SlowSearch {
    runs: Vec<[usize; 5]>,
    runs_through: Vec<Vec<usize>>,
    /// For each side, its tokens in each run; 10 is added for each of the other side's.
    held: [Vec<u8>; 2],
    tokens: [[u128; 2]; 2],
    answers: HashMap<([[u128; 2]; 2], u32), bool>,
    attacker: usize,
    visits_left: u32,
}

impl SlowSearch {
    /// The attacker is the side to move after these moves.
    pub fn new(moves: &[Cell], visits: u32) -> Self {
        let (mut runs, mut runs_through) = (Vec::new(), vec![Vec::new(); SIZE.area()]);
        for start in SIZE.cells() {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if SIZE.step(start, (4 * right, 4 * down)).is_some() {
                    let at = |n: i8| SIZE.index(SIZE.step(start, (n * right, n * down)).unwrap());
                    let run = [0, 1, 2, 3, 4].map(at);
                    run.iter().for_each(|&cell| runs_through[cell].push(runs.len()));
                    runs.push(run);
                }
            }
        }
        let mut search = Self {
            held: [vec![0; runs.len()], vec![0; runs.len()]],
            runs,
            runs_through,
            tokens: [[0; 2]; 2],
            answers: HashMap::new(),
            attacker: moves.len() % 2,
            visits_left: visits,
        };
        for (ply, &cell) in moves.iter().enumerate() {
            search.toggle(ply % 2, SIZE.index(cell));
        }
        search
    }

    /// The fewest plies in which the attacker wins by threats, if that is at most `most`.
    pub fn shortest_win(&mut self, most: u32) -> Result<Option<u32>, GaveUp> {
        for plies in (1..=most).step_by(2) {
            if self.attack(plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    fn attack(&mut self, plies: u32) -> Result<bool, GaveUp> {
        let (attacker, defender) = (self.attacker, 1 - self.attacker);
        if !self.gaps(attacker, 4).is_empty() || plies == 1 {
            return Ok(!self.gaps(attacker, 4).is_empty());
        }
        if let Some(&known) = self.answers.get(&(self.tokens, plies)) {
            return Ok(known);
        }
        let mut moves = self.gaps(defender, 4);
        if moves.is_empty() {
            moves = self.gaps(attacker, 3);
            if plies > 3 {
                let threes = self.gaps(attacker, 2);
                moves.extend(Vec::from_iter(threes.into_iter().filter(|c| !moves.contains(c))));
            }
        }
        let mut wins = false;
        for cell in moves {
            wins = wins || self.after(attacker, cell, |search| search.defend(plies - 1))?;
        }
        self.answers.insert((self.tokens, plies), wins);
        Ok(wins)
    }

    fn defend(&mut self, plies: u32) -> Result<bool, GaveUp> {
        let (attacker, defender) = (self.attacker, 1 - self.attacker);
        if !self.gaps(defender, 4).is_empty() {
            return Ok(false);
        }
        let mut replies = self.gaps(attacker, 4);
        if replies.is_empty() {
            if plies < 4 || !self.has_fork(attacker) {
                return Ok(false);
            }
            replies = [self.gaps(attacker, 3), self.gaps(defender, 3)].concat();
        }
        for cell in replies {
            if !self.after(defender, cell, |search| search.attack(plies - 1))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether some cell would leave a side with two different cells that make five.
    fn has_fork(&self, side: usize) -> bool {
        self.gaps(side, 3).into_iter().any(|cell| {
            let runs = self.runs_through[cell].iter().filter(|&&run| self.held[side][run] == 3);
            let mut rest =
                runs.flat_map(|&run| self.runs[run]).filter(|&c| c != cell && self.is_empty(c));
            rest.next().is_some_and(|first| rest.any(|other| other != first))
        })
    }

    /// The empty cells of the runs in which a side has this many tokens and the other none.
    fn gaps(&self, side: usize, tokens: u8) -> Vec<usize> {
        let mut cells = Vec::new();
        if self.held[side].contains(&tokens) {
            let runs = self.runs.iter().zip(&self.held[side]).filter(|(_, held)| **held == tokens);
            cells.extend(runs.flat_map(|(run, _)| run).filter(|&&cell| self.is_empty(cell)));
            cells.sort_unstable();
            cells.dedup();
        }
        cells
    }

    fn is_empty(&self, cell: usize) -> bool {
        (self.tokens[0][cell / 128] | self.tokens[1][cell / 128]) >> (cell % 128) & 1 == 0
    }

    fn after(
        &mut self,
        side: usize,
        cell: usize,
        search: impl FnOnce(&mut Self) -> Result<bool, GaveUp>,
    ) -> Result<bool, GaveUp> {
        self.visits_left = self.visits_left.checked_sub(1).ok_or(GaveUp)?;
        self.toggle(side, cell);
        let result = search(self);
        self.toggle(side, cell);
        result
    }

    fn toggle(&mut self, side: usize, cell: usize) {
        let sign = if self.is_empty(cell) { 1 } else { -1 };
        self.tokens[side][cell / 128] ^= 1 << (cell % 128);
        for &run in &self.runs_through[cell] {
            self.held[side][run] = self.held[side][run].wrapping_add_signed(sign);
            self.held[1 - side][run] = self.held[1 - side][run].wrapping_add_signed(10 * sign);
        }
    }
}
