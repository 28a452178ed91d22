//! Rooms, by signed letters. Whole tournaments over a bad network are in the simulation.

mod door;
mod friendlies;
mod keeping;
mod tournaments;
mod trust;

use quadrille_distant::room::{
    Denial, Heard, Match, Overview, Person, Progress, Request, Room, Score, System,
};
use quadrille_distant::{Command, Correspondence, Letter, Sender};
use quadrille_engine::Variant;
use quadrille_table::TimeControl;

use crate::support::{NOW, cells, key};

/// The first is the organiser's.
struct Class {
    devices: Vec<(Room, Heard)>,
    /// Their letters neither come nor go.
    away: Vec<usize>,
    seconds: u32,
    /// The latest of each device's letters that the others have had.
    sent: Vec<Option<Letter>>,
}

impl Class {
    fn new(rules: &str, names: &[&str]) -> Self {
        Self::timed(rules, None, names)
    }

    fn timed(rules: &str, clock: Option<TimeControl>, names: &[&str]) -> Self {
        let rules = Variant::from_full_name(rules).unwrap();
        let room = Room::organise(key(1), rules, clock, names[0]).unwrap();
        let mut class = Self { devices: Vec::new(), away: Vec::new(), seconds: NOW, sent: vec![] };
        class.add(room);
        for name in &names[1..] {
            let visitor = class.visitor();
            class.ask(visitor, Request::Join((*name).to_owned())).unwrap();
        }
        class.talk();
        class
    }

    fn playing(rules: &str, names: &[&str]) -> Self {
        let mut class = Self::new(rules, names);
        class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: true });
        class
    }

    fn add(&mut self, room: Room) -> usize {
        self.devices.push((room, Heard::default()));
        self.sent.push(None);
        self.devices.len() - 1
    }

    /// Opens the link, and has heard nothing yet.
    fn visitor(&mut self) -> usize {
        self.add(Room::visit(self.room(0).invitation(), key(self.devices.len() as u8 + 1)))
    }

    fn room(&self, device: usize) -> &Room {
        &self.devices[device].0
    }

    fn person(&self, device: usize) -> Person {
        self.room(device).you()
    }

    fn device_of(&self, person: Person) -> usize {
        (0..self.devices.len()).find(|&device| self.person(device) == person).unwrap()
    }

    fn view(&self, device: usize) -> Overview {
        self.room(device).overview(&self.devices[device].1)
    }

    fn progress(&self, device: usize) -> Progress {
        self.view(device).tournament.unwrap()
    }

    fn names(&self, device: usize) -> Vec<String> {
        self.view(device).people.into_iter().map(|attendee| attendee.name).collect()
    }

    fn points(&self, device: usize) -> Vec<(String, u32)> {
        self.progress(device).standings.into_iter().map(|row| (row.name, row.half_points)).collect()
    }

    fn game(&self, device: usize) -> Option<Match> {
        self.view(device).own_game().map(|fixture| fixture.id)
    }

    fn ask(&mut self, device: usize, request: Request) -> Result<(), Denial> {
        let (room, heard) = &mut self.devices[device];
        room.run(request, heard)
    }

    fn tell(&mut self, device: usize, request: Request) {
        self.ask(device, request).unwrap();
        self.talk();
    }

    fn change<R>(&mut self, device: usize, change: impl FnOnce(&mut Correspondence) -> R) -> R {
        let id = self.game(device).unwrap();
        let (room, heard) = &mut self.devices[device];
        room.change_game(room.own_game(id).unwrap().invitation(), heard, change).unwrap()
    }

    fn run(&mut self, device: usize, command: Command) {
        self.change(device, |game| game.run(command)).unwrap();
        self.talk();
    }

    /// The players move in turn.
    fn play(&mut self, id: Match, moves: &str) {
        for (cell, &person) in moves.split(' ').zip(id.players.iter().cycle()) {
            self.run(self.device_of(person), Command::Play(cells(cell)));
        }
    }

    fn letter(&mut self, device: usize) -> Option<Letter> {
        self.seconds += 5;
        self.devices[device].0.stamp(self.seconds);
        self.room(device).letter()
    }

    /// Gives how many letters it took until nobody had more to say.
    fn talk(&mut self) -> usize {
        let here = Vec::from_iter((0..self.devices.len()).filter(|it| !self.away.contains(it)));
        let mut letters = 0;
        loop {
            let before = letters;
            for &from in &here {
                let (room, heard) = &mut self.devices[from];
                room.preside(heard, self.seconds + 5);
                room.stamp(self.seconds + 5);
                let stamp = room.last_written();
                let is_new = stamp == Some(self.seconds + 5) || self.sent[from].is_none();
                self.seconds += 5;
                let Some(letter) = is_new.then(|| room.letter()).flatten() else { continue };
                for &to in here.iter().filter(|&&to| to != from) {
                    let (room, heard) = &mut self.devices[to];
                    let _ = room.receive(&letter, heard);
                }
                (self.sent[from], letters) = (Some(letter), letters + 1);
            }
            if letters == before {
                return letters;
            }
        }
    }

    /// The device hears all that a relay would list.
    fn connect(&mut self, device: usize) {
        self.away.retain(|&away| away != device);
        let (room, heard) = &mut self.devices[device];
        self.sent.iter().flatten().for_each(|letter| _ = room.receive(letter, heard));
        self.talk();
    }

    /// The organiser settles every game, round after round, and tells nobody.
    fn settle_all(&mut self, score: impl Fn(Match) -> Score) -> Progress {
        while let Some(id) = self.view(0).under_way().next().map(|fixture| fixture.id) {
            self.ask(0, Request::Settle(id, score(id))).unwrap();
        }
        self.progress(0)
    }

    /// Only the organiser hears them come, which spares a great many signatures.
    fn crowd(people: usize) -> Self {
        let mut class = Self::new("tic-tac-toe", &["Teacher"]);
        (1..people).for_each(|_| class.let_in());
        class
    }

    fn let_in(&mut self) {
        let visitor = self.visitor();
        self.ask(visitor, Request::Join(format!("P{visitor}"))).unwrap();
        let letter = self.letter(visitor).unwrap();
        let (room, heard) = &mut self.devices[0];
        room.receive(&letter, heard).unwrap();
        room.preside(heard, self.seconds);
        self.away.push(visitor);
    }
}

const FIRST_WINS: &str = "A1 A2 B1 B2 C1";
