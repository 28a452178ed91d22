//! What a round of 40 costs a relay, and how long it takes through one that limits their address.
//!
//! Forty devices run the site's own rooms and couriers, with signed letters, against a model of one
//! relay, in simulated time. Each player takes 1 to 3 seconds over a random move. The limited relay
//! takes 60 events in any 60 seconds from all of them together, and refuses the rest.
//!
//! Arguments: a game that hides nothing (default tic-tac-toe), and a number of seeds (default 10).

use std::collections::{BTreeMap, VecDeque};

use quadrille_distant::room::{CAPACITY, Heard, Request, Room, System};
use quadrille_distant::{Command, Courier, Order, SeatKey};
use quadrille_engine::Variant;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// A frame takes this long to come back from the relay.
const STEP_MS: u64 = 250;
const START_SECONDS: u32 = 1_800_000_000;

struct Device {
    room: Room,
    heard: Heard,
    courier: Courier,
    /// When the player will have thought of a move.
    moves_at: Option<u64>,
}

#[derive(Default)]
struct Relay {
    events_a_minute: Option<usize>,
    taken_at: VecDeque<u64>,
    stored: BTreeMap<String, Value>,
    /// By device and id.
    subscriptions: BTreeMap<(usize, String), Value>,
    outbox: Vec<(usize, String)>,
    cost: Cost,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    taken: usize,
    refused: usize,
    bytes_up: usize,
    bytes_down: usize,
    seconds: f64,
}

fn matches(filter: &Value, event: &Value) -> bool {
    filter["kinds"][0] == event["kind"] && filter["#d"][0] == event["tags"][0][1]
}

impl Relay {
    fn say(&mut self, device: usize, frame: &Value) {
        let text = frame.to_string();
        self.cost.bytes_down += text.len();
        self.outbox.push((device, text));
    }

    fn hear(&mut self, device: usize, text: &str, now: u64) {
        self.cost.bytes_up += text.len();
        let frame: Value = serde_json::from_str(text).unwrap();
        let id = frame[1].as_str().unwrap_or_default().to_owned();
        if frame[0] == "EVENT" {
            self.take(device, &frame[1], now);
        } else if frame[0] == "REQ" {
            for event in self.stored.clone().values().filter(|event| matches(&frame[2], event)) {
                self.say(device, &json!(["EVENT", id, event]));
            }
            self.say(device, &json!(["EOSE", id]));
            self.subscriptions.insert((device, id), frame[2].clone());
        } else {
            self.subscriptions.remove(&(device, id));
        }
    }

    fn take(&mut self, device: usize, event: &Value, now: u64) {
        self.taken_at.retain(|&then| now < then + 60_000);
        if self.events_a_minute.is_some_and(|most| self.taken_at.len() >= most) {
            self.cost.refused += 1;
            return self.say(device, &json!(["OK", event["id"], false, "rate-limited: slow down"]));
        }
        self.cost.taken += 1;
        self.taken_at.push_back(now);
        self.stored.insert(event["pubkey"].to_string(), event.clone());
        self.say(device, &json!(["OK", event["id"], true, ""]));
        for ((reader, id), filter) in self.subscriptions.clone() {
            if matches(&filter, event) {
                self.say(reader, &json!(["EVENT", id, event]));
            }
        }
    }
}

struct School {
    chance: Xoshiro256PlusPlus,
    devices: Vec<Device>,
    relay: Relay,
    now: u64,
}

impl School {
    fn step(&mut self) {
        self.now += STEP_MS;
        for (index, text) in std::mem::take(&mut self.relay.outbox) {
            let Device { room, heard, courier, .. } = &mut self.devices[index];
            if let Some(news) = courier.hear(0, &text, self.now) {
                courier.deliver_to_room(news, room, heard).unwrap();
            }
        }
        for (index, Device { room, heard, courier, .. }) in self.devices.iter_mut().enumerate() {
            courier.tend_room(room, heard, START_SECONDS + (self.now / 1000) as u32, self.now);
            for (_, order) in courier.orders(std::slice::from_ref(room), self.now) {
                match order {
                    Order::Open => courier.note_opened(0),
                    Order::Send(text) => self.relay.hear(index, &text, self.now),
                    Order::Close => unreachable!("this relay always answers"),
                }
            }
        }
    }

