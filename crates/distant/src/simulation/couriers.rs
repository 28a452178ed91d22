//! Signed letters, carried by couriers through relays that misbehave, between devices whose sockets
//! die, whose clocks go wrong and whose storage fills.

use data_encoding::HEXLOWER;
use quadrille_engine::{Seat, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::command;
use super::relay::{Manner, Relay, Signal};
use crate::{Command, Correspondence, Courier, Finding, Grounds, Order, Reach, SeatKey, Trial};

const SERIES: u64 = 200;
const ROUND_MS: u64 = 500;
const START_SECONDS: u32 = 1_800_000_000;
const INVITER: usize = 0;
const GUEST: usize = 1;

struct Device {
    game: Correspondence,
    /// What a reload would find.
    saved: Correspondence,
    is_full: bool,
    seconds_ahead: u32,
    courier: Courier,
}

impl Device {
    fn new(game: Correspondence, relays: usize) -> Self {
        let courier = Courier::new(relays);
        Self { saved: game.clone(), game, is_full: false, seconds_ahead: 0, courier }
    }

    /// What the page's post office does.
    fn work(&mut self, seconds: u32, now: u64) -> Vec<(usize, Order)> {
        let seconds = seconds + self.seconds_ahead;
        if !self.is_full {
            self.saved.clone_from(&self.game);
        }
        if self.saved == self.game && self.courier.is_stamp_due(&self.game, seconds, now) {
            self.courier.stamp(&mut self.game, seconds);
        }
        self.courier.orders(std::slice::from_ref(&self.game), now)
    }

    fn hear(&mut self, relay: usize, signal: Signal, now: u64) {
        match signal {
            Signal::Opened => self.courier.note_opened(relay),
            Signal::Closed => self.courier.note_closed(relay, now),
            Signal::Text(text) => {
                if let Some(news) = self.courier.hear(relay, &text, now) {
                    self.courier.deliver(news, &mut self.game).unwrap();
                }
            }
        }
    }
}

struct World {
    chance: Xoshiro256PlusPlus,
    relays: Vec<Relay>,
    devices: Vec<Device>,
    now: u64,
    seed: u64,
}

fn key(byte: u8) -> SeatKey {
    SeatKey::new([byte; 32]).unwrap()
}

impl World {
    fn new(seed: u64, rules: &str, manners: &[Manner]) -> Self {
        let rules = Variant::from_full_name(rules).unwrap();
        let inviter = Correspondence::invite(key(1), rules, Seat::First);
        let guest = Correspondence::accept(inviter.invitation, key(2));
        Self {
            chance: Xoshiro256PlusPlus::seed_from_u64(seed),
            relays: manners.iter().copied().map(Relay::new).collect(),
            devices: [inviter, guest].map(|game| Device::new(game, manners.len())).into(),
            now: 0,
            seed,
        }
    }

    fn seconds(&self) -> u32 {
        START_SECONDS + (self.now / 1000) as u32
    }

    fn work(&mut self, device: usize) {
        let seconds = self.seconds();
        for (relay, order) in self.devices[device].work(seconds, self.now) {
            obey(&mut self.relays[relay], device, order, seconds);
        }
    }

    fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 1000 / ROUND_MS {
            self.now += ROUND_MS;
            for device in 0..self.devices.len() {
                self.work(device);
                for relay in 0..self.relays.len() {
                    while let Some(signal) = self.relays[relay].next_signal(device) {
                        self.devices[device].hear(relay, signal, self.now);
                        self.work(device);
                    }
                }
            }
            self.check_promises();
        }
    }

    fn check_promises(&self) {
        for Device { game, .. } in self.devices.iter().filter(|device| device.game.is_sent()) {
            let author = HEXLOWER.encode(&game.key.public);
            let held = self.relays.iter().filter_map(|relay| relay.stored.get(&author));
            let latest = held.filter_map(|event| event["created_at"].as_u64()).max();
            assert!(latest >= Some(game.stamp.into()), "seed {}: it was not sent", self.seed);
        }
        let heard = &self.devices[INVITER].game.accounts[Seat::Second].log;
        let saved = &self.devices[GUEST].saved.accounts[Seat::Second].log;
        assert!(saved.includes(heard), "seed {}: what was sent was not saved", self.seed);
    }

    fn kill_sockets(&mut self, device: usize) {
        let sockets = self.relays.iter_mut().filter_map(|relay| relay.sockets.get_mut(&device));
        sockets.for_each(|socket| socket.is_dead = true);
    }

    fn make_trouble(&mut self) {
        let index = self.chance.random_range(0..self.devices.len());
        let device = &mut self.devices[index];
        match self.chance.random_range(0..40) {
            0 => self.kill_sockets(index),
            1 => {
                (device.game, device.courier) =
                    (device.saved.clone(), Courier::new(self.relays.len()));
                self.relays.iter_mut().for_each(|relay| drop(relay.sockets.remove(&index)));
            }
            2 => device.courier.start_over(),
            3 => device.is_full = true,
            4 => device.seconds_ahead = 86_400,
            5..9 => (device.is_full, device.seconds_ahead) = (false, 0),
            _ => {
                if let Some(command) = command(&device.game, &mut self.chance) {
                    let _ = device.game.run(command);
                }
            }
        }
    }

    fn reaches(&self) -> Vec<Reach> {
        self.devices.iter().map(|device| device.courier.reach()).collect()
    }

    fn events(&self) -> usize {
        self.relays.iter().map(|relay| relay.events).sum()
    }
}

