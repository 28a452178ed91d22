//! How the shared search sees a [`Board`]: what is certain, what is likely, and what to try.

use super::board::Board;
use super::shape::Threat;
use super::spots::{Spot, Spots, cell_at};
use crate::Cell;
use crate::lines::{Candidate, Score, Searchable};

/// How many moves are searched from a quiet position.
const BREADTH: usize = 14;

/// How many things about a position the estimate weighs.
const FEATURES: usize = 20;

/// Log-odds for each of [`Board::features`], fitted to self-play by `scripts/bench lines tune`.
const WEIGHTS: [f32; FEATURES] = [
    -0.0104, -0.0381, -0.0089, -0.2031, 0.1268, 1.5494, -0.1247, 2.5461, 0.0000, 0.5883, 0.0138,
    0.0465, 0.0184, 0.2195, -0.1169, -1.4302, 0.2720, -0.1965, 0.0132, -0.4473,
];

impl<const W: usize> Board<W> {
    /// Measures of the position: ten for the side to move, then the same ten for the other.
    #[inline]
    pub(super) fn features(&self) -> [f32; FEATURES] {
        let mut features = [0.0; FEATURES];
        for (side, features) in
            [self.mover(), self.waiter()].into_iter().zip(features.chunks_mut(10))
        {
            let can_make = |threat| f32::from(u8::from(!self.making(side, threat).is_empty()));
            let shapes = self.shape_counts(side).counts().map(f32::from);
            features[..5].copy_from_slice(&shapes);
            features[5..].copy_from_slice(&[
                self.crossings(side) as f32 / 4096.0,
                can_make(Threat::TwoThrees),
                can_make(Threat::FourAndThree),
                can_make(Threat::Fork),
                can_make(Threat::OpenThree),
            ]);
        }
        features
    }

    /// The only moves that do not lose at once to a line or a fork, if one is threatened.
    /// Where nothing helps, it is the moves that hold out longest.
    pub(super) fn forced_moves(&self) -> Option<Spots<W>> {
        let (mover, waiter) = (self.mover(), self.waiter());
        let (blocks, forks) =
            (self.making(waiter, Threat::Line), self.making(waiter, Threat::Fork));
        let (answers, last_hopes) = match (blocks.is_empty(), forks.is_empty()) {
            (true, true) => return None,
            (true, false) => (self.fork_defences() | self.fours(mover), forks),
            (false, _) => (blocks, blocks),
        };
        let allowed = self.allowed();
        [answers & allowed, last_hopes & allowed, allowed].into_iter().find(|it| !it.is_empty())
    }

    /// The cells where the waiter would complete a line.
    pub(super) fn blocks(&self) -> Spots<W> {
        self.making(self.waiter(), Threat::Line)
    }

    /// How promising a move looks, for what it builds and what it spoils.
    pub(super) fn promise(&self, spot: Spot) -> u16 {
        let points = |side| self.cell_shapes(side, spot).points();
        5 * points(self.mover()) + 4 * points(self.waiter())
    }
}

impl<const W: usize> Searchable for Board<W> {
    type Undo = ();
    const TICKS: u32 = 950;
    const SWING: i16 = 200;

    fn cell_of(spot: Spot) -> Cell {
        cell_at::<W>(spot)
    }

    fn hash(&self) -> u64 {
        self.key()
    }

    fn certain_score(&self) -> Option<Score> {
        let can_make = |threat| !self.making(self.mover(), threat).is_empty();
        let mut must_block = self.blocks();
        if self.is_won() {
            Some(Score::loss_in(0))
        } else if can_make(Threat::Line) {
            Some(Score::win_in(1))
        } else if self.allowed().is_empty() {
            Some(if self.empty().is_empty() { Score::EVEN } else { Score::loss_in(0) })
        } else if let Some(block) = must_block.next() {
            let can_block = must_block.is_empty() && self.allowed().has(block);
            (!can_block).then_some(Score::loss_in(2))
        } else {
            can_make(Threat::Fork).then_some(Score::win_in(3))
        }
    }

    fn estimate(&self) -> Score {
        Score::weigh(&self.features(), &WEIGHTS)
    }

    fn is_forced(&self) -> bool {
        !self.blocks().is_empty()
    }

    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool {
        let candidate = |step| Candidate::new(step, 8 * self.promise(step));
        if let Some(forced) = self.forced_moves() {
            moves.extend(forced.map(candidate));
            return true;
        }
        let mut best = [Candidate::new(0, 0); BREADTH];
        let mut seen = 0;
        for next in self.allowed().map(candidate) {
            let mut at = seen.min(BREADTH - 1);
            if seen < BREADTH || next.urgency > best[at].urgency {
                while at > 0 && best[at - 1].urgency < next.urgency {
                    best[at] = best[at - 1];
                    at -= 1;
                }
                best[at] = next;
            }
            seen += 1;
        }
        moves.extend(&best[..seen.min(BREADTH)]);
        seen <= BREADTH
    }

    fn play(&mut self, spot: Spot) {
        self.place(spot);
    }

    fn undo(&mut self, (): ()) {
        self.take_back();
    }
}
