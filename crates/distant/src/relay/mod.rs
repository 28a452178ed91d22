//! Nostr relays. The caller owns the sockets and the clocks: it says what happens, and carries out
//! [`Order`]s. Times are in milliseconds, by a clock that is never set.

mod backoff;
mod clock;
mod connection;
mod courier;
mod frame;
mod grounds;
mod sender;
mod trial;

pub use clock::HostClock;
pub use courier::{Courier, News, Reach};
pub use grounds::Grounds;
pub use sender::{Postmark, Sender};
pub use trial::{Finding, Trial};

/// A relay that takes longer than this to answer is taken to be gone.
const PATIENCE: u64 = 8_000;
/// Some relays serve a letter only a moment after they have taken it.
const SETTLING: u64 = 2_000;

/// What to do with one relay's socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Open,
    Send(String),
    Close,
}