fn obey(relay: &mut Relay, device: usize, order: Order, seconds: u32) {
    match order {
        Order::Open => relay.open(device),
        Order::Send(text) => relay.hear(device, &text, seconds),
        Order::Close => drop(relay.sockets.remove(&device)),
    }
}

fn simulate(seed: u64) {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let mut manners = vec![*Manner::FIT.choose(&mut chance).unwrap()];
    let others = [&Manner::FIT[..], &Manner::UNFIT].concat();
    manners.extend((0..seed % 4).map(|_| *others.choose(&mut chance).unwrap()));
    manners.shuffle(&mut chance);
    let rules = if seed.is_multiple_of(5) { "battleship apart salvo" } else { "tic-tac-toe" };
    let mut world = World::new(seed, rules, &manners);
    world.wait(5);
    if seed.is_multiple_of(3) {
        // The inviter goes on from two browsers.
        world.devices.push(Device::new(world.devices[INVITER].game.clone(), manners.len()));
    }
    for _ in 0..120 {
        world.make_trouble();
        world.wait(1);
    }

    for device in &mut world.devices {
        (device.is_full, device.seconds_ahead) = (false, 0);
    }
    world.wait(70);
    for Device { game, courier, .. } in &world.devices {
        assert_eq!(game.series(), world.devices[INVITER].game.series(), "seed {seed}");
        assert!(game.is_sent() && courier.reach() == Reach::Reached, "seed {seed}");
    }

    world.wait(chance.random_range(0..20));
    world.kill_sockets(INVITER);
    world.devices[GUEST].game.run(Command::Close).unwrap();
    world.wait(45);
    assert!(world.devices[INVITER].game.series().closed_by.is_some(), "seed {seed}");
}

#[test]
fn one_fit_relay_brings_every_device_to_the_same_games() {
    (0..SERIES).for_each(simulate);
}

#[test]
fn an_unfit_relay_never_counts_as_reached_and_is_seldom_troubled() {
    for manner in Manner::UNFIT {
        let mut world = World::new(0, "tic-tac-toe", &[manner]);
        world.wait(10);
        for _ in 0..590 {
            assert_eq!(world.reaches(), [Reach::Unreached; 2], "{manner:?}");
            world.wait(1);
        }
        let most_connections = if manner == Manner::Down { 60 } else { 16 };
        assert!(world.relays[0].connections <= most_connections, "{manner:?}");
        assert!(world.events() <= 16, "{manner:?}");
    }
}

#[test]
fn devices_that_wait_keep_their_sockets_and_publish_nothing() {
    let mut world = World::new(0, "tic-tac-toe", &Manner::FIT);
    world.wait(10);
    let events = world.events();
    world.wait(600);
    assert_eq!((world.reaches(), world.events()), (vec![Reach::Reached; 2], events));
    assert!(world.relays.iter().all(|relay| relay.connections == 2));
}

fn finding_of(manner: Manner) -> Finding {
    let (mut relay, mut trial) = (Relay::new(manner), Trial::new(&key(1), START_SECONDS, 0));
    for now in (0..30_000).step_by(100) {
        trial.orders(now).into_iter().for_each(|order| obey(&mut relay, 0, order, START_SECONDS));
        match relay.next_signal(0) {
            Some(Signal::Opened) => trial.note_opened(now),
            Some(Signal::Closed) => trial.note_closed(),
            Some(Signal::Text(text)) => trial.hear(&text, now),
            None => {}
        }
    }
    assert!(relay.sockets.is_empty(), "{manner:?}");
    let finding = trial.finding().unwrap().clone();
    assert!(!matches!(finding, Finding::Works(_)) || relay.connections == 2);
    finding
}

#[test]
fn a_trial_passes_the_fit_relays_and_says_what_is_wrong_with_the_others() {
    assert!(Manner::FIT.into_iter().all(|it| matches!(finding_of(it), Finding::Works(_))));
    assert_eq!(finding_of(Manner::Down), Finding::Unreachable);
    assert_eq!(finding_of(Manner::Withholding), Finding::Withholds);
    assert_eq!(finding_of(Manner::Forgetful), Finding::Withholds);
    assert_eq!(
        finding_of(Manner::Dismissive),
        Finding::WillNotServe(Grounds::Other, "error: shutting down".to_owned())
    );
    assert!(matches!(finding_of(Manner::SignIn), Finding::WillNotTake(Grounds::SignIn, _)));
    assert!(matches!(finding_of(Manner::WebOfTrust), Finding::WillNotTake(Grounds::Unwelcome, _)));
}
