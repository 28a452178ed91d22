//! How the shared search sees a [`Board`]: what is certain, what is likely, and what to try.

use std::cmp::Ordering;

use super::board::{Board, Step, completions, count, has_line, parts};
use super::odds::Odds;
use super::{Ninth, Rules};
use crate::Cell;
use crate::lines::{Candidate, Score, Searchable, ones};

/// How many things about a position the estimate weighs.
const FEATURES: usize = 19;

/// Log-odds for each of [`Board::features`], fitted to self-play by `scripts/bench-lines tune`.
const STANDARD: [f32; FEATURES] = [
    2.0910, -0.0076, 0.0497, 0.0454, 1.7882, 0.5466, 0.0252, -0.0372, -0.1657, 0.1885, 0.2954,
    0.1510, -0.1853, -0.2733, 0.1151, 0.0304, -2.5867, 0.1523, 0.1024,
];
const MAJORITY: [f32; FEATURES] = [
    0.0307, 1.0063, 0.8230, 0.6650, 2.8439, 3.1038, -0.2836, -0.0450, 0.6973, 0.2778, 0.4349,
    0.1551, 0.1802, -0.2391, -0.1021, -0.1496, -1.8847, -0.9498, 0.3213,
];

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Board {
    /// Measures of the position. Each pair of numbers here is the mover's, then the waiter's.
    #[inline]
    pub(super) fn features(&self) -> [f32; FEATURES] {
        let (odds, [mover, waiter]) = (Odds::get(), self.sides());
        let chances = self.tokens.map(|tokens| odds.of([tokens[mover], tokens[waiter]]));
        let lead = |small: usize| chances[small][0] - chances[small][1];

        let (mut lines, mut best_line, mut no_line) = ([0.0; 2], [0.0; 2], [1.0; 2]);
        for [a, b, c] in LINES {
            for side in 0..2 {
                let chance = chances[a][side] * chances[b][side] * chances[c][side];
                lines[side] += chance;
                no_line[side] *= 1.0 - chance;
                best_line[side] = if chance > best_line[side] { chance } else { best_line[side] };
            }
        }

        // The small boards that one move would win, and those that would win the game.
        let mut ripe = [0; 2];
        for small in 0..9 {
            ripe[0] |= u16::from(self.captures(mover, small) != 0) << small;
            ripe[1] |= u16::from(self.captures(waiter, small) != 0) << small;
        }
        let deciders = [mover, waiter].map(|side| completions(self.won[side]) & self.open);
        let number = |set| f32::from(count(set));
        let any = |set: u16| f32::from(u8::from(set != 0));

        let late = 1.0 - number(self.open) / 9.0;
        let boards = number(self.won[mover]) - number(self.won[waiter]);
        let is_free = any(self.playable & (self.playable - 1));
        let can_capture = any(ripe[0] & self.playable);
        [
            lines[0] - lines[1],
            lead(4),
            lead(0) + lead(2) + lead(6) + lead(8),
            lead(1) + lead(3) + lead(5) + lead(7),
            no_line[1] - no_line[0],
            best_line[0] - best_line[1],
            boards,
            number(ripe[0]) - number(ripe[1]),
            boards * late,
            any(deciders[0] & ripe[0]),
            is_free,
            1.0,
            can_capture,
            any(deciders[1] & ripe[1]),
            (is_free + can_capture) * (lines[0] + lines[1]),
            (lines[0] - lines[1]) * late,
            (lines[0] - lines[1]) / (lines[0] + lines[1] + 0.2),
            (best_line[0] - best_line[1]) / (best_line[0] + best_line[1] + 0.1),
            is_free * lines[0],
        ]
    }

    /// The worst and the best result that the mover could still get, as 1, 0 or -1.
    pub(super) fn limits(&self) -> (i8, i8) {
        let best_for = |side: usize| {
            let at_most = self.won[side] | self.open;
            if has_line(at_most) { 1 } else { self.settle_tie(at_most, self.won[side ^ 1]) as i8 }
        };
        let [mover, waiter] = self.sides();
        (-best_for(waiter), best_for(mover))
    }
}

impl Searchable for Board {
    type Undo = Self;
    const TICKS: u32 = 220;
    const SWING: i16 = 100;

    fn cell_of(step: u8) -> Cell {
        let (board, place) = parts(step);
        Ninth::ALL[board].cell(Ninth::ALL[place])
    }

    fn hash(&self) -> u64 {
        self.key()
    }

    fn certain_score(&self) -> Option<Score> {
        match self.result() {
            Some(Ordering::Greater) => Some(Score::win_in(0)),
            Some(Ordering::Less) => Some(Score::loss_in(0)),
            Some(Ordering::Equal) => Some(Score::EVEN),
            None if self.can_make_line() => Some(Score::win_in(1)),
            None => (self.limits() == (0, 0)).then_some(Score::EVEN),
        }
    }

    fn estimate(&self) -> Score {
        let weights = match self.rules {
            Rules::Standard => &STANDARD,
            Rules::Majority => &MAJORITY,
        };
        Score::weigh(&self.features(), weights)
    }

    fn is_forced(&self) -> bool {
        false
    }

    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool {
        let [mover, waiter] = self.sides();
        let mut gifts = 0;
        for small in ones(self.open) {
            gifts |= u16::from(self.captures(waiter, small) != 0) << small;
        }
        for small in ones(self.playable) {
            let (captures, blocks) = (self.captures(mover, small), self.captures(waiter, small));
            for place in ones(self.free(small)) {
                let is = |set: u16| set >> place & 1;
                let urgency = 1200 * is(captures)
                    + 300 * is(blocks)
                    + 1200 * is(self.open)
                    + 500 * is(self.open & !gifts);
                moves.push(Candidate { step: (small * 16 + place) as Step, urgency });
            }
        }
        true
    }

    fn play(&mut self, step: Step) -> Self {
        std::mem::replace(self, self.after(step))
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }
}
