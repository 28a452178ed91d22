use data_encoding::HEXLOWER;
use quadrille_engine::{GameId, Seat, Variant};
use serde::{Deserialize, Serialize};

use crate::SeatKey;
use crate::keys::{PublicKey, derive, to_bytes};

/// All that is settled when a link is made. The inviter is always Player 1.
///
/// The topic and the cipher's key derive from the whole of it, so nobody can alter its terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    secret: [u8; 16],
    pub(crate) inviter: PublicKey,
    /// Those of the first game. A rematch may have others.
    #[serde(with = "rules_by_name")]
    pub rules: Variant,
    /// Who starts the first game.
    pub opener: Seat,
}

/// What relays know a game by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic(String);

impl Invitation {
    pub(crate) fn new(key: &SeatKey, rules: Variant, opener: Seat) -> Self {
        Self { secret: key.derive("invitation", &[]), inviter: key.public, rules, opener }
    }

    /// One of a room's games, on the room's terms.
    pub(crate) fn within(&self, inviter: PublicKey, game: &[u8]) -> Self {
        Self { secret: self.derive("game", game), inviter, ..*self }
    }

    pub fn game(&self) -> GameId {
        GameId::of(self.rules)
    }

    pub fn topic(&self) -> Topic {
        Topic(HEXLOWER.encode(&self.derive::<16>("topic", &[])))
    }

    /// The id of one of its games in the statistics. Like every such id, it has 44 bits.
    pub fn result_id(&self, round: usize) -> u64 {
        u64::from_le_bytes(self.derive("result", &to_bytes(&round))) >> 20
    }

    pub(crate) fn derive<const N: usize>(&self, purpose: &str, subject: &[u8]) -> [u8; N] {
        derive(&to_bytes(self), purpose, subject)
    }
}

/// A variant's own serialisation leaves out house rules.
pub(crate) mod rules_by_name {
    use quadrille_engine::Variant;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(rules: &Variant, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&rules.full_name())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Variant, D::Error> {
        Variant::from_full_name(&String::deserialize(from)?)
            .ok_or_else(|| D::Error::custom("unknown rules"))
    }
}
