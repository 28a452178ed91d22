use quadrille_engine::protocol::Goal;
use quadrille_engine::{BySeat, GameId, Record, Seat};
use quadrille_table::{BadLink, Controller, Route, Token, Transcript};
use serde::{Serialize, Serializer};

use crate::puzzles::GAMES;

/// A position, and a goal for the side to move. Its code holds both, so a link needs no set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Transcript,
    pub goal: Goal,
}

impl Puzzle {
    /// `None` if the game is over, or of a kind that has no puzzles.
    pub fn new(record: Record, goal: Goal) -> Option<Self> {
        let solver =
            record.turn().filter(|_| GAMES.contains(&GameId::of(record.setup().variant())))?;
        let player = |seat| if seat == solver { Controller::Person } else { Controller::CLEVER };
        let game = Transcript::of(record, BySeat::from_fn(player), Token::X);
        Some(Self { game, goal })
    }

    /// Words that have stuck to the code's end are ignored.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let (goal, game) = code.split_once('/').ok_or(BadLink::CutOff)?;
        let (goal, (game, _)) =
            (goal.parse().map_err(|_| BadLink::Newer)?, Transcript::from_start_of(game)?);
        Self::new(game.record, goal).ok_or(BadLink::NotAPuzzle)
    }

    pub fn to_code(&self) -> String {
        format!("{}/{}", self.goal, self.game.to_code())
    }

    pub fn route(&self) -> Route {
        Route::Puzzles(Some(self.to_code()))
    }

    pub fn game_id(&self) -> GameId {
        GameId::of(self.game.variant())
    }

    pub fn solver(&self) -> Seat {
        self.game.record.turn().expect("a puzzle's game is not over")
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_code())
    }
}
