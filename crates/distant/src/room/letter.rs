//! The one letter that a device writes to a room. The order of fields is the format.

use quadrille_engine::Seat;
use serde::{Deserialize, Serialize};

use super::heard::Report;
use super::register::{Presence, Register};
use super::tournament::{Entry, MOST_UNREGISTERED};
use super::{Admission, Heard, Match, Person, Room};
use crate::act::{Log, MOST_ACTS};
use crate::correspondence::RENEWAL_SECONDS;
use crate::keys::{PublicKey, to_bytes};
use crate::letter::MOST_NAME_BYTES;
use crate::{Act, Letter, Postmark, Rejection, Sender};

/// Of letters and links. It is far above a game's, so that neither is read as the other.
pub(super) const VERSION: u8 = 65;
pub(super) const MOST_SCORESHEETS: usize = MOST_UNREGISTERED + 6;
pub(super) const MOST_DECLINED: usize = 8;
/// Past this many authors, only members are listened to.
const MOST_HEARD: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Contents {
    pub(super) stance: Stance,
    pub(super) scoresheets: Vec<Scoresheet>,
    /// Only in the organiser's.
    pub(super) register: Option<Register>,
}

/// What someone asks of the room.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stance {
    /// Counts its changes. It comes first, so the later stance is the greater.
    pub(super) edition: u32,
    /// Empty unless they ask to come in. Only the register's names are shown.
    pub(super) name: String,
    pub(super) has_left: bool,
    /// The friendly that they offer, or have just accepted.
    pub(super) wants: Option<Match>,
    pub(super) declined: Vec<Match>,
}

/// One player's account of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Scoresheet {
    pub(super) id: Match,
    pub(super) log: Log,
    /// The opponent's log, as the player holds it.
    pub(super) quoted: Log,
}

impl Stance {
    /// Takes in another copy. Leaving is for good, since the results of rounds may rest on it.
    pub(super) fn take(&mut self, other: Self) {
        let has_left = self.has_left || other.has_left;
        if other > *self {
            *self = other;
        }
        self.has_left = has_left;
    }

    pub(super) fn is_sound(&self, author: Person) -> bool {
        self.wants.is_none_or(|id| id.is_friendly() && id.rival_of(author).is_some())
    }
}

impl Scoresheet {
    pub(super) fn blank(id: Match) -> Self {
        Self { id, log: Log::default(), quoted: Log::default() }
    }

    /// A log only grows. Where it has forked, the later letter stands.
    pub(super) fn replaces(&self, held: &Self, is_later: bool) -> bool {
        match (self.log.includes(&held.log), held.log.includes(&self.log)) {
            (true, false) => true,
            (false, true) => false,
            (true, true) | (false, false) => is_later && self != held,
        }
    }

    /// Whether what it quotes of the opponent agrees with the opponent's own account.
    pub(super) fn bears_out(&self, rival: &Self) -> bool {
        rival.log.includes(&self.quoted) || self.quoted.includes(&rival.log)
    }

    /// A room's game is played once, and to its end.
    fn is_sound(&self, author: Person) -> bool {
        let is_barred = |act: &Act| matches!(act, Act::Rematch | Act::RematchOf(_) | Act::Close);
        self.id.rival_of(author).is_some() && !self.log.entries.iter().any(|it| is_barred(&it.act))
    }
}

impl Contents {
    fn read(plain: &[u8]) -> Result<Self, Rejection> {
        let contents: Self = match plain.split_first() {
            Some((&VERSION, rest)) => postcard::from_bytes(rest).or(Err(Rejection::Illegal))?,
            Some((&version, _)) if version > VERSION => return Err(Rejection::Newer),
            _ => return Err(Rejection::Illegal),
        };
        let is_too_large = contents.stance.name.len() > MOST_NAME_BYTES
            || contents.stance.declined.len() > MOST_DECLINED
            || contents.scoresheets.len() > MOST_SCORESHEETS
            || contents.scoresheets.iter().any(|sheet| sheet.log.len() > MOST_ACTS);
        if is_too_large { Err(Rejection::TooLarge) } else { Ok(contents) }
    }
}

impl Sender for Room {
    fn postmark(&self) -> Postmark {
        Postmark {
            topic: self.invitation.topic(),
            author: self.key.public,
            stamp: self.stamp,
            has_letter: self.has_letter(),
            is_sent: self.is_sent(),
        }
    }

    fn letter(&self) -> Option<Letter> {
        let plain = to_bytes(&(VERSION, self.has_letter().then(|| self.contents())?));
        Letter::seal(&self.invitation, &self.key, self.stamp, &plain)
    }
}

impl Room {
    fn has_letter(&self) -> bool {
        self.stamp > 0 && !self.has_news
    }

    pub(super) fn contents(&self) -> Contents {
        let scoresheets = self.games.iter().map(|(id, game)| {
            let seat = id.seat_of(self.you()).unwrap_or(Seat::First);
            let [log, quoted] = [seat, seat.other()].map(|seat| game.accounts[seat].log.clone());
            Scoresheet { id: *id, log, quoted }
        });
        Contents {
            stance: self.stance.clone(),
            scoresheets: scoresheets.collect(),
            register: self.register.as_ref().filter(|_| self.is_organiser()).cloned(),
        }
    }

