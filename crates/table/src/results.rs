use serde::Serialize;

use crate::format::{Fields, List, Stored};
use crate::{Table, Tally, Transcript};

/// The games that have ended or been abandoned on this device.
///
/// Recent games are kept whole, by id, so one that is posted again replaces itself. Older ones are
/// folded into tallies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    recent: List<Entry>,
    earlier: List<Tally>,
}

/// One game in the results. If it is unfinished, it was abandoned.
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
        self.game.outcome().is_some()
    }

    pub fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            game: fields.field("game").game()?,
            id: fields.get("id")?,
            at: fields.or_default("at"),
            assisted: fields.or_default("assisted"),
        })
    }

    pub fn fits_version_1(&self) -> bool {
        self.game.fits_version_1()
    }

    /// A solo game has one try, even if an import brings its unfinished try back.
    fn is_another_try_at(&self, other: &Self) -> bool {
        let (game, other) = (&self.game, &other.game);
        game.is_solo()
            && game.record.setup() == other.record.setup()
            && game.players == other.players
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
        // A game that is undone to its start has still been played.
        let is_unfinished = |table: &Table| table.is_in_progress() || table.can_redo();
        let postings = match (before.id() == after.id(), before.outcome(), after.outcome()) {
            (true, None, Some(_)) => [add(after), None],
            (true, Some(_), None) => [withdraw, None],
            (true, ..) => [None, None],
            (false, ..) => {
                // While a game can be taken back, no person has made a move in it.
                let was_left = is_unfinished(before) && !before.can_take_back();
                [was_left.then(|| add(before)).flatten(), withdraw.filter(|_| is_unfinished(after))]
            }
        };
        postings.into_iter().flatten().collect()
    }
}

impl Results {
    pub const NAME: &str = "results";
    /// How many finished games are kept whole.
    pub const KEPT: usize = 200;
    /// An abandoned game is kept only so that clearing it can be taken back.
    const KEPT_ABANDONED: usize = 20;

    pub fn post(&mut self, posting: &Posting) {
        let recent = &mut self.recent.items;
        match posting {
            Posting::Withdraw(id) => recent.retain(|entry| entry.id != *id),
            Posting::Add(added) if recent.iter().any(|entry| added.is_another_try_at(entry)) => {}
            Posting::Add(added) => {
                recent.retain(|entry| entry.id != added.id);
                recent.push((**added).clone());
                self.fold_beyond(Self::KEPT, true);
                self.fold_beyond(Self::KEPT_ABANDONED, false);
            }
        }
    }

    fn fold_beyond(&mut self, kept: usize, finished: bool) {
        let is_of_kind = |entry: &Entry| entry.is_finished() == finished;
        let recent = &mut self.recent.items;
        let excess = recent.iter().filter(|entry| is_of_kind(entry)).count().saturating_sub(kept);
        for entry in recent.extract_if(.., |entry| is_of_kind(entry)).take(excess) {
            Tally::count(&mut self.earlier.items, &entry);
        }
    }

    /// The finished games that are kept whole, latest first.
    pub fn finished(&self) -> impl Iterator<Item = &Entry> {
        self.recent.items.iter().rev().filter(|entry| entry.is_finished())
    }

    /// Every game ever posted, counted by rules, opponent and whether help was used.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies = self.earlier.items.clone();
        for entry in &self.recent.items {
            Tally::count(&mut tallies, entry);
        }
        tallies
    }
}

impl Stored for Results {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            recent: List::read(fields, "recent", Entry::read),
            earlier: List::read(fields, "earlier", Tally::read),
        })
    }

    fn split(&self) -> [Option<Self>; 2] {
        let [recent, later_recent] = self.recent.split(Entry::fits_version_1);
        let [earlier, later_earlier] = self.earlier.split(Tally::fits_version_1);
        let has_later = !later_recent.is_empty() || !later_earlier.is_empty();
        let later = Self { recent: later_recent, earlier: later_earlier };
        [Some(Self { recent, earlier }), has_later.then_some(later)]
    }

    fn join(self, later: Self) -> Self {
        let recent = self.recent.merge(later.recent, |entry| entry.at);
        Self { recent, earlier: self.earlier.join(later.earlier) }
    }
}
