use std::ops::Deref;

use leptos::prelude::*;
use quadrille_distant::{
    Command, Correspondence, DistantGames, Invitation, Link, NoRoom, Round, SeatKey, Unopened,
};
use quadrille_engine::{Outcome, Seat, Variant};
use quadrille_table::{Entry, Posting, Route, TimeControl, Transcript, Unrecorded};

use super::SavedRooms;
use super::notifications::notify_of_news;
use super::receipts::send_receipts;
use crate::browser::{self, clock, notification};
use crate::store::{AppStore, Saved};

/// The distant games that this device keeps. Each that ends enters the statistics.
#[derive(Clone, Copy)]
pub struct SavedGames {
    app: AppStore,
    saved: Saved<DistantGames>,
    pub rooms: SavedRooms,
}

impl SavedGames {
    pub fn of(app: AppStore) -> Self {
        app.lasting(|| {
            let games =
                Self { app, saved: app.open(DistantGames::NAME), rooms: SavedRooms::new(app) };
            send_receipts(games);
            notify_of_news(games);
            games
        })
    }

    pub fn read(self) -> impl Deref<Target = DistantGames> {
        self.saved.read()
    }

    pub(super) fn is_stored(self) -> bool {
        self.saved.is_stored()
    }

    /// The name that the player goes by. `None` until they have been asked for one.
    pub fn own_name(self) -> Option<String> {
        let name = self.app.profile.read().name(Seat::First).to_owned();
        (!name.is_empty() || self.read().was_asked_name).then_some(name)
    }

    pub fn set_own_name(self, typed: &str) {
        self.app.profile.update(|profile| profile.set_name(Seat::First, typed));
        self.saved.update(|games| games.was_asked_name = true);
    }

    pub fn notifies(self) -> bool {
        self.read().notifies && notification::is_allowed()
    }

    pub fn set_notifies(self, notifies: bool) {
        self.saved.update(|games| games.notifies = notifies);
    }

    /// A game's address, which is also its invitation.
    pub fn route(self, invitation: Invitation) -> Route {
        let kept = self.read().get(invitation).map(Correspondence::route);
        kept.unwrap_or_else(|| Link::Invitation(invitation).route())
    }

    /// Those of the game now being played.
    pub fn rules(self, invitation: Invitation) -> Variant {
        self.read().get(invitation).map_or(invitation.rules, |game| game.series().round.rules)
    }

    pub fn invite(
        self,
        rules: Variant,
        opener: Seat,
        clock: Option<TimeControl>,
    ) -> Result<Invitation, NoRoom> {
        let mut game = Correspondence::invite_timed(fresh_key(), rules, opener, clock);
        let invitation = game.invitation();
        game.run(Command::Rename(self.own_name().unwrap_or_default())).expect("it has a seat");
        self.saved.update(|games| games.add(game)).map(|()| invitation)
    }

    pub fn join(self, invitation: Invitation, name: &str) -> Result<(), NoRoom> {
        self.set_own_name(name);
        self.saved.update(|games| games.join(invitation, name))
    }

    pub fn open(self, link: Link) -> Result<(), Unopened> {
        self.revise(link.invitation(), |games| games.open(link, fresh_key()))
    }

    /// The game may be a room's. `None` if it is no longer kept.
    pub fn update<R>(
        self,
        invitation: Invitation,
        change: impl FnOnce(&mut Correspondence) -> R,
    ) -> Option<R> {
        if self.rooms.has_game(invitation) {
            return self.rooms.change_game(invitation, change);
        }
        self.revise(invitation, |games| games.get_mut(invitation).map(change))
    }

    fn revise<R>(self, invitation: Invitation, change: impl FnOnce(&mut DistantGames) -> R) -> R {
        let copy = |games: &DistantGames| games.get(invitation).cloned();
        let (before, outcome, after) =
            self.saved.update(|games| (copy(games), change(games), copy(games)));
        after.iter().for_each(|after| post_results(self.app, before.as_ref(), after));
        outcome
    }
}

/// Enters in the statistics whatever has ended between two states of a game.
pub(super) fn post_results(app: AppStore, before: Option<&Correspondence>, after: &Correspondence) {
    if before == Some(after) {
        return;
    }
    let posted = before.map(results).unwrap_or_default();
    for result in results(after).into_iter().filter(|result| !posted.contains(result)) {
        untrack(|| post(app, after, result));
    }
}

/// The same for a room's game that was settled or forfeited before its end.
pub(super) fn post_ruling(app: AppStore, kept: &Correspondence, outcome: Outcome) {
    let Some(you) = kept.seat() else { return };
    let rules = kept.invitation().rules;
    untrack(|| post(app, kept, Finished { number: 0, you, rules, outcome, game: None }));
}

/// Changes or takes back what that entered, if it entered anything.
pub(super) fn correct_ruling(app: AppStore, kept: &Correspondence, outcome: Option<Outcome>) {
    let id = kept.invitation().result_id(0);
    if untrack(|| app.load_results().read().has_counted(id)) {
        match outcome {
            Some(outcome) => post_ruling(app, kept, outcome),
            None => untrack(|| app.post(&Posting::Withdraw(id))),
        }
    }
}

fn post(
    app: AppStore,
    kept: &Correspondence,
    Finished { number, you, rules, outcome, game }: Finished,
) {
    let (id, at) = (kept.invitation().result_id(number), clock::now());
    let friend = kept.name(you.other());
    if let Some(game) = game {
        // Whoever fires first is Player 1 of a Battleship record.
        let friends_seat = game.only_person().unwrap_or(you).other();
        let mut entry = Entry::new(id, at, false, game);
        entry.names[friends_seat] = friend;
        app.post(&Posting::Add(Box::new(entry)));
    } else {
        let game = Unrecorded { id, at, rules, outcome, you, friend };
        app.load_results().update(|results| results.count(game));
    }
}

#[derive(PartialEq)]
struct Finished {
    /// In the series.
    number: usize,
    you: Seat,
    rules: Variant,
    outcome: Outcome,
    game: Option<Transcript>,
}

/// The games that count in this device's player's score.
fn results(game: &Correspondence) -> Vec<Finished> {
    let finished = |(number, round): (usize, &Round)| {
        let (you, outcome) = (game.seat()?, round.outcome()?);
        Some(Finished {
            number,
            you,
            rules: round.rules,
            outcome,
            game: round.transcript(Some(you)),
        })
    };
    game.series().rounds().enumerate().filter_map(finished).collect()
}

pub(super) fn fresh_key() -> SeatKey {
    std::iter::repeat_with(browser::random_secret)
        .find_map(SeatKey::new)
        .expect("nearly all secrets make a key")
}
