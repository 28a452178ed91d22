//! A game that has been played, as `--json` shows it.

use quadrille_engine::Cell;
use quadrille_study::contest::Replay;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Shown {
    moves: Vec<Cell>,
    /// There is none for a game that was forfeited before it could start.
    link: Option<String>,
}

impl Shown {
    pub(crate) fn new(replay: Option<&Replay>, site: &str) -> Self {
        let game = replay.and_then(Replay::transcript);
        Self {
            moves: game.map(|game| game.record.moves().to_vec()).unwrap_or_default(),
            link: replay.map(|replay| replay.link(site)),
        }
    }
}
