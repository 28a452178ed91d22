//! The referee of one game in the page. It asks what the arena would, and believes no answer.

use crate::contest::{Game, Seed, fleet_question, move_question};
use quadrille_engine::hosting::{BadSecret, Secret};
use quadrille_engine::protocol::Question;
use quadrille_engine::{BySeat, Cell, Record, Refusal, Seat, Variant};
use quadrille_table::Controller;
use serde::Deserialize;
use serde_json::Value;

/// An answer, from a bot or from the engine.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Reply {
    #[serde(rename = "move")]
    pub cell: String,
    pub fleet: Value,
    /// How many moves the bot says that it tried.
    pub tries: u64,
}

/// Why a bot forfeits a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Threw {
        message: String,
        line: Option<usize>,
    },
    /// A syntax error, on a line with a character such as a word processor's quotation mark.
    StrayMark {
        mark: char,
        line: usize,
    },
    NoFunction,
    NotACell(String),
    Illegal(Cell, Refusal),
    NotAFleet,
    BadFleet(BadSecret),
    Late,
    /// It said too much, or something that is no answer.
    Garbled,
    TooLong,
    /// The browser would not run it.
    NotStarted,
}

/// A game from before any fleet is hidden to its end.
#[derive(Clone)]
pub struct Bout {
    game: Variant,
    seeds: BySeat<Seed>,
    first_secret: Option<Secret>,
    /// `None` until both fleets are hidden.
    record: Option<Record>,
    opening: Vec<Cell>,
}

impl Bout {
    /// A bot can work back from its questions to its seat's seed. So where fleets are hidden, that
    /// must tell it nothing of the other's.
    pub fn new(game: Variant, seeds: BySeat<u64>) -> Self {
        Self {
            game,
            seeds: BySeat::from_fn(|seat| Seed::for_seat(seeds[seat], 0, seat)),
            first_secret: None,
            record: game.setup(Seat::First, &BySeat::default()).map(Record::new),
            opening: Vec::new(),
        }
    }

    /// The same game, taken up from a position.
    #[must_use]
    pub fn starting_at(self, record: Record) -> Self {
        Self { opening: record.moves().to_vec(), record: Some(record), ..self }
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// Who is to answer, and what. `None` once the game is over.
    pub fn question(&self) -> Option<(Seat, Question)> {
        let Some(record) = &self.record else {
            let seat = Seat::BOTH[usize::from(self.first_secret.is_some())];
            return Some((seat, fleet_question(self.game, self.seeds[seat])));
        };
        record.turn().map(|seat| (seat, move_question(record, self.seeds[seat], false)))
    }

    /// Takes the answer to that question. One that is refused changes nothing.
    pub fn take(&mut self, reply: &Reply) -> Result<(), Fault> {
        let Some(record) = &mut self.record else {
            return self.hide(Secret::deserialize(&reply.fleet).map_err(|_| Fault::NotAFleet)?);
        };
        let excerpt = || reply.cell.chars().take(60).collect();
        let cell = reply.cell.parse().map_err(|_| Fault::NotACell(excerpt()))?;
        record.play(cell).map_err(|refusal| Fault::Illegal(cell, refusal))
    }

    /// Takes the fleet that is due.
    pub fn hide(&mut self, secret: Secret) -> Result<(), Fault> {
        self.game.check_secret(secret).map_err(Fault::BadFleet)?;
        match self.first_secret {
            None => self.first_secret = Some(secret),
            Some(first) => {
                self.record =
                    self.game.setup(Seat::First, &BySeat([first, secret])).map(Record::new);
            }
        }
        Ok(())
    }

    /// How it went for the player in `seat`.
    pub fn end(self, seat: Seat, players: BySeat<Controller>, forfeited: Option<Seat>) -> Game {
        Game::new(seat, self.opening, self.record, players, forfeited)
    }
}
