//! Whole tournaments over a network that loses, doubles and delays, among people who come late,
//! leave, reload and vanish. Letters go unsigned here, and a device catches up once a second.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use quadrille_engine::battleship::{Fleet, GRID};
use quadrille_engine::{Seat, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::letter::Contents;
use super::{Admission, CAPACITY, Cause, Heard, Match, Progress, Request, Room, Score, System};
use crate::keys::PublicKey;
use crate::{Command, Correspondence, Play, Rejection, SeatKey};

const START: u32 = 1_800_000_000;
const NAMES: [&str; 4] = ["Ann", "Bo", "ann", "Чжан"];

type Mail = Rc<(PublicKey, u32, Contents)>;

struct Device {
    room: Room,
    heard: Heard,
    /// Each with the second at which it arrives.
    inbox: Vec<(u32, Mail)>,
    /// It neither hears nor acts until then.
    back_at: u32,
    /// Its person has gone on to another device, and left this one running.
    is_unattended: bool,
}

struct World {
    chance: Xoshiro256PlusPlus,
    devices: Vec<Device>,
    relay: BTreeMap<PublicKey, Mail>,
    /// What each game came to at its own board.
    played: BTreeMap<Match, Score>,
    now: u32,
    is_rough: bool,
    seed: u64,
}

impl Device {
    fn new(room: Room, back_at: u32) -> Self {
        Self { room, heard: Heard::default(), inbox: Vec::new(), back_at, is_unattended: false }
    }
}

impl World {
    fn happens(&mut self, one_in: u32) -> bool {
        self.is_rough && self.chance.random_ratio(1, one_in)
    }

    /// As after a lost connection.
    fn list(&mut self, index: usize) {
        self.devices[index].inbox.extend(self.relay.values().map(|mail| (self.now, mail.clone())));
    }

    fn hear(&mut self, index: usize) {
        let Device { room, heard, inbox, .. } = &mut self.devices[index];
        let mut due = Vec::from_iter(inbox.extract_if(.., |(at, _)| *at <= self.now));
        due.shuffle(&mut self.chance);
        for (_, mail) in &due {
            let (author, stamp, contents) = &**mail;
            let verdict = room.merge(*author, *stamp, contents.clone(), heard);
            assert!(matches!(verdict, Ok(()) | Err(Rejection::Stranger)), "seed {}", self.seed);
            if *author == room.key.public {
                room.note_sent(*stamp);
            }
        }
        if !due.is_empty() {
            room.catch_up(heard);
        }
    }

    /// It goes again until the relay has served it back.
    fn post(&mut self, index: usize) {
        let room = &mut self.devices[index].room;
        // Every other device's clock is ten minutes ahead.
        room.stamp(START + self.now + 600 * (index as u32 % 2));
        if room.is_sent() {
            return;
        }
        let mail = Rc::new((room.key.public, room.stamp, room.contents()));
        if self.happens(5) {
            return;
        }
        if let Some(held) = self.relay.get(&mail.0).filter(|held| held.1 >= mail.1) {
            return self.devices[index].inbox.push((self.now, held.clone()));
        }
        self.relay.insert(mail.0, mail.clone());
        for to in 0..self.devices.len() {
            let copies = if self.happens(8) { 0 } else { 1 + usize::from(self.happens(10)) };
            for _ in 0..copies {
                let delay = if self.happens(8) { self.chance.random_range(1..40) } else { 0 };
                if self.devices[to].back_at <= self.now {
                    self.devices[to].inbox.push((self.now + delay, mail.clone()));
                }
            }
        }
    }

    fn ask(&mut self, index: usize, request: Request) {
        let Device { room, heard, .. } = &mut self.devices[index];
        let _ = room.run(request, heard);
    }

    fn play(&mut self, index: usize) {
        let Device { room, heard, .. } = &mut self.devices[index];
        let Some((id, game)) = room.games.last() else { return };
        let (id, invitation) = (*id, game.invitation);
        if let Some(command) = turn(game, &mut self.chance) {
            let _ = room.change_game(invitation, heard, |game| game.run(command));
        }
        let score = room.own_game(id).and_then(|game| Score::of(id, &game.series()));
        self.played.extend(score.map(|score| (id, score)));
    }

    fn attend(&mut self, index: usize) {
        let other = self.devices.choose(&mut self.chance).unwrap().room.you();
        match self.devices[index].room.admission() {
            Admission::Open | Admission::Unheard => {
                self.ask(index, Request::Join(NAMES[index % NAMES.len()].to_owned()));
            }
            Admission::In if self.happens(3000) => self.ask(index, Request::Leave),
            Admission::In if self.now < 12 && self.happens(3) => {
                self.ask(index, Request::Play(other))
            }
            Admission::In => self.play(index),
            Admission::Waiting
            | Admission::Full
            | Admission::DoorClosed
            | Admission::Left
            | Admission::Removed => {}
        }
        if self.happens(300) {
            self.devices[index].heard = Heard::default();
            self.list(index);
        } else if !self.devices[index].room.is_organiser() && self.happens(2500) {
            self.devices[index].back_at = u32::MAX;
        } else if self.happens(400) {
            self.devices[index].back_at = self.now + self.chance.random_range(1..90);
        }
    }

    /// The organiser starts the tournament, and now and then sees to a game that someone has deserted.
    fn organise(&mut self, index: usize, system: System) {
        let Device { room, heard, .. } = &self.devices[index];
        let (Some(tournament), Some(register)) = (room.tournament(heard), &room.register) else {
            let organiser_plays = self.devices.len() < 4 || self.chance.random();
            return self.ask(index, Request::Start { system, organiser_plays });
        };
        let vanished = self.devices.iter().filter(|it| it.back_at == u32::MAX && !it.is_unattended);
        let vanished = Vec::from_iter(vanished.map(|device| device.room.you()));
        let mut open = tournament.matches_in(tournament.rounds.len().saturating_sub(1), register);
        let deserted = open.find_map(|(id, verdict)| {
            let seat = vanished.iter().find_map(|&person| id.seat_of(person))?;
            verdict.is_none().then_some((id, seat))
        });
        drop(open);
        if let Some((id, seat)) = deserted {
            let (settle, remove) = (Score::Won(seat.other()), id.players[seat as usize]);
            let requests = [Request::Settle(id, settle), Request::Remove(remove)];
            let request = requests.choose(&mut self.chance).unwrap().clone();
            self.ask(index, request);
        }
    }

    /// `organiser` is the device that the organiser is at.
    fn tick(&mut self, organiser: usize, system: Option<System>) {
        self.now += 1;
        for index in 0..self.devices.len() {
            let back_at = self.devices[index].back_at;
            if back_at > self.now {
                continue;
            }
            if back_at == self.now || self.happens(12) {
                self.list(index);
            }
            self.hear(index);
            let Device { room, heard, is_unattended, .. } = &mut self.devices[index];
            room.preside(heard, START + self.now + 600 * (index as u32 % 2));
            if let Some(system) = system.filter(|_| !*is_unattended) {
                self.attend(index);
                if index == organiser && self.now > 15 && self.now.is_multiple_of(4) {
                    self.organise(index, system);
                }
            }
            self.post(index);
        }
    }

    fn progress(&self, index: usize) -> Option<Progress> {
        self.devices[index].room.overview(&self.devices[index].heard).tournament
    }
}

fn turn(game: &Correspondence, chance: &mut Xoshiro256PlusPlus) -> Option<Command> {
    let (seat, round) = (game.seat()?, game.series().round);
    Some(match &round.play {
        _ if !round.awaits(seat) => return None,
        Play::Battle(battle) if !battle.has_committed(seat) => {
            Command::Hide(Fleet::random(chance.random(), battle.rules().touching))
        }
        _ if round.moves() > 0 && chance.random_ratio(1, 30) => Command::Resign,
        Play::Open(record) => Command::Play(vec![*record.legal_moves().choose(chance)?]),
        Play::Battle(battle) => {
            let chart = battle.chart(seat.other());
            let mut untried =
                Vec::from_iter(GRID.cells().filter(|&it| chart.report_at(it).is_none()));
            Command::Play(untried.partial_shuffle(chance, battle.turn_length()).0.to_vec())
        }
    })
}

/// Gives the number of games that were played out.
fn simulate(seed: u64, keys: &[SeatKey]) -> usize {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (people, rules) = match seed % 20 {
        0 => (keys.len(), "tic-tac-toe"),
        1..5 => (chance.random_range(13..=CAPACITY), "tic-tac-toe"),
        5 => (chance.random_range(2..7), "battleship apart salvo"),
        6 => (chance.random_range(2..9), "four-in-a-row"),
        _ => (chance.random_range(2..13), "tic-tac-toe"),
    };
    let system = if chance.random_ratio(1, 4) { System::Swiss } else { System::suiting(people) };
    let rules = Variant::from_full_name(rules).unwrap();
    let room = Room::organise(keys[0].clone(), rules, None, "Teacher").unwrap();
    let mut devices = vec![Device::new(room.clone(), 1)];
    for (key, number) in keys[1..people].iter().zip(1..) {
        let is_late = number > 1 && chance.random_ratio(1, 12);
        let comes_at = chance.random_range(1..if is_late { 100 } else { 6 });
        devices.push(Device::new(Room::visit(room.invitation, key.clone()), comes_at));
    }
    let (relay, played) = Default::default();
    let mut world = World { chance, devices, relay, played, now: 0, is_rough: true, seed };

    let (mut organiser, upset_at) = (0, world.chance.random_range(25..90));
    let is_deserted = seed % 7 == 3;
    loop {
        world.tick(organiser, Some(system));
        if world.now == upset_at && is_deserted {
            world.devices[organiser].back_at = u32::MAX;
        } else if world.now == upset_at && seed.is_multiple_of(3) {
            world.devices.push(Device::new(world.devices[organiser].room.clone(), world.now + 1));
            (world.devices[organiser].is_unattended, organiser) = (true, people);
        } else if world.now == upset_at && seed % 7 == 4 {
            // The relay loses everything, and those who are still there fill it again.
            world.relay.clear();
            world.devices.iter_mut().for_each(|device| device.room.sent_stamp = 0);
        }
        let register = world.devices[organiser].room.register.as_ref().unwrap();
        let is_over = match &register.tournament {
            Some(tournament) => tournament.is_over,
            // The only other player vanished at the door.
            None => world.now > 400,
        };
        if is_over || (is_deserted && world.now > upset_at + 150) {
            break;
        }
        assert!(world.now < 20_000, "seed {seed} is stuck");
    }

    world.is_rough = false;
    let online = (0..world.devices.len()).filter(|&it| world.devices[it].back_at < u32::MAX);
    let online = Vec::from_iter(online);
    online.iter().for_each(|&index| world.devices[index].back_at = world.now + 1);
    (0..50).for_each(|_| world.tick(organiser, None));
    let Some(&first) = online.first() else { return 0 };
    let progress = world.progress(first);
    for &index in &online {
        assert_eq!(world.progress(index), progress, "seed {seed}");
        assert!(world.devices[index].room.is_sent(), "seed {seed}: the letters never stop");
    }
    progress.map_or(0, |progress| check(&progress, &world))
}

fn check(progress: &Progress, World { played, seed, .. }: &World) -> usize {
    let (mut pairs, mut played_out) = (BTreeSet::new(), 0);
    for round in &progress.rounds {
        let seated = BTreeSet::from_iter(round.iter().flat_map(|fixture| fixture.id.players));
        assert!(seated.len() == 2 * round.len() && seated.len() <= CAPACITY, "seed {seed}");
        for fixture in round {
            let is_new = pairs.insert(BTreeSet::from(fixture.id.players));
            assert!(is_new || progress.system == System::Swiss, "seed {seed}");
            if let Some(verdict) = fixture.verdict.filter(|it| it.cause == Cause::Played) {
                let at_board = played.get(&fixture.id);
                assert!(at_board.is_none_or(|&score| score == verdict.score), "seed {seed}");
                played_out += usize::from(at_board.is_some());
            }
        }
    }
    let wins = progress.rounds.iter().flatten().filter_map(|fixture| fixture.verdict);
    let wins = wins.filter(|it| Seat::BOTH.map(Score::Won).contains(&it.score)).count();
    assert_eq!(progress.standings.iter().map(|row| row.won).sum::<usize>(), wins, "seed {seed}");
    played_out
}

fn simulate_all(seeds: Range<u64>) {
    // Two more than fit.
    let keys = Vec::from_iter((1..=42).map(|byte| SeatKey::new([byte; 32]).unwrap()));
    let tournaments = seeds.clone().count();
    let games: usize = seeds.map(|seed| simulate(seed, &keys)).sum();
    println!("{tournaments} tournaments, with {games} games played out");
    assert!(games > 20 * tournaments);
}

#[test]
fn every_device_ends_with_the_same_standings() {
    simulate_all(0..20);
}

#[test]
#[ignore = "scripts/check rooms"]
fn and_so_it_does_in_a_thousand_tournaments() {
    simulate_all(0..1000);
}
