use data_encoding::HEXLOWER;
use quadrille_engine::{GameId, Seat, Variant};
use quadrille_table::TimeControl;
use serde::{Deserialize, Serialize};

use crate::SeatKey;
use crate::keys::{PublicKey, derive, to_bytes};

/// All that is settled when a link is made. The inviter is always Player 1.
///
/// The topic and the cipher's key derive from the whole of it, so nobody can alter its terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Invitation {
    secret: [u8; 16],
    pub(crate) inviter: PublicKey,
    /// Those of the first game. A rematch may have others.
    pub rules: Variant,
    /// Who starts the first game.
    pub opener: Seat,
    /// That of every game.
    pub clock: Option<TimeControl>,
    /// The first game's clocks do not wait for the players to meet, since both are expected.
    pub starts_at_once: bool,
}

/// The order of its fields is the format.
#[derive(Serialize, Deserialize)]
struct Written {
    secret: [u8; 16],
    inviter: PublicKey,
    /// The rules' name. A clock follows it as `@3+2`, and then `!` if it starts at once.
    terms: String,
    opener: Seat,
}

/// What relays know a game by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic(String);

impl Invitation {
    pub(crate) fn new(key: &SeatKey, rules: Variant, opener: Seat) -> Self {
        let (secret, inviter) = (key.derive("invitation", &[]), key.public);
        Self { secret, inviter, rules, opener, clock: None, starts_at_once: false }
    }

    /// The same terms with a clock, or with none.
    #[must_use]
    pub(crate) fn with_clock(self, clock: Option<TimeControl>, starts_at_once: bool) -> Self {
        Self { clock, starts_at_once: starts_at_once && clock.is_some(), ..self }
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

impl From<Invitation> for Written {
    fn from(invitation: Invitation) -> Self {
        let Invitation { secret, inviter, rules, opener, clock, starts_at_once } = invitation;
        let start = if starts_at_once { "!" } else { "" };
        let clock = clock.map(|clock| format!("@{clock}{start}")).unwrap_or_default();
        Self { secret, inviter, terms: rules.full_name() + &clock, opener }
    }
}

impl TryFrom<Written> for Invitation {
    type Error = &'static str;

    fn try_from(Written { secret, inviter, terms, opener }: Written) -> Result<Self, Self::Error> {
        let (rules, clock) = terms.split_once('@').map_or((&*terms, None), |(a, b)| (a, Some(b)));
        let control = |name: &str| TimeControl::from_name(name.strip_suffix('!').unwrap_or(name));
        Ok(Self {
            secret,
            inviter,
            rules: Variant::from_full_name(rules).ok_or("unknown rules")?,
            opener,
            clock: clock.map(|name| control(name).ok_or("unknown clock")).transpose()?,
            starts_at_once: clock.is_some_and(|name| name.ends_with('!')),
        })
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
