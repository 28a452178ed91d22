use serde::{Deserialize, Serialize};

use super::{BadQuestion, Goal, lenient};
use crate::battleship::{Draft, Lineup, Report, house_rules};
use crate::lines::Shelf;
use crate::{Arrangement, Cell, Variant};

/// What is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ask {
    /// The moves that the rules allow, and the outcome.
    Legal,
    /// A computer player's move.
    Move,
    /// The proved value of the position for the side to move.
    Value,
    /// How many Battleship layouts fit the shots, and how many of them cover each cell.
    Odds,
    /// A computer player's fleet.
    Fleet,
    /// The best move, the reason for it, and how the moves compare.
    Advise,
    /// A judgement of the last move or shot.
    Grade,
    /// One level of a 3×3 position's minimax tree.
    Tree,
    /// Where Clever believes the ships are, given its history.
    Belief,
    /// What Clever has noticed in its history, in a sentence.
    Habits,
    /// How many shots Clever takes to sink a given fleet.
    Par,
    /// Every move that meets a puzzle's goal, and the play that follows.
    Solve,
    /// What the last move does for a puzzle's goal, and the reply to it.
    Try,
}

/// How well a computer plays, from the weakest to the strongest. Not every game has every level:
/// see [`Variant::levels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Uniformly at random.
    Hopeless,
    /// Like a small child.
    Beginner,
    /// Like someone who has just learnt the game.
    Easy,
    /// Like a casual player.
    Medium,
    /// Like a careful player.
    Hard,
    /// Like a practised player.
    Expert,
    /// Like Clever at a glance.
    Master,
    /// Like Clever in a hurry.
    Grandmaster,
    /// At full strength.
    Clever,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 9] = [
        Self::Hopeless,
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Grandmaster,
        Self::Clever,
    ];

    /// Their names in the protocol, in the same order.
    pub fn names() -> [String; 9] {
        Self::ALL.map(|level| format!("{level:?}").to_lowercase())
    }
}

/// What an opponent showed in one earlier game of Battleship.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "an earlier game, with \"fleet\", \"fired\" or both")]
pub struct PastGame {
    /// Their fleet, as revealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Draft>,
    /// The cells that they fired at, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fired: Vec<Cell>,
}

/// A question for the engine. Start from [`Question::new`] and set the fields that apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// What is being asked.
    pub ask: Ask,
    /// The game. Battleship's house rules travel in `ships`, `touching` and `count`.
    pub game: Variant,
    /// The computer's level, for `move` and `fleet`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The seed of any chance in the answer.
    #[serde(default)]
    pub seed: u64,
    /// The moves so far, outside Battleship.
    #[serde(default)]
    pub moves: Vec<Cell>,
    /// The tokens that were on the board before those moves. The first seat is the opener.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Arrangement>,
    /// The asker's shots so far in Battleship, in firing order.
    #[serde(default)]
    pub shots: Vec<Report>,
    /// The longest that the engine may think, in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<u32>,
    /// For `move` and `advise`, how long to think in milliseconds, in place of the usual budget.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub think: Option<u32>,
    /// The most memory for Clever's searches outside Battleship, if the usual is too much or too little.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub megabytes: Option<u32>,
    /// Where a [`Thinker`](super::Thinker) keeps what it has learnt.
    #[serde(skip)]
    pub(crate) shelf: Option<Shelf>,
    /// Whether ships may touch.
    #[serde(default = "ships_may_touch")]
    pub touching: bool,
    /// The ships of a fleet, if they are not the standard five. Sinkings then go by size, not name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ships: Option<Lineup>,
    /// The number of shots in a salvo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// Earlier games of Battleship against this opponent, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<PastGame>,
    /// For `grade`, how many of the shots were known when the last was aimed (by default all the
    /// others). For `tree`, how many of the moves lead to the root of the search (by default all).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub known: Option<u32>,
    /// The fleet to sink, for `par`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Draft>,
    /// For `par`, the sizes of successive salvos, the last repeating. By default, single shots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counts: Vec<u32>,
    /// For `solve`, the goal of the side to move. For `try`, the goal before the last move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
}

fn ships_may_touch() -> bool {
    true
}

impl Ask {
    pub(crate) fn quoted(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }
}

impl Question {
    /// A question about the start of a game, with its ships and touching rule if it has them.
    pub fn new(ask: Ask, game: Variant) -> Self {
        let rules = house_rules(game);
        Self {
            ask,
            game,
            level: None,
            seed: 0,
            moves: Vec::new(),
            shots: Vec::new(),
            setup: None,
            ms: None,
            think: None,
            megabytes: None,
            shelf: None,
            touching: rules.touching,
            ships: Some(rules.ships).filter(|ships| !ships.is_standard()),
            count: None,
            history: Vec::new(),
            known: None,
            fleet: None,
            counts: Vec::new(),
            goal: None,
        }
    }

    /// Reads one line of JSON.
    pub(crate) fn from_json(line: &str) -> Result<Self, BadQuestion> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.starts_with('{') {
            return Err(BadQuestion::malformed("a question is one JSON object on one line"));
        }
        lenient::read(line).map_err(BadQuestion::malformed)
    }

    /// The level that is to play.
    pub(crate) fn required_level(&self) -> Result<Level, BadQuestion> {
        self.level.map(|level| self.game.level_for(level)).ok_or_else(|| {
            let names = Level::names().join(", ");
            BadQuestion::malformed(format!("a \"level\" is needed: one of {names}"))
        })
    }

    pub(crate) fn does_not_apply(&self) -> BadQuestion {
        BadQuestion::malformed(format!("{} does not apply to {}", self.ask.quoted(), self.game))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::{BATTLESHIP, Fleet, ShipKind, ShotResult};

    /// A new field must be added here, which shows whether `lenient` can read its type.
    #[test]
    fn every_field_is_read_as_it_was_written() {
        let (fleet, cell) = (Fleet::random(1, true), Cell::new(0, 0));
        let result = ShotResult::Sunk { kind: ShipKind::ALL[0], outline: Some(fleet.ships()[0]) };
        let question = Question {
            ask: Ask::Move,
            game: BATTLESHIP.default_variant(),
            level: Some(Level::Easy),
            seed: u64::MAX,
            moves: vec![cell],
            shots: vec![Report { cell, result }],
            setup: Some(Arrangement {
                first: vec![cell],
                second: vec![],
                turn: crate::Seat::Second,
            }),
            ms: Some(1),
            think: Some(6),
            megabytes: Some(7),
            shelf: None,
            touching: false,
            ships: Some(Lineup::RUSSIAN),
            count: Some(2),
            history: vec![PastGame { fleet: Some(fleet.into()), fired: vec![cell] }],
            known: Some(3),
            fleet: Some(fleet.into()),
            counts: vec![4, 5],
            goal: Some(Goal::Fours(8)),
        };
        let line = serde_json::to_string(&question).unwrap();
        assert_eq!(Question::from_json(&line), Ok(question));
    }
}
