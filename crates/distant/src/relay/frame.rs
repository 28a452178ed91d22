//! What is said to a Nostr relay, and what it says back (NIP-01).

use serde_json::{Value, json};

use crate::letter::{FORMER_KIND, KIND};
use crate::{Letter, Topic};

/// Room for the largest letter, in base64.
const MOST_BYTES: usize = 64_000;
/// These refuse an event only because the relay has it already, or a later one.
const NEEDLESS: [&str; 2] = ["duplicate", "replaced"];

pub(super) enum Frame {
    /// A letter, for the subscription with this id.
    Event(String, Topic, Letter),
    /// A subscription's stored events have all been sent.
    Listed(String),
    /// The relay has ended a subscription, for a reason.
    Unsubscribed(String, String),
    /// The fate of the event with this id: taken, or refused for a reason. Some relays leave out
    /// the id of an event that they refuse.
    Verdict(String, Result<(), String>),
    Notice(String),
}

/// Asks for every letter of these games, now and as they come.
pub(super) fn subscribe(id: &str, topics: &[Topic]) -> String {
    json!(["REQ", id, { "kinds": [KIND], "#d": topics }]).to_string()
}

pub(super) fn ask_for_former(id: &str, topics: &[Topic]) -> String {
    json!(["REQ", id, { "kinds": [FORMER_KIND], "#d": topics }]).to_string()
}

/// The least that a relay must answer. A page cannot send a WebSocket's own ping.
pub(super) fn ask_for_nothing(id: &str) -> String {
    json!(["REQ", id, { "kinds": [KIND], "ids": ["0".repeat(64)], "limit": 1 }]).to_string()
}

pub(super) fn unsubscribe(id: &str) -> String {
    json!(["CLOSE", id]).to_string()
}

pub(super) fn publish(topic: &Topic, letter: &Letter) -> String {
    json!(["EVENT", letter.to_event(topic)]).to_string()
}

/// `None` for anything that is of no use, whatever is wrong with it.
pub(super) fn read(text: &str) -> Option<Frame> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let frame: Value = serde_json::from_str(text).ok()?;
    let words = |index: usize| frame[index].as_str().unwrap_or_default().to_owned();
    Some(match frame[0].as_str()? {
        "EVENT" => {
            let (topic, letter) = Letter::from_event(&frame[2])?;
            Frame::Event(words(1), topic, letter)
        }
        "EOSE" => Frame::Listed(words(1)),
        "CLOSED" => Frame::Unsubscribed(words(1), words(2)),
        "OK" if frame[2] == true || NEEDLESS.iter().any(|word| words(3).starts_with(word)) => {
            Frame::Verdict(words(1), Ok(()))
        }
        "OK" => Frame::Verdict(words(1), Err(words(3))),
        "NOTICE" => Frame::Notice(words(1)),
        _ => return None,
    })
}
