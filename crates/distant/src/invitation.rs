use data_encoding::HEXLOWER;
use quadrille_engine::{GameId, Seat, Variant};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::SeatKey;
use crate::keys::{PublicKey, derive, to_bytes};

/// All that is settled when a link is made. The inviter is always Player 1.
///
/// The topic and the cipher's key derive from the whole of it, so nobody can alter its terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    secret: [u8; 16],
    pub(crate) inviter: PublicKey,
    #[serde(serialize_with = "write_rules", deserialize_with = "read_rules")]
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

fn write_rules<S: Serializer>(rules: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&rules.full_name())
}

fn read_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
    Variant::from_full_name(&String::deserialize(deserializer)?)
        .ok_or_else(|| D::Error::custom("unknown rules"))
}
