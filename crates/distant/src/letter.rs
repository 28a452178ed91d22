//! One seat's whole account of a game, encrypted and signed. It is the heart of a Nostr event, and
//! travels in a link as it is.

use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use data_encoding::{BASE64, HEXLOWER};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::act::{Account, Log, MOST_ACTS};
use crate::keys::{PublicKey, SignatureBytes, is_signed, to_bytes};
use crate::seating::MOST_FREED;
use crate::{Invitation, SeatKey, Topic, version_1};

/// An addressable kind, so a relay keeps the latest for each author and topic. No NIP assigns it.
pub(crate) const KIND: u16 = 36427;
/// What earlier releases wrote. It is only read, since relays may now serve it to its author alone.
pub(crate) const FORMER_KIND: u16 = 30078;
const VERSION: u8 = 2;
const LIFETIME_SECONDS: u64 = 6 * 7 * 24 * 60 * 60;
const MOST_BYTES: usize = 45_000;
pub(crate) const MOST_NAME_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub(crate) author: PublicKey,
    /// In seconds since 1970. It orders one author's letters, and is never compared with another's.
    pub(crate) stamp: u32,
    /// A nonce, and then the ciphertext.
    pub(crate) sealed: Vec<u8>,
    pub(crate) signature: SignatureBytes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub(crate) account: Account,
    /// The other seat's log, as the author holds it.
    pub(crate) quoted: Log,
    /// To whom the inviter has given the second seat.
    pub(crate) guest: Option<PublicKey>,
    /// From whom it has taken that seat back, as far as the author knows.
    pub(crate) freed: Vec<PublicKey>,
}

/// Why a letter changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It was not written for this game by the key that it names.
    Forged,
    TooLarge,
    /// A later release wrote it.
    Newer,
    /// Its author holds no seat.
    Stranger,
    Illegal,
}

fn cipher(invitation: &Invitation) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&invitation.derive::<32>("cipher", &[]).into())
}

impl Letter {
    /// `None` if the key has been damaged.
    pub(crate) fn write(
        invitation: &Invitation,
        key: &SeatKey,
        stamp: u32,
        contents: &Contents,
    ) -> Option<Self> {
        Self::seal(invitation, key, stamp, &to_bytes(&(VERSION, contents)))
    }

    /// Encrypts and signs any bytes at all, as a player with another program could.
    pub fn seal(invitation: &Invitation, key: &SeatKey, stamp: u32, plain: &[u8]) -> Option<Self> {
        // A nonce that derives from the text is never used for two texts.
        let nonce: [u8; 12] = key.derive("nonce", plain);
        let sealed = [&nonce[..], &cipher(invitation).encrypt(&nonce.into(), plain).ok()?].concat();
        let unsigned = Self { author: key.public, stamp, sealed, signature: Default::default() };
        Some(Self { signature: key.sign(&unsigned.id(&invitation.topic(), KIND))?, ..unsigned })
    }

    /// The bytes that its author sealed.
    pub(crate) fn unseal(&self, invitation: &Invitation) -> Result<Vec<u8>, Rejection> {
        if self.sealed.len() > MOST_BYTES {
            return Err(Rejection::TooLarge);
        }
        let (nonce, text) = self.sealed.split_first_chunk::<12>().ok_or(Rejection::Forged)?;
        let plain =
            cipher(invitation).decrypt(&(*nonce).into(), text).or(Err(Rejection::Forged))?;
        if self.is_signed(&invitation.topic()) { Ok(plain) } else { Err(Rejection::Forged) }
    }

    pub(crate) fn open(&self, invitation: &Invitation) -> Result<Contents, Rejection> {
        let plain = self.unseal(invitation)?;
        let contents: Contents = match plain.split_first() {
            Some((&VERSION, rest)) => postcard::from_bytes(rest).or(Err(Rejection::Illegal))?,
            Some((1, rest)) => version_1::read_contents(rest).ok_or(Rejection::Illegal)?,
            Some((&version, _)) if version > VERSION => return Err(Rejection::Newer),
            _ => return Err(Rejection::Illegal),
        };
        let Account { log, name, .. } = &contents.account;
        let is_too_large = log.len() > MOST_ACTS
            || name.len() > MOST_NAME_BYTES
            || contents.freed.len() > MOST_FREED;
        if is_too_large { Err(Rejection::TooLarge) } else { Ok(contents) }
    }

    fn tags(&self, topic: &Topic) -> Value {
        json!([
            ["d", topic],
            ["expiration", (u64::from(self.stamp) + LIFETIME_SECONDS).to_string()]
        ])
    }

    /// A link does not say which kind of event its letter was signed as.
    fn is_signed(&self, topic: &Topic) -> bool {
        [KIND, FORMER_KIND]
            .into_iter()
            .any(|kind| is_signed(&self.author, &self.id(topic, kind), &self.signature))
    }

    /// The id of its event, as NIP-01 defines it.
    fn id(&self, topic: &Topic, kind: u16) -> [u8; 32] {
        let (author, content) = (HEXLOWER.encode(&self.author), BASE64.encode(&self.sealed));
        let fields = json!([0, author, self.stamp, kind, self.tags(topic), content]);
        Sha256::digest(fields.to_string()).into()
    }

    pub(crate) fn hex_id(&self, topic: &Topic) -> String {
        HEXLOWER.encode(&self.id(topic, KIND))
    }

    pub(crate) fn to_event(&self, topic: &Topic) -> Value {
        json!({
            "id": self.hex_id(topic),
            "pubkey": HEXLOWER.encode(&self.author),
            "created_at": self.stamp,
            "kind": KIND,
            "tags": self.tags(topic),
            "content": BASE64.encode(&self.sealed),
            "sig": HEXLOWER.encode(self.signature.as_flattened()),
        })
    }

    /// Nothing is checked until the letter is opened.
    pub(crate) fn from_event(event: &Value) -> Option<(Topic, Self)> {
        let hex = |name: &str| HEXLOWER.decode(event[name].as_str()?.as_bytes()).ok();
        let topic_tag = event["tags"].as_array()?.iter().find(|tag| tag[0] == "d")?;
        let signature = hex("sig").filter(|bytes| bytes.len() == 64)?;
        let letter = Self {
            author: hex("pubkey")?.try_into().ok()?,
            stamp: event["created_at"].as_u64()?.try_into().ok()?,
            sealed: BASE64.decode(event["content"].as_str()?.as_bytes()).ok()?,
            signature: [*signature.first_chunk()?, *signature.last_chunk()?],
        };
        Some((Topic::deserialize(&topic_tag[1]).ok()?, letter))
    }
}