    /// Makes all that has happened one letter, given the time in seconds since 1970.
    pub fn stamp(&mut self, now: u32) {
        let is_stale = now.saturating_sub(self.stamp) > RENEWAL_SECONDS;
        if self.has_news || (is_stale && self.admission() == Admission::In) {
            self.restamp(now.max(self.stamp.saturating_add(1)));
        }
    }

    /// The same, for when a wrong clock gave the last letter a stamp that no relay holds.
    pub(crate) fn lower_stamp(&mut self, stamp: u32) {
        self.sent_stamp = 0;
        self.restamp(stamp);
    }

    /// A game is sent when the letter that first holds its news is, which its clock needs to know.
    fn restamp(&mut self, stamp: u32) {
        (self.stamp, self.has_news) = (stamp, false);
        for (_, game) in self.games.iter_mut().filter(|(_, game)| !game.is_sent()) {
            game.lower_stamp(stamp);
        }
    }

    pub(crate) fn note_sent(&mut self, stamp: u32) {
        self.sent_stamp = self.sent_stamp.max(stamp);
        self.games.iter_mut().for_each(|(_, game)| game.note_sent(stamp));
    }

    /// A letter that is rejected changes nothing, and nor does one that has been heard before.
    pub fn receive(&mut self, letter: &Letter, heard: &mut Heard) -> Result<(), Rejection> {
        let contents = Contents::read(&letter.unseal(&self.invitation)?)?;
        self.merge(letter.author, letter.stamp, contents, heard)?;
        self.catch_up(heard);
        Ok(())
    }

    pub(super) fn merge(
        &mut self,
        author: PublicKey,
        stamp: u32,
        contents: Contents,
        heard: &mut Heard,
    ) -> Result<(), Rejection> {
        self.check(author, &contents, heard)?;
        if author == self.key.public {
            // It may have been heard as another's, before a private link was opened here.
            heard.reports.remove(&self.you());
            self.take_own(stamp, contents);
            return Ok(());
        }
        let Contents { stance, scoresheets, register } = contents;
        self.take_register(register);
        let report = Report { stamp, stance, scoresheets };
        heard.take(Person::of(&author), report, self.invitation, |id| self.is_pending(id));
        Ok(())
    }

    fn check(&self, author: PublicKey, said: &Contents, heard: &Heard) -> Result<(), Rejection> {
        let (person, is_organiser) = (Person::of(&author), author == self.invitation.inviter);
        if said.register.is_some() != is_organiser {
            return Err(Rejection::Forged);
        }
        let is_sound = said.stance.is_sound(person)
            && said.scoresheets.iter().all(|sheet| sheet.is_sound(person))
            && said.register.as_ref().is_none_or(Register::is_sound);
        let is_welcome = match self.register.as_ref().and_then(|it| it.member(person)) {
            _ if is_organiser || author == self.key.public => true,
            Some(member) => member.presence != Presence::Removed,
            None => heard.reports.len() < MOST_HEARD || heard.reports.contains_key(&person),
        };
        match (is_sound, is_welcome) {
            (false, _) => Err(Rejection::Illegal),
            (true, false) => Err(Rejection::Stranger),
            (true, true) => Ok(()),
        }
    }

    pub(super) fn take_register(&mut self, register: Option<Register>) {
        let is_later =
            |new: &Register| self.register.as_ref().is_none_or(|held| new.outranks(held));
        if let Some(register) = register.filter(is_later) {
            self.register = Some(register);
        }
    }

    /// Whether the register still awaits a game's result.
    pub(super) fn is_pending(&self, id: Match) -> bool {
        self.register.as_ref().map_or(!id.is_friendly(), |it| it.entry(id) == Entry::Pending)
    }

    /// A letter from this player's other tab or device.
    fn take_own(&mut self, stamp: u32, theirs: Contents) {
        let before = self.contents();
        self.stance.take(theirs.stance.clone());
        self.take_register(theirs.register.clone());
        for sheet in &theirs.scoresheets {
            if stamp > self.stamp || self.is_pending(sheet.id) {
                self.sit_down(sheet.id);
            }
            self.take_own_scoresheet(stamp, sheet);
        }
        // Relays hold whichever letter has the later stamp, and that must say all that is known.
        let held = if stamp >= self.stamp { &theirs } else { &before };
        let known = self.contents();
        let is_lacking =
            |sheet: &Scoresheet| match held.scoresheets.iter().find(|held| held.id == sheet.id) {
                Some(held) => !held.log.includes(&sheet.log),
                None => sheet.log.len() > 0 && self.is_pending(sheet.id),
            };
        self.has_news |= (&known.stance, &known.register) != (&held.stance, &held.register)
            || known.scoresheets.iter().any(is_lacking);
        self.stamp = self.stamp.max(stamp);
    }
}
