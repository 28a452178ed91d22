//! The ideas that reviews found a player to have missed in their own games.

use quadrille_engine::GameId;
use quadrille_engine::protocol::Idea;
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{Date, Transcript};
use serde::Serialize;

/// The end of a code is its checksum, which tells positions apart.
const NAME_LENGTH: usize = 6;

/// The latest moves in each game that missed an idea, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ReviewMisses {
    moves: Vec<Miss>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Miss {
    /// When a review found it.
    date: Date,
    game: String,
    /// Stands for the game up to and including the move, so that the move counts once however
    /// often it is reviewed, on any device.
    name: String,
    idea: Idea,
}

impl Miss {
    fn is_same_move(&self, other: &Self) -> bool {
        (&self.game, &self.name) == (&other.game, &other.name)
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            date: fields.field("date").parsed(Date::parse)?,
            game: fields.get("game")?,
            name: fields.get("name")?,
            idea: fields.get("idea")?,
        })
    }
}

impl ReviewMisses {
    pub const NAME: &str = "missed-ideas";
    /// For each game.
    pub const KEPT: usize = 100;

    /// Notes that the move at an index of a game's record missed an idea, unless that is known.
    pub fn note(&mut self, game: &Transcript, index: usize, idea: Idea, today: Date) {
        let code =
            Transcript::of(game.record.after(index + 1), game.players, game.first_token).to_code();
        let miss = Miss {
            date: today,
            game: GameId::of(game.variant()).slug().to_owned(),
            name: code[code.len() - NAME_LENGTH..].to_owned(),
            idea,
        };
        if !self.moves.iter().any(|known| known.is_same_move(&miss)) {
            self.add(miss);
        }
    }

    /// The idea of each missed move in a game.
    pub fn ideas(&self, game: GameId) -> impl Iterator<Item = Idea> {
        self.moves.iter().filter(move |miss| miss.game == game.slug()).map(|miss| miss.idea)
    }

    pub fn count(&self) -> usize {
        self.moves.len()
    }

    fn add(&mut self, miss: Miss) {
        let game = miss.game.clone();
        self.moves.push(miss);
        self.moves.sort();
        let is_alike = |kept: &Miss| kept.game == game;
        let excess = self.moves.iter().filter(|it| is_alike(it)).count().saturating_sub(Self::KEPT);
        self.moves.extract_if(.., |kept| is_alike(kept)).take(excess).for_each(drop);
    }
}

impl Stored for ReviewMisses {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self { moves: fields.items("moves", Miss::read) })
    }

    /// Of two notes on one move, the later stays.
    fn merge(&mut self, other: Self) {
        for theirs in other.moves {
            if !self.moves.iter().any(|ours| ours.is_same_move(&theirs) && *ours >= theirs) {
                self.moves.retain(|ours| !ours.is_same_move(&theirs));
                self.add(theirs);
            }
        }
    }
}
