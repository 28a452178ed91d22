//! The tally of the ideas that reviews find the player to have missed.

use quadrille_engine::protocol::Idea;
use quadrille_study::puzzles::ReviewMisses;
use quadrille_table::Transcript;

use super::{AppStore, Saved};
use crate::browser::clock;

impl AppStore {
    pub fn review_misses(self) -> Saved<ReviewMisses> {
        self.lasting(|| self.open(ReviewMisses::NAME))
    }

    /// Each is the index of one of the player's own moves, and what it missed. A move counts once,
    /// however often it is noted.
    pub fn note_missed_ideas(self, game: &Transcript, missed: &[(usize, Idea)]) {
        let today = clock::today();
        self.review_misses().update(|misses| {
            for &(index, idea) in missed {
                misses.note(game, index, idea, today);
            }
        });
    }
}
