use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::{
    Correspondence, DistantGames, Invitation, Link, NoRoom, SeatKey, Unopened,
};
use quadrille_engine::{Seat, Variant};
use quadrille_table::{Entry, Posting, Transcript};

use crate::browser::{self, clock};
use crate::store::{AppStore, Saved};

/// The distant games that this device keeps. Each that ends enters the statistics.
#[derive(Clone, Copy)]
pub struct SavedGames {
    app: AppStore,
    saved: Saved<DistantGames>,
}

impl SavedGames {
    pub fn of(app: AppStore) -> Self {
        app.lasting(|| Self { app, saved: app.open(DistantGames::NAME) })
    }

    pub fn read(self) -> impl Deref<Target = DistantGames> {
        self.saved.read()
    }

    pub(super) fn is_stored(self) -> bool {
        self.saved.is_stored()
    }

    pub fn invite(self, rules: Variant, opener: Seat) -> Result<Invitation, NoRoom> {
        let game = Correspondence::invite(fresh_key(), rules, opener);
        let invitation = game.invitation();
        self.saved.update(|games| games.add(game)).map(|()| invitation)
    }

    pub fn open(self, link: Link) -> Result<(), Unopened> {
        self.revise(link.invitation(), |games| games.open(link, fresh_key()))
    }

    /// `None` if the game is no longer kept.
    pub fn update<R>(
        self,
        invitation: Invitation,
        change: impl FnOnce(&mut Correspondence) -> R,
    ) -> Option<R> {
        self.revise(invitation, |games| games.get_mut(invitation).map(change))
    }

    fn revise<R>(self, invitation: Invitation, change: impl FnOnce(&mut DistantGames) -> R) -> R {
        let results = |games: &DistantGames| games.get(invitation).map(results).unwrap_or_default();
        let (before, outcome, after) =
            self.saved.update(|games| (results(games), change(games), results(games)));
        for (round, game) in after.into_iter().filter(|result| !before.contains(result)) {
            let mut entry = Entry::new(invitation.result_id(round), clock::now(), false, game);
            if let Some(kept) = self.saved.read_untracked().get(invitation)
                && let Some(friend) = kept.seat().map(Seat::other)
            {
                entry.names[friend] = kept.name(friend);
            }
            untrack(|| self.app.post(&Posting::Add(Box::new(entry))));
        }
        outcome
    }
}

/// The games that this device's player has finished, each with its number in the series.
fn results(game: &Correspondence) -> Vec<(usize, Transcript)> {
    let Some(you) = game.seat() else { return Vec::new() };
    let series = game.series();
    let finished = series.rounds().enumerate().filter(|(_, round)| round.outcome().is_some());
    finished.filter_map(|(number, round)| Some((number, round.transcript(Some(you))?))).collect()
}

pub(super) fn fresh_key() -> SeatKey {
    std::iter::repeat_with(browser::random_secret)
        .find_map(SeatKey::new)
        .expect("nearly all secrets make a key")
}
