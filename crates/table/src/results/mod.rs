mod merging;

use quadrille_engine::{BySeat, GameId};
use serde::Serialize;

use crate::format::{Fields, Stored};
use crate::summary::{Ending, Summary};
use crate::{Posting, Tally, Transcript, WinningStreak, tidy_name};

/// The games that have ended or been abandoned on this device.
///
/// Each is listed by its id, so one that is posted or imported again replaces itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    /// The latest games, whole.
    recent: Vec<Entry>,
    older: Vec<Summary>,
    /// The games that the first two releases counted and then forgot.
    earlier: Vec<Tally>,
}

/// One game in the results. If it is unfinished, it was abandoned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub id: u64,
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    pub assisted: bool,
    pub game: Transcript,
    /// What two people here, or a distant friend, had typed.
    pub names: BySeat<String>,
}

impl Entry {
    pub fn new(id: u64, at: u64, assisted: bool, game: Transcript) -> Self {
        Self { id, at, assisted, game, names: BySeat::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn read(fields: Fields) -> Option<Self> {
        let names: BySeat<String> = fields.added("names").unwrap_or_default();
        Some(Self {
            game: fields.field("game").game()?,
            id: fields.get("id")?,
            at: fields.or_default("at"),
            assisted: fields.or_default("assisted"),
            names: BySeat::from_fn(|seat| tidy_name(&names[seat])),
        })
    }

    /// A solo game has one try, even if an import brings its unfinished try back.
    fn is_another_try_at(&self, other: &Self) -> bool {
        let (game, other) = (&self.game, &other.game);
        game.is_solo()
            && game.record.setup() == other.record.setup()
            && game.players == other.players
    }
}

impl Results {
    pub const NAME: &str = "results";
    /// How many finished games are kept whole.
    pub const KEPT: usize = 200;
    /// An abandoned game is kept only so that clearing it can be taken back.
    const KEPT_ABANDONED: usize = 20;

    pub fn post(&mut self, posting: &Posting) {
        match posting {
            Posting::Withdraw(id) => self.withdraw(*id),
            Posting::Count(game) => self.count(game.clone()),
            Posting::Add(added) if self.has_tried(added) => {}
            // An import has told of its end, so leaving this copy abandons nothing.
            Posting::Add(added) if !added.is_finished() && self.has_finished(added.id) => {}
            Posting::Add(added) => {
                self.withdraw(added.id);
                self.recent.push((**added).clone());
                self.summarise_the_oldest();
            }
        }
    }

    /// Counts a game that cannot be listed. Its record replaces it, if that comes to be posted.
    pub fn count(&mut self, game: impl Into<Summary>) {
        let game: Summary = game.into();
        self.withdraw(game.id);
        self.older.push(game);
    }

    /// Whether a game is counted without being listed.
    pub fn has_counted(&self, id: u64) -> bool {
        self.older.iter().any(|game| game.id == id)
    }

    pub(crate) fn has_finished(&self, id: u64) -> bool {
        self.finished().any(|entry| entry.id == id)
            || self.older.iter().any(|game| game.id == id && game.ending != Ending::Abandoned)
    }

    fn has_tried(&self, entry: &Entry) -> bool {
        self.recent.iter().any(|kept| entry.is_another_try_at(kept))
    }

    fn withdraw(&mut self, id: u64) {
        self.recent.retain(|entry| entry.id != id);
        self.older.retain(|summary| summary.id != id);
    }

    fn summarise_the_oldest(&mut self) {
        for (finished, kept) in [(true, Self::KEPT), (false, Self::KEPT_ABANDONED)] {
            let is_of_kind = |entry: &Entry| entry.is_finished() == finished;
            let excess = self.recent.iter().filter(|entry| is_of_kind(entry)).skip(kept).count();
            let oldest = self.recent.extract_if(.., |entry| is_of_kind(entry)).take(excess);
            self.older.extend(oldest.map(|entry| Summary::of(&entry)));
        }
    }

    /// The finished games that are kept whole, latest first.
    pub fn finished(&self) -> impl Iterator<Item = &Entry> {
        self.recent.iter().rev().filter(|entry| entry.is_finished())
    }

    /// Every game that is listed, oldest first.
    fn summaries(&self) -> impl Iterator<Item = Summary> {
        let mut all = self.older.clone();
        all.extend(self.recent.iter().map(Summary::of));
        // A game with no record is among the older, however late it ended.
        all.sort_by_key(|game| game.at);
        all.into_iter()
    }

    /// Every game ever posted, counted by rules, opponent and whether help was used.
    pub fn tallies(&self) -> Vec<Tally> {
        Tally::sum(self.earlier.iter().cloned().chain(self.summaries().map(Tally::from)))
    }

    pub fn winning_streak(&self, game: GameId) -> WinningStreak {
        WinningStreak::of(game, &self.earlier, self.summaries())
    }
}

impl Stored for Results {
    fn read(fields: Fields) -> Option<Self> {
        // Two tabs of different releases may each have listed one game, under a key of its own.
        let mut recent: Vec<Entry> = Vec::new();
        for entry in fields.items("recent", Entry::read) {
            match recent.iter_mut().find(|kept| kept.id == entry.id) {
                None => recent.push(entry),
                Some(kept) if entry.is_finished() => *kept = entry,
                Some(_) => {}
            }
        }
        Some(Self {
            recent,
            older: fields.added_items("older", Summary::read),
            earlier: fields.items("earlier", Tally::read),
        })
    }

    fn merge(&mut self, other: Self) {
        self.take_in(other);
    }
}
