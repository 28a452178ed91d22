use std::cmp::Reverse;

use quadrille_engine::protocol::Idea;
use quadrille_table::Date;
use quadrille_table::format::Fields;
use serde::Serialize;

use crate::puzzles::Listed;

/// The days until a puzzle comes again: after a miss, and after it has then been solved cleanly.
const WAITS: [u32; 2] = [3, 10];

/// The latest of a game's puzzles whose first try was missed, the longest untouched first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct MissedPuzzles(Vec<Missed>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Missed {
    name: String,
    idea: Idea,
    /// When it was missed, or last came again.
    date: Date,
    /// How often in a row it has since been solved cleanly.
    cleared: u8,
}

impl Missed {
    /// `None` once it has been learnt. Its note stays, so that an older backup cannot revive it.
    fn wait(&self) -> Option<u32> {
        WAITS.get(usize::from(self.cleared)).copied()
    }

    fn is_due(&self, today: Date) -> bool {
        self.wait().is_some_and(|days| self.date.ordinal() + days <= today.ordinal())
    }

    /// Of two notes on one puzzle the later counts, and on one date the worse.
    fn weight(&self) -> (Date, Reverse<u8>) {
        (self.date, Reverse(self.cleared))
    }

    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            name: fields.get("name")?,
            idea: fields.get("idea")?,
            date: fields.field("date").parsed(Date::parse)?,
            cleared: fields.or_default("cleared"),
        })
    }
}

impl MissedPuzzles {
    pub const KEPT: usize = 100;

    /// The names of those whose day has come.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |missed| missed.is_due(today)).map(|missed| missed.name.as_str())
    }

    /// The idea of each that is still to come again.
    pub fn ideas(&self) -> impl Iterator<Item = Idea> {
        self.0.iter().filter(|missed| missed.wait().is_some()).map(|missed| missed.idea)
    }

    pub(super) fn add(&mut self, listed: Listed, date: Date) {
        self.put(Missed { name: listed.name.to_owned(), idea: listed.idea, date, cleared: 0 });
    }

    /// Notes how a puzzle went when it came again.
    pub(super) fn note_repeat(&mut self, name: &str, is_clean: bool, date: Date) {
        if let Some(missed) = self.find(name).cloned() {
            let cleared = if is_clean { missed.cleared.saturating_add(1) } else { 0 };
            self.put(Missed { date, cleared, ..missed });
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            if self.find(&theirs.name).is_none_or(|ours| ours.weight() < theirs.weight()) {
                self.put(theirs);
            }
        }
    }

    /// From a standing's fields.
    pub(super) fn read(fields: Fields) -> Self {
        Self(fields.added_items("missed", Missed::read))
    }

    fn find(&self, name: &str) -> Option<&Missed> {
        self.0.iter().find(|missed| missed.name == name)
    }

    fn put(&mut self, missed: Missed) {
        self.0.retain(|kept| kept.name != missed.name);
        let at =
            self.0.partition_point(|kept| (kept.date, &kept.name) < (missed.date, &missed.name));
        self.0.insert(at, missed);
        self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
    }
}
