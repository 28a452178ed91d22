//! A game that has been played, kept so that it can be seen again.

use quadrille_engine::{BySeat, Cell, Record, Seat};
use quadrille_table::{Controller, Token, Transcript};
use serde::Serialize;

/// As its code, which is far smaller than its record.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Replay(String);

/// One game in `--json`.
#[derive(Serialize)]
pub(crate) struct Shown {
    moves: Vec<Cell>,
    /// There is none for a game that was forfeited before it could start.
    link: Option<String>,
}

impl Replay {
    /// A seat that has `forfeited` is shown as having resigned.
    pub(crate) fn new(
        record: Record,
        players: BySeat<Controller>,
        forfeited: Option<Seat>,
    ) -> Self {
        let resigned = forfeited.filter(|_| record.outcome().is_none());
        Self(Transcript { resigned, ..Transcript::of(record, players, Token::X) }.to_code())
    }

    /// The address of its review, on the site at an address.
    pub(crate) fn link(&self, site: &str) -> String {
        format!("{site}#/review/{}", self.0)
    }
}

impl Shown {
    pub(crate) fn new(replay: Option<&Replay>, site: &str) -> Self {
        let game = replay.and_then(|replay| Transcript::from_code(&replay.0).ok());
        Self {
            moves: game.map(|game| game.record.moves().to_vec()).unwrap_or_default(),
            link: replay.map(|replay| replay.link(site)),
        }
    }
}
