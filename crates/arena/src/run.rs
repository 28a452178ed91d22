//! What holds for every command that plays games and measures them.

use std::time::Duration;

use quadrille_study::contest::Replay;

use crate::entrant::Entrant;
use crate::player::{CannotStart, Player};
use crate::replay::Shown;

pub(crate) struct Run {
    /// Each command has its own usual number.
    pub(crate) games: Option<usize>,
    pub(crate) seed: u64,
    /// The longest that a player may think about a move.
    pub(crate) ms: Option<u32>,
    pub(crate) threads: Option<usize>,
    /// How long a bot may take to answer, beyond `ms`.
    pub(crate) timeout: Duration,
    pub(crate) max_forfeits: usize,
    pub(crate) json: bool,
    /// The address at which the games' links open.
    pub(crate) site: String,
}

impl Run {
    /// An entrant under this run's clocks. A program is started when it is first asked.
    pub(crate) fn player<'a>(&self, entrant: &'a Entrant) -> Player<'a> {
        Player::new(entrant, self.ms, self.timeout)
    }

    /// The same, started at once, so that a mistyped command ends the run before it begins.
    pub(crate) fn start_player<'a>(&self, entrant: &'a Entrant) -> Result<Player<'a>, CannotStart> {
        self.player(entrant).started()
    }

    /// Games as `--json` lists them. Without it, the work is spared.
    pub(crate) fn show<'a>(&self, replays: impl Iterator<Item = Option<&'a Replay>>) -> Vec<Shown> {
        replays.filter(|_| self.json).map(|replay| Shown::new(replay, &self.site)).collect()
    }
}
