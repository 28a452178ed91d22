//! A seat's signing key, and everything that is derived from a secret.

use hkdf::Hkdf;
use k256::schnorr::signature::hazmat::{PrehashSigner, PrehashVerifier};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

pub(crate) type PublicKey = [u8; 32];
/// In halves, since serde handles arrays of up to 32 items.
pub(crate) type SignatureBytes = [[u8; 32]; 2];

/// What lets a device act for a seat. Each game has its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatKey {
    secret: [u8; 32],
    pub(crate) public: PublicKey,
}

impl SeatKey {
    /// `None` for about one in 2¹²⁸ random inputs.
    pub fn new(secret: [u8; 32]) -> Option<Self> {
        let public = SigningKey::from_slice(&secret).ok()?.verifying_key().to_bytes().into();
        Some(Self { secret, public })
    }

    /// For one of a room's games. It cannot sign, and its salts and seals are no other game's.
    pub(crate) fn stand_in(&self, public: PublicKey, game: &[u8]) -> Self {
        Self { secret: self.derive("game", game), public }
    }

    pub(crate) fn is_sound(&self) -> bool {
        Self::new(self.secret).as_ref() == Some(self)
    }

    pub(crate) fn sign(&self, digest: &[u8; 32]) -> Option<SignatureBytes> {
        let key = SigningKey::from_slice(&self.secret).ok()?;
        let bytes = key.sign_prehash(digest).ok()?.to_bytes();
        Some([*bytes.first_chunk()?, *bytes.last_chunk()?])
    }

    pub(crate) fn derive<const N: usize>(&self, purpose: &str, subject: &[u8]) -> [u8; N] {
        derive(&self.secret, purpose, subject)
    }
}

pub(crate) fn is_signed(author: &PublicKey, digest: &[u8; 32], signature: &SignatureBytes) -> bool {
    let verified = VerifyingKey::from_slice(author).and_then(|key| {
        key.verify_prehash(digest, &Signature::from_slice(signature.as_flattened())?)
    });
    verified.is_ok()
}

/// Bytes that only a holder of the secret can work out, and that say nothing of it.
pub(crate) fn derive<const N: usize>(secret: &[u8], purpose: &str, subject: &[u8]) -> [u8; N] {
    let mut derived = [0; N];
    Hkdf::<Sha256>::new(Some(b"quadrille"), secret)
        .expand_multi_info(&[purpose.as_bytes(), b":", subject], &mut derived)
        .expect("every key is far shorter than HKDF's limit");
    derived
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("these values hold nothing that postcard cannot")
}
