//! Estimates a position, for the shared search.

use super::bits::{self, ALL, EVEN_ROWS, ODD_ROWS, SLANTS, beneath, column, half_made_lines};
use super::board::{Board, CELLS};
use crate::Cell;
use crate::lines::{Candidate, Score, Searchable, Step, mix};

const FOR_EACH_SIDE: usize = 12;
const FEATURES: usize = 2 * FOR_EACH_SIDE + 2;

/// For the opener: a constant, the turn, the opener's features and then the other side's.
/// From `scripts/bench four-in-a-row tune-estimate`.
#[rustfmt::skip]
const WEIGHTS: [f32; FEATURES] = [
    -0.350, 1.095,
    0.042, -0.102, -0.116, 0.394, 0.123, 0.098, 0.381, 1.412, 0.564, -0.193, 1.862, 0.178,
    0.006, 0.140, -0.016, -0.251, -0.154, -0.170, -0.084, -1.026, -0.757, -0.251, -0.854, -0.327,
];

impl Board {
    /// The features, signed for the side to move.
    pub(super) fn features(&self) -> [f32; FEATURES] {
        let mut sides = [(self.own, self.own_threats), (self.other(), self.other_threats)];
        let sign = if self.is_openers_turn() { 1.0 } else { -1.0 };
        if !self.is_openers_turn() {
            sides.reverse();
        }
        let [opener, second] = sides;
        let mut features = [sign; FEATURES];
        features[1] = 1.0;
        let sides =
            [self.counts(opener, second.1, ODD_ROWS), self.counts(second, opener.1, EVEN_ROWS)];
        for (feature, cells) in features[2..].iter_mut().zip(sides.as_flattened()) {
            *feature *= cells.count_ones() as f32;
        }
        features
    }

    /// The sets of cells that are counted for one side, who gets `rows` when columns fill in turn.
    fn counts(&self, (discs, threats): (u64, u64), rivals: u64, rows: u64) -> [u64; FOR_EACH_SIDE] {
        let empty = self.empty();
        let [across, down, up] = SLANTS.map(|step| half_made_lines(discs, empty, step) & empty);
        let starts = |cells| SLANTS.iter().fold(0, |all, &step| all | bits::fours(cells, step));
        let lowest = threats & beneath((threats | rivals) << 1 & ALL) & !self.moves();
        [
            discs & (column(1) | column(5)),
            discs & (column(2) | column(4)),
            discs & column(3),
            (across | down | up) & ODD_ROWS,
            (across | down | up) & EVEN_ROWS,
            starts(discs | empty),
            starts(discs | empty & rows & beneath(rivals & !rows)),
            lowest & ODD_ROWS,
            lowest & EVEN_ROWS,
            threats & !lowest & !(rivals << 1),
            threats & threats << 1 & beneath(rivals),
            across & self.moves(),
        ]
    }
}

impl Searchable for Board {
    type Undo = Self;
    const TICKS: u32 = 90;
    const SWING: i16 = 400;

    fn cell_of(step: Step) -> Cell {
        bits::cell_of(1 << step)
    }

    fn hash(&self) -> u64 {
        mix(self.key())
    }

    fn certain_score(&self) -> Option<Score> {
        if bits::has_four(self.other()) {
            Some(Score::loss_in(0))
        } else if self.discs == CELLS {
            Some(Score::EVEN)
        } else if self.winning_moves() != 0 {
            Some(Score::win_in(1))
        } else {
            (self.safe_moves() == 0).then_some(Score::loss_in(2))
        }
    }

    fn estimate(&self) -> Score {
        Score::weigh(&self.features(), &WEIGHTS)
    }

    fn is_forced(&self) -> bool {
        self.blocks() != 0
    }

    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool {
        moves.extend(bits::each(self.safe_moves()).map(|landing| {
            let threatens = self.after(landing).other_threats & !self.own_threats != 0;
            let urgency = 2048 * u16::from(threatens) + 256 * u16::from(bits::centrality(landing));
            Candidate::new(landing.trailing_zeros() as Step, urgency)
        }));
        true
    }

    fn play(&mut self, step: Step) -> Self {
        std::mem::replace(self, self.after(1 << step))
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }
}
