//! What the page of a game needs from its store, whoever the opponent is.

use leptos::prelude::*;
use quadrille_engine::{BySeat, Cell, Outcome, Seat, Variant};
use quadrille_table::{Dial, Token, Transcript};

use super::{Feedback, GameStore, Headline, Names};

/// A game at this device's table, or one with a distant friend.
pub trait LiveGame: Copy + Send + Sync + 'static {
    fn standing(self) -> Memo<Standing>;

    fn feedback(self) -> Feedback;

    /// Plays a person's turn, if it is theirs to play.
    fn play_turn(self, cells: &[Cell]);

    /// Takes the name that a person has typed.
    fn rename(self, seat: Seat, typed: &str);

    /// Only a game at the table has a coach, and settings that can change.
    fn at_table(self) -> Option<GameStore>;
}

#[derive(Clone, PartialEq)]
pub struct Standing {
    pub variant: Variant,
    pub names: Names,
    pub players: BySeat<Player>,
    /// There is none while a secret is missing or unknown here.
    pub transcript: Option<Transcript>,
    pub outcome: Option<Outcome>,
    /// The outcome in words.
    pub result: Option<Headline>,
    pub is_assisted: bool,
}

#[derive(Clone, PartialEq)]
pub struct Player {
    /// A person at this device.
    pub is_here: bool,
    /// The game cannot go on until they act.
    pub is_awaited: bool,
    pub typed_name: String,
    pub token: Token,
    pub moves: usize,
    pub score: usize,
    /// `None` in a game with no clock.
    pub dial: Option<Dial>,
}

impl Standing {
    pub fn awaits_someone_here(&self) -> bool {
        self.players.0.iter().any(|player| player.is_here && player.is_awaited)
    }

    pub fn is_won_here(&self) -> bool {
        self.outcome.and_then(Outcome::winner).is_some_and(|winner| self.players[winner].is_here)
    }

    pub fn is_lost_here(&self) -> bool {
        let winner = self.outcome.and_then(Outcome::winner);
        !self.is_won_here() && winner.is_some_and(|winner| self.players[winner.other()].is_here)
    }
}
