//! What follows `#/friend/GAME/` in an address.

use std::ops::RangeInclusive;

use data_encoding::BASE32_DNSSEC;
use quadrille_engine::{GameId, Seat};
use quadrille_table::{BadLink, Route};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::keys::to_bytes;
use crate::{Correspondence, Invitation, Letter, Series, version_1};

const VERSION: u8 = 2;
/// The version, and the length of what follows. It makes whole symbols, so it can be read alone.
const HEADER_BYTES: usize = 5;
const CHECK_BYTES: usize = 4;
const MOST_BYTES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Link {
    Invitation(Invitation),
    /// A move that is sent by hand.
    Letter(Invitation, Letter),
    /// A private link, which holds a seat's key and fleet. It is also how a game is saved.
    Seat(Box<Correspondence>),
    /// An invitation with the inviter's name, to show until a letter brings it.
    Named(Invitation, String),
}

impl Link {
    pub fn invitation(&self) -> Invitation {
        match self {
            Self::Invitation(invitation)
            | Self::Letter(invitation, _)
            | Self::Named(invitation, _) => *invitation,
            Self::Seat(game) => game.invitation(),
        }
    }

    pub fn route(&self) -> Route {
        Route::Distant(self.invitation().game(), self.to_code())
    }

    fn route_in(&self, series: &Series) -> Route {
        Route::Distant(GameId::of(series.round.rules), self.to_code())
    }

    pub fn to_code(&self) -> String {
        let mut body = to_bytes(self);
        if let Self::Seat(game) = self
            && game.invitation.clock.is_some()
        {
            body.extend(to_bytes(&game.watches));
        }
        encode(VERSION, &body)
    }

    /// Reads the code that a text starts with. Words may have stuck to its end.
    pub fn from_code(text: &str) -> Result<Self, BadLink> {
        let (version, body) = decode(text, 1..=VERSION, MOST_BYTES)?;
        let link = if version == 1 { version_1::read_link(&body) } else { Self::read(&body) };
        link.ok_or(BadLink::Newer)
    }

    fn read(body: &[u8]) -> Option<Self> {
        let (mut link, rest) = postcard::take_from_bytes(body).ok()?;
        if let Self::Seat(game) = &mut link
            && game.invitation.clock.is_some()
        {
            game.watches = postcard::from_bytes(rest).ok()?;
        }
        Some(link)
    }
}

impl Correspondence {
    /// The game's address, which is also its invitation. It names the game now being played.
    pub fn route(&self) -> Route {
        self.route_in(&self.series())
    }

    pub(crate) fn route_in(&self, series: &Series) -> Route {
        let link = match self.name(Seat::First) {
            name if name.is_empty() => Link::Invitation(self.invitation),
            name => Link::Named(self.invitation, name),
        };
        link.route_in(series)
    }

    /// All that this seat has done, for the other to open.
    pub fn letter_route(&self) -> Option<Route> {
        Some(Link::Letter(self.invitation, self.letter()?).route_in(&self.series()))
    }

    pub fn private_route(&self) -> Route {
        Link::Seat(Box::new(self.clone())).route_in(&self.series())
    }
}

pub(crate) fn encode(version: u8, body: &[u8]) -> String {
    let mut bytes = [&[version][..], &(body.len() as u32).to_le_bytes(), body].concat();
    bytes.extend(check(&bytes));
    BASE32_DNSSEC.encode(&bytes)
}

/// The version and the body of the code that a text starts with.
pub(crate) fn decode(
    text: &str,
    versions: RangeInclusive<u8>,
    most_bytes: usize,
) -> Result<(u8, Vec<u8>), BadLink> {
    let header = decode_start(text, HEADER_BYTES)?;
    let [version, a, b, c, d] = header[..] else { return Err(BadLink::Damaged) };
    if !versions.contains(&version) {
        return Err(BadLink::Newer);
    }
    let length = u32::from_le_bytes([a, b, c, d]) as usize;
    if length > most_bytes {
        return Err(BadLink::Damaged);
    }
    let bytes = decode_start(text, HEADER_BYTES + length + CHECK_BYTES)?;
    let (checked, sum) = bytes.split_at(HEADER_BYTES + length);
    if check(checked) != sum {
        return Err(BadLink::Damaged);
    }
    Ok((version, checked[HEADER_BYTES..].to_vec()))
}

fn decode_start(text: &str, bytes: usize) -> Result<Vec<u8>, BadLink> {
    let symbols = text.as_bytes().get(..BASE32_DNSSEC.encode_len(bytes)).ok_or(BadLink::CutOff)?;
    BASE32_DNSSEC.decode(symbols).or(Err(BadLink::Damaged))
}

fn check(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|index| digest[index])
}
