//! What holds for every command that plays games and measures them.

use std::time::Duration;

use quadrille_engine::{Seat, Variant};
use quadrille_study::contest::{Replay, Seed};
use sha2::{Digest, Sha256};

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

/// The seed of all that one seat does in the game with this number. A bot can work back from its
/// questions to the number that their seeds branch from. Where fleets are hidden, that is a digest,
/// which leads on to no other seat or game.
pub(crate) fn seat_seed(run: u64, game: Variant, number: usize, seat: Seat) -> Seed {
    if !game.has_secrets() {
        return Seed::for_seat(run, number, seat);
    }
    let digest: [u8; 32] = Sha256::digest(format!("{run} {number} {}", seat as usize)).into();
    let own = digest[..8].try_into().expect("they are eight bytes");
    Seed::for_seat(u64::from_be_bytes(own), 0, seat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_where_fleets_are_hidden_does_a_seat_start_from_a_digest() {
        let seed = |game: &str| seat_seed(1, game.parse().unwrap(), 2, Seat::Second).number();
        // The start of the SHA-256 of "1 2 1".
        assert_eq!(
            seed("battleship"),
            Seed::for_seat(0x7fc0_5c9c_bc63_ebdb, 0, Seat::Second).number()
        );
        assert_eq!(seed("gomoku"), Seed::for_seat(1, 2, Seat::Second).number());
    }
}
