//! Who meets whom, and who is withdrawn.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use quadrille_engine::{BySeat, Seat};

/// Every two of so many entrants, in the order of play.
pub fn pairings(entrants: usize) -> Vec<[usize; 2]> {
    (0..entrants).flat_map(|one| (one + 1..entrants).map(move |other| [one, other])).collect()
}

/// How many games in a row an entrant has lost by giving no answer in time. The seats are counted
/// apart, or a bot that hangs in only one would be forgiven at every other game.
#[derive(Default)]
pub struct Hangs(BySeat<AtomicUsize>);

impl Hangs {
    pub fn count(&self) -> usize {
        self.0.0.iter().map(|count| count.load(Relaxed)).sum()
    }

    pub fn note_finished(&self, seat: Seat) {
        self.0[seat].store(0, Relaxed);
    }

    pub fn note_late(&self, seat: Seat) {
        self.0[seat].fetch_add(1, Relaxed);
    }
}
