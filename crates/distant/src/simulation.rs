//! Whole series between devices that act at once, over a network that loses, doubles and delays.
//! Letters go unsigned here, so that ten thousand games take seconds.

mod clocks;
mod couriers;
mod relay;

use quadrille_engine::battleship::{Fleet, GRID};
use quadrille_engine::{Seat, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::keys::PublicKey;
use crate::letter::Contents;
use crate::{Command, Correspondence, Greeting, Play, Rejection, SeatKey, Series};

const GAMES: u64 = 10_000;
/// Each with its share of the games. Long games are fewer.
const RULES: [(&str, u64); 11] = [
    ("tic-tac-toe", 1000),
    ("misere", 300),
    ("mnk-4-4-3", 400),
    ("dots-2-2", 170),
    ("four-in-a-row", 60),
    ("ultimate", 26),
    ("gomoku-swap2", 8),
    ("renju", 4),
    ("battleship", 1),
    ("battleship hit-again", 1),
    ("battleship apart salvo", 30),
];

struct Network {
    chance: Xoshiro256PlusPlus,
    devices: Vec<Correspondence>,
    in_flight: Vec<(usize, PublicKey, u32, Contents)>,
    now: u32,
    seed: u64,
}

impl Network {
    fn post(&mut self, from: usize) {
        let device = &mut self.devices[from];
        // Every other device's clock is an hour ahead.
        device.stamp(self.now + 3600 * (from as u32 % 2));
        let Some(contents) = device.contents() else { return };
        let (author, stamp) = (device.key.public, device.stamp);
        self.in_flight
            .extend((0..self.devices.len()).map(|to| (to, author, stamp, contents.clone())));
    }

    fn deliver(&mut self, index: usize) {
        let (to, author, stamp, contents) = self.in_flight.swap_remove(index);
        let device = &mut self.devices[to];
        let is_player = device.seat().is_some() && device.is_guest_named;
        let verdict = device.merge(author, stamp, contents);
        assert!(
            !is_player || verdict != Err(Rejection::Illegal),
            "seed {}: an honest letter was refused",
            self.seed
        );
        if device.has_news {
            self.post(to);
        }
    }

    /// What a player does besides playing: joining, freeing the other seat, and looking.
    fn attend(&mut self, device: usize) {
        // Two browsers of the inviter could each give the seat to a different guest.
        let inviters = self.devices.iter().filter(|it| it.seat() == Some(Seat::First)).count();
        let device = &mut self.devices[device];
        match self.chance.random_range(0..20) {
            0 if inviters == 1 && device.may_free_seat() => device.run(Command::FreeSeat).unwrap(),
            1..5 => device.join(""),
            5 => device.note_seen(),
            6 => device.send_receipt(),
            _ => {}
        }
    }

    fn step(&mut self) {
        self.now += self.chance.random_range(0..2);
        let device = self.chance.random_range(0..self.devices.len());
        self.attend(device);
        if self.devices[device].invitation.clock.is_some() {
            self.keep_time(device);
        }
        let now = self.moment(device);
        if let Some(command) = command(&self.devices[device], &mut self.chance)
            && self.devices[device].run_at(command, now).is_ok()
        {
            self.post(device);
        } else if self.chance.random_ratio(1, 4) {
            self.post(device);
        }
        while !self.in_flight.is_empty() && self.chance.random_ratio(3, 4) {
            let index = self.chance.random_range(0..self.in_flight.len());
            match self.chance.random_range(0..10) {
                0..3 => drop(self.in_flight.swap_remove(index)),
                3 => self.in_flight.push(self.in_flight[index].clone()),
                _ => self.deliver(index),
            }
        }
    }

    /// Everyone connects once more, and what is still on its way arrives, in any order.
    fn settle(&mut self) {
        for _ in 0..2 {
            (0..self.devices.len()).for_each(|device| self.post(device));
            for deliveries in 0.. {
                assert!(deliveries < 5_000, "the letters never stop");
                if self.in_flight.is_empty() {
                    break;
                }
                let index = self.chance.random_range(0..self.in_flight.len());
                self.deliver(index);
            }
        }
    }
}

fn command(device: &Correspondence, chance: &mut Xoshiro256PlusPlus) -> Option<Command> {
    let (seat, series) = (device.seat()?, device.series());
    let is_short = series.round.rules.size().area() < 20;
    Some(match (chance.random_range(0..if is_short { 100 } else { 1500 }), &series.round.play) {
        _ if series.round.is_over() => rematch(&series, chance),
        (0, _) => Command::Resign,
        (1..10, _) => Command::AskUndo,
        (10..25, _) => Command::AllowUndo,
        (25..30, _) => Command::DeclineUndo,
        (30, _) => Command::Greet(Greeting::Oops),
        _ if !series.round.awaits(seat) => return None,
        (_, Play::Open(record)) => Command::Play(vec![*record.legal_moves().choose(chance)?]),
        (_, Play::Battle(battle)) if !battle.has_committed(seat) => {
            Command::Hide(Fleet::random(chance.random(), battle.rules().touching))
        }
        (_, Play::Battle(battle)) => {
            let chart = battle.chart(seat.other());
            let mut untried: Vec<_> =
                GRID.cells().filter(|&cell| chart.report_at(cell).is_none()).collect();
            Command::Play(untried.partial_shuffle(chance, battle.turn_length()).0.to_vec())
        }
    })
}

fn rematch(series: &Series, chance: &mut Xoshiro256PlusPlus) -> Command {
    let other = |name| Command::Rematch(Variant::from_full_name(name).unwrap());
    match chance.random_range(0..200) {
        0 => other("battleship salvo"),
        1..30 => other("misere"),
        30..60 => Command::WithdrawRematch,
        60..90 => Command::DeclineRematch,
        _ => Command::Rematch(series.round.offer.map_or(series.round.rules, |offer| offer.rules)),
    }
}

fn simulate(seed: u64, invite: impl Fn(Seat) -> Correspondence, keys: &[SeatKey; 3]) -> Series {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let inviter = invite(Seat::BOTH[chance.random_range(0..2)]);
    let guests = &keys[1..if chance.random_ratio(1, 4) { 3 } else { 2 }];
    let guests = guests.iter().map(|key| Correspondence::accept(inviter.invitation, key.clone()));
    let devices = [inviter.clone()].into_iter().chain(guests).collect();
    let mut network = Network { chance, devices, in_flight: Vec::new(), now: 1_800_000_000, seed };
    let (rounds, mut moves_seat) =
        (1 + usize::from(seed.is_multiple_of(8)), seed.is_multiple_of(3));
    for steps in 0.. {
        assert!(steps < 50_000, "seed {seed} is stuck");
        let series = network.devices[0].series();
        if series.rounds().filter(|round| round.is_over()).count() >= rounds {
            break;
        }
        // One seat goes on from two browsers at once.
        let device = &network.devices[network.chance.random_range(0..2)];
        if moves_seat && device.is_guest_named && device.seat().is_some() {
            network.devices.push(device.clone());
            moves_seat = false;
        }
        network.step();
    }
    network.settle();

    let series = network.devices[0].series();
    for device in &network.devices {
        assert_eq!(device.guest, network.devices[0].guest, "seed {seed}");
        assert_eq!(device.series(), series, "seed {seed}");
        assert_eq!(device.freed, network.devices[0].freed, "seed {seed}");
    }
    assert_eq!(series.broke_rules.0, [false; 2], "seed {seed}");
    for battle in series.rounds().filter_map(|round| round.battle()) {
        assert_eq!(Seat::BOTH.map(|seat| battle.lie(seat)), [None; 2], "seed {seed}");
    }
    series
}

#[test]
fn every_device_ends_with_the_same_games() {
    let keys = [1, 2, 3].map(|byte| SeatKey::new([byte; 32]).unwrap());
    let shares = RULES.iter().flat_map(|&(name, share)| (0..share).map(move |_| name));
    let usual = quadrille_engine::GameId::ALL.iter().map(|game| game.default_variant());
    let games = usual.chain(shares.cycle().map(|name| Variant::from_full_name(name).unwrap()));
    let (mut played_out, mut battles_checked) = (0, 0);
    for (seed, game) in (0..GAMES).zip(games) {
        let invite = |opener| Correspondence::invite(keys[0].clone(), game, opener);
        let series = simulate(seed, invite, &keys);
        let round = series.rounds().next().unwrap();
        let Some(game) = round.transcript(None).filter(|game| game.resigned.is_none()) else {
            continue;
        };
        played_out += usize::from(game.outcome().is_some());
        if let Some(battle) = round.battle() {
            // The engine's own rules, given both fleets, agree with the blind ones.
            let winner = [battle.opener(), battle.opener().other()]
                [game.outcome().unwrap().winner().unwrap() as usize];
            assert_eq!(round.outcome().unwrap().winner(), Some(winner), "seed {seed}");
            assert_eq!(game.record.moves_by(Seat::First), round.moves_by(battle.opener()));
            battles_checked += 1;
        }
    }
    assert!(played_out > 5_000 && battles_checked > 100, "{played_out} and {battles_checked}");
}
