//! A relay in memory, with the manners that real ones have been seen to have.

use std::collections::{BTreeMap, VecDeque};

use serde_json::{Value, json};

use crate::letter::FORMER_KIND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// Like all but the lax, it refuses an event that is over 900 seconds ahead.
    Plain,
    Lax,
    /// It does not pass an event back to the socket that sent it.
    Echoless,
    Down,
    /// It says that it has taken each event.
    Withholding,
    /// It passes events on, but stores none.
    Forgetful,
    SignIn,
    /// It ends each subscription as soon as it has listed it.
    Dismissive,
    WebOfTrust,
}

impl Manner {
    pub(super) const FIT: [Self; 3] = [Self::Plain, Self::Lax, Self::Echoless];
    pub(super) const UNFIT: [Self; 6] = [
        Self::Down,
        Self::Withholding,
        Self::Forgetful,
        Self::SignIn,
        Self::Dismissive,
        Self::WebOfTrust,
    ];
}

pub(super) enum Signal {
    Opened,
    Text(String),
    Closed,
}

#[derive(Default)]
pub(super) struct Socket {
    /// Nothing passes either way, and neither end is told.
    pub(super) is_dead: bool,
    signals: VecDeque<Signal>,
    subscriptions: BTreeMap<String, Value>,
}

impl Socket {
    fn say(&mut self, frame: &Value) {
        self.signals.push_back(Signal::Text(frame.to_string()));
    }
}

pub(super) struct Relay {
    pub(super) manner: Manner,
    /// By device.
    pub(super) sockets: BTreeMap<usize, Socket>,
    /// By author, since there is one game.
    pub(super) stored: BTreeMap<String, Value>,
    pub(super) connections: usize,
    pub(super) events: usize,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let allows = |field: &str, value| filter[field].as_array().is_none_or(|it| it.contains(value));
    allows("kinds", &event["kind"])
        && allows("ids", &event["id"])
        && allows("#d", &event["tags"][0][1])
}

impl Relay {
    pub(super) fn new(manner: Manner) -> Self {
        Self {
            manner,
            sockets: BTreeMap::new(),
            stored: BTreeMap::new(),
            connections: 0,
            events: 0,
        }
    }

    pub(super) fn open(&mut self, device: usize) {
        let signal = if self.manner == Manner::Down { Signal::Closed } else { Signal::Opened };
        self.sockets.insert(device, Socket { signals: [signal].into(), ..Socket::default() });
        self.connections += 1;
    }

    pub(super) fn next_signal(&mut self, device: usize) -> Option<Signal> {
        self.live_socket(device)?.signals.pop_front()
    }

    fn live_socket(&mut self, device: usize) -> Option<&mut Socket> {
        self.sockets.get_mut(&device).filter(|socket| !socket.is_dead)
    }

    pub(super) fn hear(&mut self, device: usize, text: &str, seconds: u32) {
        let frame: Value = serde_json::from_str(text).unwrap();
        let Some(socket) = self.live_socket(device) else { return };
        let replies = match frame[0].as_str().unwrap() {
            "REQ" => self.subscribe(device, frame[1].as_str().unwrap(), &frame[2]),
            "EVENT" => {
                let refusal = self.take(device, &frame[1], seconds).err();
                vec![json!(["OK", frame[1]["id"], refusal.is_none(), refusal.unwrap_or_default()])]
            }
            _ => return drop(socket.subscriptions.remove(frame[1].as_str().unwrap())),
        };
        replies.iter().for_each(|reply| self.sockets.get_mut(&device).unwrap().say(reply));
    }

    fn subscribe(&mut self, device: usize, id: &str, filter: &Value) -> Vec<Value> {
        if self.manner == Manner::SignIn || filter["kinds"] == json!([FORMER_KIND]) {
            return vec![json!(["CLOSED", id, "ERROR: auth-required: for the author only"])];
        }
        let listed = self.stored.values().filter(|event| matches(filter, event));
        let mut replies: Vec<_> = listed.map(|event| json!(["EVENT", id, event])).collect();
        replies.push(json!(["EOSE", id]));
        if self.manner == Manner::Dismissive {
            replies.push(json!(["CLOSED", id, "error: shutting down"]));
        } else {
            let subscriptions = &mut self.sockets.get_mut(&device).unwrap().subscriptions;
            subscriptions.insert(id.to_owned(), filter.clone());
            assert!(subscriptions.len() <= 4, "subscriptions are left open");
        }
        replies
    }

    fn take(&mut self, device: usize, event: &Value, seconds: u32) -> Result<(), &'static str> {
        self.events += 1;
        let stamp = |event: &Value| event["created_at"].as_u64().unwrap();
        let author = event["pubkey"].as_str().unwrap().to_owned();
        let is_outdone = self.stored.get(&author).is_some_and(|held| stamp(held) >= stamp(event));
        match self.manner {
            Manner::Withholding | Manner::Dismissive => return Ok(()),
            Manner::WebOfTrust => {
                return Err("Policy violated and pubkey is not in our web of trust.");
            }
            Manner::SignIn | Manner::Down => return Err("auth-required: who are you?"),
            Manner::Plain | Manner::Echoless if stamp(event) > u64::from(seconds) + 900 => {
                return Err("invalid: created_at too late");
            }
            _ if is_outdone => return Err("replaced: have newer event"),
            Manner::Plain | Manner::Lax | Manner::Echoless => {
                self.stored.insert(author, event.clone());
            }
            Manner::Forgetful => {}
        }
        for (&reader, socket) in &mut self.sockets {
            for (id, filter) in socket.subscriptions.clone() {
                if matches(&filter, event) && (reader != device || self.manner != Manner::Echoless)
                {
                    socket.say(&json!(["EVENT", id, event]));
                }
            }
        }
        Ok(())
    }
}
