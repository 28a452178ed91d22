//! A game that has been played, kept so that it can be counted and seen again.

use std::collections::{HashMap, HashSet};

use quadrille_engine::{BySeat, Cell, Record, Seat};
use quadrille_table::{Controller, Token, Transcript};
use serde::Serialize;

/// How a game ended for the player who was named first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Win,
    Draw,
    Loss,
}

pub struct Game {
    pub ending: Ending,
    /// The seat of the player who was named first.
    pub seat: Seat,
    pub opening: Vec<Cell>,
    /// How many moves it took, unless it was forfeited.
    pub length: Option<usize>,
    pub replay: Option<Replay>,
}

/// As its code, which is far smaller than its record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Replay(String);

impl Ending {
    pub fn score(self) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }
}

impl Game {
    /// There is no `record` of a game that was forfeited before it could start.
    pub fn new(
        seat: Seat,
        opening: Vec<Cell>,
        record: Option<Record>,
        players: BySeat<Controller>,
        forfeited: Option<Seat>,
    ) -> Self {
        let finished = record.as_ref().filter(|_| forfeited.is_none());
        let ending = match forfeited.map(Seat::other).or_else(|| finished?.outcome()?.winner()) {
            None => Ending::Draw,
            Some(winner) if winner == seat => Ending::Win,
            Some(_) => Ending::Loss,
        };
        let length = finished.map(|record| record.moves().len());
        let replay = record.map(|record| Replay::new(record, players, forfeited));
        Self { ending, seat, opening, length, replay }
    }
}

impl Replay {
    /// A seat that has `forfeited` is shown as having resigned.
    pub fn new(record: Record, players: BySeat<Controller>, forfeited: Option<Seat>) -> Self {
        let resigned = forfeited.filter(|_| record.outcome().is_none());
        Self(Transcript { resigned, ..Transcript::of(record, players, Token::X) }.to_code())
    }

    pub fn transcript(&self) -> Option<Transcript> {
        Transcript::from_code(&self.0).ok()
    }

    /// The address of its review, on the site at an address.
    pub fn link(&self, site: &str) -> String {
        format!("{site}#/review/{}", self.0)
    }
}

/// Notices when two players' games repeat. Forfeited games are left out of it.
#[derive(Default)]
pub struct Repeats {
    /// The different games from each seat and opening.
    games: HashMap<(Seat, Vec<Cell>), HashSet<Replay>>,
    pub count: usize,
    /// Whether the same start has ever led to two different games.
    has_chance: bool,
}

impl Repeats {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> (Self, Vec<bool>) {
        let mut repeats = Self::default();
        let mut is_evidence: Vec<bool> = games.into_iter().map(|game| repeats.note(game)).collect();
        if repeats.has_chance {
            is_evidence.fill(true);
        }
        (repeats, is_evidence)
    }

    /// Gives whether a game is evidence. A repeat is, but only where chance could have made it differ.
    pub fn note(&mut self, game: &Game) -> bool {
        let Some(replay) = game.replay.clone().filter(|_| game.length.is_some()) else {
            return true;
        };
        let known = self.games.entry((game.seat, game.opening.clone())).or_default();
        let is_new = known.insert(replay);
        self.has_chance |= known.len() > 1;
        self.count += usize::from(!is_new);
        is_new || self.has_chance
    }

    /// Whether games have repeated because nothing in them is left to chance.
    pub fn are_certain(&self) -> bool {
        self.count > 0 && !self.has_chance
    }
}
