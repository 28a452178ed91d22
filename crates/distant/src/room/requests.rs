//! What people can do in a room, and what the organiser's device does by itself.

use quadrille_table::tidy_name;

use super::letter::MOST_DECLINED;
use super::register::{Presence, Register};
use super::tournament::Tournament;
use super::{Admission, Heard, Match, Occasion, Person, Room, Score, System};

/// The organiser's device lets this many seconds' arrivals share a letter.
const GATHERING_SECONDS: u32 = 2;
/// A person's decision counts as this many revisions, to outrank their other device's chores.
const DECISION: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Join(String),
    Leave,
    /// Offers someone a friendly, or accepts theirs.
    Play(Person),
    Withdraw,
    Decline(Match),
    // The rest are the organiser's.
    Start {
        system: System,
        organiser_plays: bool,
    },
    End,
    Settle(Match, Score),
    Remove(Person),
    CloseDoor(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Nameless,
    TooFew,
    /// It is not this person's to ask, or things have moved on.
    NotNow,
}

fn require(condition: bool) -> Result<(), Denial> {
    condition.then_some(()).ok_or(Denial::NotNow)
}

impl Room {
    /// A request that is denied changes nothing.
    pub fn run(&mut self, request: Request, heard: &Heard) -> Result<(), Denial> {
        match request {
            Request::Join(typed) => {
                require(matches!(self.admission(), Admission::Unheard | Admission::Open))?;
                let name = Some(tidy_name(&typed)).filter(|name| !name.is_empty());
                let name = name.ok_or(Denial::Nameless)?;
                self.restate(|stance| stance.name = name);
            }
            Request::Leave => {
                require(self.takes_part() && !self.is_organiser())?;
                self.restate(|stance| (stance.has_left, stance.wants) = (true, None));
            }
            Request::Play(rival) => {
                let id = self.friendly_with(rival, heard)?;
                self.restate(|stance| stance.wants = Some(id));
            }
            Request::Withdraw => {
                require(self.stance.wants.is_some())?;
                self.restate(|stance| stance.wants = None);
            }
            Request::Decline(id) => {
                require(self.overview(heard).offers.iter().any(|offer| offer.id == id))?;
                self.restate(|stance| {
                    stance.declined.insert(0, id);
                    stance.declined.truncate(MOST_DECLINED);
                });
            }
            Request::Start { system, organiser_plays } => {
                self.decide(heard, |register| register.start(system, organiser_plays))?;
            }
            Request::End => self.decide(heard, |register| {
                let running = register.tournament.as_mut().filter(|it| !it.is_over);
                running.map(Tournament::end).ok_or(Denial::NotNow)
            })?,
            Request::Settle(id, score) => self.decide(heard, |register| {
                let mut tournament = register.tournament.take().ok_or(Denial::NotNow)?;
                require(tournament.settle(id, score, register))?;
                register.tournament = Some(tournament);
                Ok(())
            })?,
            Request::Remove(person) => {
                require(person != self.you() && self.is_here(person, heard))?;
                self.decide(heard, |register| {
                    register.see_off(person, Presence::Removed);
                    Ok(())
                })?;
            }
            Request::CloseDoor(is_closed) => self.decide(heard, |register| {
                register.is_door_closed = is_closed;
                Ok(())
            })?,
        }
        self.catch_up(heard);
        Ok(())
    }

    /// The game that they have offered, or else a new one. The two take turns at starting.
    fn friendly_with(&self, rival: Person, heard: &Heard) -> Result<Match, Denial> {
        let (you, overview) = (self.you(), self.overview(heard));
        require(you != rival && overview.is_free(you) && overview.is_free(rival))?;
        let mut offers = overview.offers.iter().map(|offer| offer.id);
        let has_started = self.games.last().is_some_and(|(id, _)| id.players == [you, rival]);
        // Either may have made their last game, so its number must pass the other's count too.
        let theirs = heard.stance(rival).map_or(0, |stance| stance.edition);
        Ok(offers.find(|id| id.rival_of(you) == Some(rival)).unwrap_or(Match {
            players: if has_started { [rival, you] } else { [you, rival] },
            occasion: Occasion::Friendly(self.stance.edition.wrapping_add(theirs)),
        }))
    }

    /// The register with all that has been played written in, so that no change can undo that.
    fn updated_register(&self, heard: &Heard) -> Option<Register> {
        let register = self.register.as_ref().filter(|_| self.is_organiser())?;
        let (members, tournament) = (register.members.clone(), self.tournament(heard));
        Some(Register { members, tournament, ..*register })
    }

    fn decide(
        &mut self,
        heard: &Heard,
        change: impl FnOnce(&mut Register) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        let mut register = self.updated_register(heard).ok_or(Denial::NotNow)?;
        register.see_off_leavers(heard);
        change(&mut register)?;
        self.publish(register, DECISION, heard);
        Ok(())
    }

    fn publish(&mut self, register: Register, revisions: u32, heard: &Heard) {
        let revision = register.revision.saturating_add(revisions);
        self.register = Some(Register { revision, ..register });
        // A forfeit or a settled game may have ended the round.
        self.register = self.updated_register(heard);
        self.has_news = true;
    }

    /// The organiser's chores: letting people in, seeing them off, and writing down each round.
    /// A result alone waits for the next of those, since everyone can replay it.
    pub fn preside(&mut self, heard: &Heard, seconds: u32) {
        let may_write = self.stamp.abs_diff(seconds) >= GATHERING_SECONDS;
        let Some(mut register) = may_write.then(|| self.updated_register(heard)).flatten() else {
            return;
        };
        register.see_off_leavers(heard);
        let mut knocking = Vec::from_iter(&heard.reports);
        knocking.retain(|(person, it)| !it.stance.has_left && register.member(**person).is_none());
        knocking.sort_by_key(|(_, report)| report.stamp);
        for (&person, report) in knocking {
            register.admit(person, &report.stance.name);
        }
        let stage = |it: &Register| it.tournament.as_ref().map(|it| (it.rounds.len(), it.is_over));
        let is_news =
            |held: &Register| held.members != register.members || stage(held) != stage(&register);
        if self.register.as_ref().is_some_and(is_news) {
            self.publish(register, 1, heard);
            self.catch_up(heard);
        }
    }
}

impl Register {
    fn see_off_leavers(&mut self, heard: &Heard) {
        for (&person, _) in heard.reports.iter().filter(|(_, report)| report.stance.has_left) {
            self.see_off(person, Presence::Left);
        }
    }

    fn start(&mut self, system: System, organiser_plays: bool) -> Result<(), Denial> {
        require(self.tournament.as_ref().is_none_or(|earlier| earlier.is_over))?;
        let founders = self.entrants(organiser_plays);
        if founders.len() < 2 {
            return Err(Denial::TooFew);
        }
        self.tournament = Some(Tournament {
            number: self.tournament.as_ref().map_or(0, |earlier| earlier.number.saturating_add(1)),
            system,
            organiser_plays,
            founders,
            rounds: Vec::new(),
            is_over: false,
        });
        Ok(())
    }
}
