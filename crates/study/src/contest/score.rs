//! One player's score against another, with its error.

use quadrille_engine::Seat;
use serde::Serialize;

use crate::contest::stats::Estimate;
use crate::contest::{Ending, Game, Repeats};

/// Two players' games, in the order played.
pub struct Scoring<'a> {
    games: &'a [Game],
    pub repeats: Repeats,
    is_evidence: Vec<bool>,
    /// How many games in a row make one independent sample.
    sample_length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub score: Estimate,
}

impl<'a> Scoring<'a> {
    pub fn new(games: &'a [Game], match_length: usize, share_openings: bool) -> Self {
        let (repeats, is_evidence) = Repeats::of(games);
        // The two games of an opening are no more independent than those of a match.
        let sample_length = if share_openings || repeats.are_certain() { 2 } else { match_length };
        Self { games, repeats, is_evidence, sample_length }
    }

    /// Of the games in which the player had one of these seats.
    pub fn tally(&self, seats: &[Seat]) -> Tally {
        let counted =
            || self.games.iter().map(|game| seats.contains(&game.seat).then_some(game.ending));
        let count = |wanted| counted().filter(|&ending| ending == Some(wanted)).count();
        let scores: Vec<_> = counted().map(|ending| ending.map(Ending::score)).collect();
        let evidence: Vec<_> = scores
            .iter()
            .zip(&self.is_evidence)
            .map(|(score, &counts)| score.filter(|_| counts))
            .collect();
        Tally {
            wins: count(Ending::Win),
            draws: count(Ending::Draw),
            losses: count(Ending::Loss),
            score: Estimate::over(&scores, self.sample_length)
                .with_error_of(Estimate::over(&evidence, self.sample_length)),
        }
    }
}
