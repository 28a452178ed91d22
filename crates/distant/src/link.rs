//! What follows `#/friend/GAME/` in an address.

use data_encoding::BASE32_DNSSEC;
use quadrille_table::{BadLink, Route};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::keys::to_bytes;
use crate::{Correspondence, Invitation, Letter};

const VERSION: u8 = 1;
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
}

impl Link {
    pub fn invitation(&self) -> Invitation {
        match self {
            Self::Invitation(invitation) | Self::Letter(invitation, _) => *invitation,
            Self::Seat(game) => game.invitation(),
        }
    }

    pub fn route(&self) -> Route {
        Route::Distant(self.invitation().game(), self.to_code())
    }

    pub fn to_code(&self) -> String {
        let body = to_bytes(self);
        let mut bytes = [&[VERSION][..], &(body.len() as u32).to_le_bytes(), &body].concat();
        bytes.extend(check(&bytes));
        BASE32_DNSSEC.encode(&bytes)
    }

    /// Reads the code that a text starts with. Words may have stuck to its end.
    pub fn from_code(text: &str) -> Result<Self, BadLink> {
        let header = decode_start(text, HEADER_BYTES)?;
        let [VERSION, a, b, c, d] = header[..] else { return Err(BadLink::Newer) };
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        if length > MOST_BYTES {
            return Err(BadLink::Damaged);
        }
        let bytes = decode_start(text, HEADER_BYTES + length + CHECK_BYTES)?;
        let (checked, sum) = bytes.split_at(HEADER_BYTES + length);
        if check(checked) != sum {
            return Err(BadLink::Damaged);
        }
        postcard::from_bytes(&checked[HEADER_BYTES..]).or(Err(BadLink::Newer))
    }
}

fn decode_start(text: &str, bytes: usize) -> Result<Vec<u8>, BadLink> {
    let symbols = text.as_bytes().get(..BASE32_DNSSEC.encode_len(bytes)).ok_or(BadLink::CutOff)?;
    BASE32_DNSSEC.decode(symbols).or(Err(BadLink::Damaged))
}

fn check(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|index| digest[index])
}
