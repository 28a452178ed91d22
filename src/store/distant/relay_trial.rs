//! Gives a relay's trial a socket and a clock.

use leptos::prelude::*;
use quadrille_distant::{Finding, Order, Trial};

use super::post_office::ROUND_MS;
use super::saved_games::fresh_key;
use crate::browser::clock;
use crate::browser::relays::Relays;
use crate::browser::socket::{Socket, SocketEvent};

/// One relay's trial. It starts at once, and stops with the component that began it.
#[derive(Clone, Copy)]
pub struct RelayTrial {
    address: StoredValue<String>,
    trial: StoredValue<Trial>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    finding: RwSignal<Option<Finding>>,
}

impl RelayTrial {
    /// Begins one for each relay.
    pub fn of_all(relays: &Relays) -> Vec<Self> {
        relays.addresses.iter().map(|address| Self::begin(address, relays.seconds_now())).collect()
    }

    fn begin(address: &str, seconds: u32) -> Self {
        let trial = Self {
            address: StoredValue::new(address.to_owned()),
            trial: StoredValue::new(Trial::new(&fresh_key(), seconds, clock::steady())),
            socket: StoredValue::new_local(None),
            finding: RwSignal::new(None),
        };
        clock::every(ROUND_MS, move || trial.work());
        trial.work();
        trial
    }

    pub fn address(self) -> String {
        self.address.get_value()
    }

    /// `None` until it is over.
    pub fn finding(self) -> Option<Finding> {
        self.finding.get()
    }

    fn work(self) {
        let orders = self.trial.write_value().orders(clock::steady());
        for order in orders {
            match order {
                Order::Open => match Socket::open(&self.address(), move |event| self.hear(event)) {
                    Some(socket) => self.socket.set_value(Some(socket)),
                    None => self.trial.write_value().note_closed(),
                },
                Order::Send(text) => self.socket.read_value().iter().for_each(|it| it.send(&text)),
                Order::Close => self.socket.set_value(None),
            }
        }
        let finding = self.trial.read_value().finding().cloned();
        if finding != self.finding.get_untracked() {
            self.finding.set(finding);
        }
    }

    fn hear(self, event: SocketEvent) {
        self.trial.update_value(|trial| match event {
            SocketEvent::Opened => trial.note_opened(clock::steady()),
            SocketEvent::Closed => trial.note_closed(),
            SocketEvent::Text(text) => trial.hear(&text, clock::steady()),
        });
        self.work();
    }
}
