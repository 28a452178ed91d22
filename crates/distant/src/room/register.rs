//! What only the organiser writes. The order of variants and fields is the format.

use quadrille_table::{Profile, tidy_name};
use serde::{Deserialize, Serialize};

use super::tournament::Tournament;
use super::{CAPACITY, Person};
use crate::keys::to_bytes;
use crate::letter::MOST_NAME_BYTES;

/// With those who have gone. It keeps the organiser's letter within what relays take.
const MOST_EVER: usize = 160;

/// Someone's place in the list of members.
pub(super) type Number = u8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Register {
    pub(super) revision: u32,
    /// In order of coming, so the organiser is the first. It only ever grows.
    pub(super) members: Vec<Member>,
    pub(super) is_door_closed: bool,
    /// The latest.
    pub(super) tournament: Option<Tournament>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) person: Person,
    /// No other member has it.
    pub(super) name: String,
    pub(super) presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Presence {
    Here,
    Left,
    Removed,
}

impl Register {
    /// Where two of the organiser's devices have written at once, every device prefers the same.
    pub(super) fn outranks(&self, other: &Self) -> bool {
        let is_rival = self.revision == other.revision && self != other;
        self.revision > other.revision || (is_rival && to_bytes(self) > to_bytes(other))
    }

    pub(super) fn is_sound(&self) -> bool {
        let count = self.members.len();
        (1..=MOST_EVER).contains(&count)
            && self.present().count() <= CAPACITY
            && self.members.iter().all(|member| member.name.len() <= MOST_NAME_BYTES)
            && self.tournament.as_ref().is_none_or(|tournament| tournament.is_sound(count))
    }

    pub(super) fn member(&self, person: Person) -> Option<&Member> {
        self.members.iter().find(|member| member.person == person)
    }

    pub(super) fn numbered(&self, number: Number) -> &Member {
        &self.members[usize::from(number)]
    }

    pub(super) fn present(&self) -> impl Iterator<Item = Number> {
        let numbered = self.members.iter().zip(0..=Number::MAX);
        numbered.filter(|(member, _)| member.presence == Presence::Here).map(|(_, number)| number)
    }

    /// Those who are to be paired.
    pub(super) fn entrants(&self, organiser_plays: bool) -> Vec<Number> {
        self.present().filter(|&number| organiser_plays || number > 0).collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.present().count() >= CAPACITY || self.members.len() >= MOST_EVER
    }

    /// Unless they have been in before, or there is no way in. A second Ann becomes "Ann (2)".
    pub(super) fn admit(&mut self, person: Person, typed: &str) {
        let name = tidy_name(typed);
        if name.is_empty() || self.is_door_closed || self.is_full() || self.member(person).is_some()
        {
            return;
        }
        let numbered = (2..).map(|twin| {
            let mark = format!(" ({twin})");
            let start = String::from_iter(name.chars().take(Profile::LONGEST_NAME - mark.len()));
            start.trim_end().to_owned() + &mark
        });
        let is_free = |name: &String| {
            self.members.iter().all(|member| member.name.to_lowercase() != name.to_lowercase())
        };
        let name = [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        self.members.push(Member { person, name, presence: Presence::Here });
    }

    /// Notes that someone has gone, for good.
    pub(super) fn see_off(&mut self, person: Person, presence: Presence) {
        let mut guests = self.members.iter_mut().skip(1);
        if let Some(member) = guests.find(|it| it.person == person && it.presence == Presence::Here)
        {
            member.presence = presence;
        }
    }
}