    /// Only the first game of each, so that the next round adds nothing to the count.
    fn play_first_round(&mut self) {
        for Device { room, heard, moves_at, .. } in &mut self.devices {
            let Some(game) = room.own_games().next() else { continue };
            let (invitation, round) = (game.invitation(), game.series().round);
            if !round.awaits(game.seat().unwrap()) {
                continue;
            }
            let due = *moves_at.get_or_insert(self.now + self.chance.random_range(1000..=3000));
            if self.now >= due {
                let moves = round.record().expect("the game hides nothing").legal_moves();
                let command = Command::Play(vec![*moves.choose(&mut self.chance).unwrap()]);
                room.change_game(invitation, heard, |game| game.run(command)).unwrap().unwrap();
                *moves_at = None;
            }
        }
    }

    fn is_round_over(&self) -> bool {
        self.devices.iter().all(|Device { room, heard, .. }| {
            room.is_sent() && room.overview(heard).tournament.is_some_and(|it| it.rounds.len() > 1)
        })
    }
}

/// From `Start tournament` until every device has the second round, and nothing more to send.
fn round(rules: Variant, events_a_minute: Option<usize>, seed: u64) -> Cost {
    let key = |number: usize| SeatKey::new([number as u8 + 1; 32]).unwrap();
    let organiser = Room::organise(key(0), rules, None, "Teacher").unwrap();
    let pupils = (1..CAPACITY).map(|number| {
        let mut room = Room::visit(organiser.invitation(), key(number));
        room.run(Request::Join(format!("Pupil {number}")), &Heard::default()).unwrap();
        room
    });
    let device =
        |room| Device { room, heard: Heard::default(), courier: Courier::new(1), moves_at: None };
    let mut school = School {
        chance: Xoshiro256PlusPlus::seed_from_u64(seed),
        devices: [organiser.clone()].into_iter().chain(pupils).map(device).collect(),
        relay: Relay::default(),
        now: 0,
    };
    (0..40).for_each(|_| school.step());

    let (began, relay) = (school.now, &mut school.relay);
    (relay.events_a_minute, relay.taken_at, relay.cost) =
        (events_a_minute, VecDeque::new(), Cost::default());
    let Device { room, heard, .. } = &mut school.devices[0];
    room.run(Request::Start { system: System::Swiss, organiser_plays: true }, heard).unwrap();
    while !school.is_round_over() {
        school.play_first_round();
        school.step();
    }
    Cost { seconds: (school.now - began) as f64 / 1000.0, ..school.relay.cost }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let game = arguments.next().unwrap_or_else(|| "tic-tac-toe".to_owned());
    let rules = Variant::from_full_name(&game).expect("the first argument names a game");
    let seeds: u64 = arguments.next().map_or(10, |seeds| seeds.parse().expect("a number of seeds"));
    for (relay, limit) in [("no limit", None), ("60 events a minute", Some(60))] {
        let costs = Vec::from_iter((0..seeds).map(|seed| round(rules, limit, seed)));
        let report = |what: &str, figure: fn(&Cost) -> f64| {
            let count = costs.len() as f64;
            let mean = costs.iter().map(figure).sum::<f64>() / count;
            let squares: f64 = costs.iter().map(|cost| (figure(cost) - mean).powi(2)).sum();
            println!("  {what}: {mean:.1} ± {:.1}", (squares / (count - 1.0) / count).sqrt());
        };
        println!("A round of {CAPACITY} at {game}, {relay}, mean of {seeds}");
        report("events taken", |cost| cost.taken as f64);
        report("events refused", |cost| cost.refused as f64);
        report("KB sent by all", |cost| cost.bytes_up as f64 / 1000.0);
        report("KB received by each", |cost| cost.bytes_down as f64 / 1000.0 / CAPACITY as f64);
        report("seconds", |cost| cost.seconds);
    }
}
