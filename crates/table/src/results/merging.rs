//! Joining the results of two browsers, or of one browser at two times.

use std::collections::{BTreeMap, BTreeSet};

use super::Results;
use crate::Tally;
use crate::summary::{Ending, Summary};

impl Results {
    pub(super) fn take_in(&mut self, mut other: Self) {
        let tallied = |results: &Self| -> u64 {
            results.earlier.iter().map(|tally| u64::from(tally.games())).sum()
        };
        if tallied(&other) > tallied(self) {
            other.absorb_tallies_of(self);
            self.earlier = std::mem::take(&mut other.earlier);
        } else {
            self.absorb_tallies_of(&mut other);
        }

        let endings: BTreeMap<_, _> = self.summaries().map(|game| (game.id, game.ending)).collect();
        // A game that was left here may have been taken back and finished there.
        let is_news = |game: &Summary| {
            endings
                .get(&game.id)
                .is_none_or(|&here| here == Ending::Abandoned && game.ending != here)
        };
        other.older.retain(is_news);
        other.recent.retain(|entry| is_news(&Summary::of(entry)) && !self.has_tried(entry));
        let news = other.ids();
        if !news.is_empty() {
            self.forget(&news);
            self.recent.extend(other.recent);
            self.recent.sort_by_key(|entry| entry.at);
            self.older.extend(other.older);
            self.summarise_the_oldest();
            self.older.sort_by_key(|game| game.at);
        }
    }

    /// The games in `earlier` have no ids, so whether the other's are among them must be judged.
    /// Where they may be, they are not counted again.
    fn absorb_tallies_of(&mut self, other: &mut Self) {
        let ids = self.ids();
        // Abandoned games were tallied sooner than finished ones.
        let is_left = |game: &Summary| game.ending == Ending::Abandoned;
        let listed_since = [false, true].map(|left| {
            self.summaries().filter(|game| is_left(game) == left).map(|game| game.at).min()
        });
        let is_too_old = |game: &Summary| Some(game.at) < listed_since[usize::from(is_left(game))];
        let (doubtful, others): (Vec<_>, Vec<_>) =
            other.summaries().partition(|game| is_too_old(game) && !ids.contains(&game.id));
        let shares_a_game = others.iter().any(|game| ids.contains(&game.id));
        let doubtful_ids = doubtful.iter().map(|game| game.id).collect();

        let counts =
            Tally::sum(other.earlier.iter().cloned().chain(doubtful.into_iter().map(Tally::from)));
        if (shares_a_game || others.is_empty())
            && counts.iter().all(|tally| self.may_include(tally))
        {
            other.forget(&doubtful_ids);
        } else if !shares_a_game {
            self.earlier = Tally::sum(self.earlier.iter().chain(&other.earlier).cloned());
        }
    }

    fn may_include(&self, tally: &Tally) -> bool {
        let is_no_fewer =
            |own: &Tally| own.endings().iter().zip(tally.endings()).all(|(&a, b)| a >= b);
        self.earlier.iter().any(|own| own.kind == tally.kind && is_no_fewer(own))
    }

    fn ids(&self) -> BTreeSet<u64> {
        self.summaries().map(|game| game.id).collect()
    }

    fn forget(&mut self, ids: &BTreeSet<u64>) {
        self.recent.retain(|entry| !ids.contains(&entry.id));
        self.older.retain(|game| !ids.contains(&game.id));
    }
}
