use serde::Serialize;

use crate::format::{Fields, Stored};
use crate::{Table, Tally, Transcript};

/// The games that have ended or been abandoned on this device.
///
/// Recent games are kept whole, by id, so one that is posted again replaces itself. Older ones are
/// folded into tallies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    recent: Vec<Entry>,
    earlier: Vec<Tally>,
}

/// One game in the results. If its record is unfinished, it was abandoned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub id: u64,
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    pub assisted: bool,
    pub game: Transcript,
}

/// A change to the results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Posting {
    Add(Box<Entry>),
    /// The game with this id is in progress again.
    Withdraw(u64),
}

impl Entry {
    pub fn is_finished(&self) -> bool {
        self.game.record.outcome().is_some()
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        let game = fields.field("game").parsed(Transcript::parse)?;
        Some(Self {
            id: fields.get("id")?,
            at: fields.or_default("at"),
            assisted: fields.or_default("assisted"),
            game,
        })
    }
}

impl Posting {
    /// What one command at a table means for the results.
    pub fn between(before: &Table, after: &Table, now: u64) -> Vec<Self> {
        let add = |table: &Table| {
            let entry =
                |game| Entry { id: table.id(), at: now, assisted: table.is_assisted(), game };
            table.transcript().map(|game| Self::Add(Box::new(entry(game))))
        };
        let withdraw = Some(Self::Withdraw(after.id()));
        let postings = match (before.id() == after.id(), before.outcome(), after.outcome()) {
            (true, None, Some(_)) => [add(after), None],
            (true, Some(_), None) => [withdraw, None],
            (true, ..) => [None, None],
            (false, ..) => {
                // A game played on from a review can be taken back before it has a move of its own.
                let was_left = before.is_in_progress() && !before.can_take_back();
                [
                    was_left.then(|| add(before)).flatten(),
                    withdraw.filter(|_| after.is_in_progress()),
                ]
            }
        };
        postings.into_iter().flatten().collect()
    }
}

impl Results {
    /// How many finished games are kept whole.
    pub const KEPT: usize = 200;
    /// An abandoned game is kept only so that clearing it can be taken back.
    const KEPT_ABANDONED: usize = 20;

    pub fn post(&mut self, posting: &Posting) {
        match posting {
            Posting::Withdraw(id) => self.recent.retain(|entry| entry.id != *id),
            Posting::Add(added) => {
                self.recent.retain(|entry| entry.id != added.id);
                self.recent.push((**added).clone());
                self.fold_beyond(Self::KEPT, true);
                self.fold_beyond(Self::KEPT_ABANDONED, false);
            }
        }
    }

    fn fold_beyond(&mut self, kept: usize, finished: bool) {
        let is_of_kind = |entry: &Entry| entry.is_finished() == finished;
        let mut excess =
            self.recent.iter().filter(|entry| is_of_kind(entry)).count().saturating_sub(kept);
        self.recent.retain(|entry| {
            let folds = excess > 0 && is_of_kind(entry);
            if folds {
                excess -= 1;
                Tally::count(&mut self.earlier, entry);
            }
            !folds
        });
    }

    /// The finished games that are kept whole, latest first.
    pub fn finished(&self) -> impl Iterator<Item = &Entry> {
        self.recent.iter().rev().filter(|entry| entry.is_finished())
    }

    /// Every game ever posted, counted by rules, opponent and whether help was used.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = self.earlier.clone();
        self.recent.iter().for_each(|entry| Tally::count(&mut tallies, entry));
        tallies
    }
}

impl Stored for Results {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            recent: fields.list("recent", Entry::read),
            earlier: fields.list("earlier", Tally::read),
        })
    }
}
