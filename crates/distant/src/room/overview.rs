//! A room as one device sees it. Nothing here is stored: it all follows from the letters.

use quadrille_engine::BySeat;

use super::pairing::planned_rounds;
use super::register::{Presence, Register};
use super::standings::standings;
use super::{Cause, Heard, Match, Person, Room, Row, System, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub you: Person,
    pub admission: Admission,
    pub is_organiser: bool,
    pub is_door_closed: bool,
    /// Those who are here, in order of coming. The first is the organiser.
    pub people: Vec<Attendee>,
    /// The latest.
    pub tournament: Option<Progress>,
    /// Those under way, and some that have just ended.
    pub friendlies: Vec<Fixture>,
    /// The friendlies that others offer this player.
    pub offers: Vec<Fixture>,
    /// The one that this player offers, and whether it has been declined.
    pub own_offer: Option<(Fixture, bool)>,
}

/// How this device's player stands with the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Admission {
    /// Nothing has come from the organiser yet.
    Unheard,
    Open,
    Full,
    DoorClosed,
    /// They have asked, and the organiser's device has yet to let them in.
    Waiting,
    In,
    Left,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attendee {
    pub person: Person,
    pub name: String,
    /// They have no game to finish.
    pub is_free: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub id: Match,
    pub names: BySeat<String>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub system: System,
    /// Those that have begun.
    pub rounds: Vec<Vec<Fixture>>,
    pub planned_rounds: usize,
    pub is_over: bool,
    pub standings: Vec<Row>,
}

impl Overview {
    /// The tournament's games, the latest first, and then the friendlies.
    pub fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        let rounds = self.tournament.iter().flat_map(|progress| progress.rounds.iter().rev());
        rounds.flatten().chain(&self.friendlies)
    }

    pub fn under_way(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures().filter(|fixture| fixture.verdict.is_none())
    }

    /// The game that this player should be at.
    pub fn own_game(&self) -> Option<&Fixture> {
        self.under_way().find(|fixture| fixture.id.seat_of(self.you).is_some())
    }

    pub fn is_free(&self, person: Person) -> bool {
        self.people.iter().any(|attendee| attendee.person == person && attendee.is_free)
    }
}

impl Room {
    pub fn admission(&self) -> Admission {
        let register = self.register.as_ref();
        match register.and_then(|register| register.member(self.you())).map(|it| it.presence) {
            Some(Presence::Removed) => Admission::Removed,
            _ if self.stance.has_left => Admission::Left,
            Some(Presence::Left) => Admission::Left,
            Some(Presence::Here) => Admission::In,
            None if register.is_some_and(|it| it.is_door_closed) => Admission::DoorClosed,
            None if register.is_some_and(Register::is_full) => Admission::Full,
            None if !self.stance.name.is_empty() => Admission::Waiting,
            None if register.is_some() => Admission::Open,
            None => Admission::Unheard,
        }
    }

    pub fn overview(&self, heard: &Heard) -> Overview {
        let mut overview = Overview {
            you: self.you(),
            admission: self.admission(),
            is_organiser: self.is_organiser(),
            is_door_closed: self.register.as_ref().is_some_and(|it| it.is_door_closed),
            people: Vec::new(),
            tournament: self.progress(heard),
            friendlies: self.friendlies(heard),
            offers: Vec::new(),
            own_offer: None,
        };
        let busy = Vec::from_iter(overview.under_way().flat_map(|fixture| fixture.id.players));
        let members = self.register.iter().flat_map(|register| &register.members);
        for member in members.filter(|member| self.is_here(member.person, heard)) {
            let (person, name) = (member.person, member.name.clone());
            overview.people.push(Attendee { person, name, is_free: !busy.contains(&person) });
        }

        let is_open = |id: &Match| {
            id.seat_of(self.you()).is_some()
                && id.players.iter().all(|&person| overview.is_free(person))
                && self.own_game(*id).is_none()
        };
        let offers = heard.reports.values().filter_map(|report| report.stance.wants);
        let offers = offers.filter(|id| is_open(id) && !self.stance.declined.contains(id));
        let offers = offers.map(|id| self.fixture(id, None)).collect();
        let own_offer = self.stance.wants.filter(is_open).map(|id| {
            let rival = id.rival_of(self.you()).and_then(|rival| heard.stance(rival));
            (self.fixture(id, None), rival.is_some_and(|stance| stance.declined.contains(&id)))
        });
        Overview { offers, own_offer, ..overview }
    }

    fn fixture(&self, id: Match, verdict: Option<Verdict>) -> Fixture {
        Fixture { id, names: self.names(id), verdict }
    }

    fn progress(&self, heard: &Heard) -> Option<Progress> {
        let (tournament, register) = (self.tournament(heard)?, self.register.as_ref()?);
        let round = |round| {
            let games = tournament.matches_in(round, register);
            games.map(|(id, verdict)| self.fixture(id, verdict)).collect()
        };
        let entrants = register.entrants(tournament.organiser_plays);
        Some(Progress {
            system: tournament.system,
            rounds: (0..tournament.rounds.len()).map(round).collect(),
            planned_rounds: planned_rounds(&tournament, &entrants),
            is_over: tournament.is_over,
            standings: standings(&tournament, register),
        })
    }

    /// A friendly stands only while both its players say so.
    fn friendlies(&self, heard: &Heard) -> Vec<Fixture> {
        let told = heard.reports.values().flat_map(|report| &report.scoresheets);
        let mut ids = Vec::from_iter(told.map(|it| it.id).chain(self.games.iter().map(|it| it.0)));
        let agrees = |person, id| match person == self.you() {
            true => self.own_game(id).is_some(),
            // After a reload, a player's own game must not wait for the relays.
            false if heard.stance(person).is_none() => self.own_game(id).is_some(),
            false => heard.agrees(person, id),
        };
        ids.retain(|&id| id.is_friendly() && id.players.iter().all(|&person| agrees(person, id)));
        ids.sort_unstable();
        ids.dedup();
        let fixtures = ids.into_iter().map(|id| self.fixture(id, self.judge(id, heard)));
        let is_between_members = |it: &Fixture| it.names.0.iter().all(|name| !name.is_empty());
        let is_forfeit = |it: &Fixture| it.verdict.is_some_and(|it| it.cause == Cause::Forfeit);
        fixtures.filter(|fixture| is_between_members(fixture) && !is_forfeit(fixture)).collect()
    }
}
