//! Gives timed games the time, on whatever page the player is.

use leptos::prelude::*;
use quadrille_distant::{Correspondence, Invitation, Reach, Series, Situation};

use super::SavedGames;
use crate::browser::clock;

/// Before a claim, the relays have at least this long to bring a move that was made in time.
const LAST_LOOK_MS: u64 = 1_500;

#[derive(Clone, Copy)]
pub(super) struct Timekeeper {
    games: SavedGames,
    /// The games whose boards are on the page.
    boards: StoredValue<Vec<Invitation>>,
    /// A win that the player has asked to claim, and when.
    claim: RwSignal<Option<(Invitation, u64)>>,
}

/// What the post office knows.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub(super) reach: Reach,
    pub(super) host_seconds: Option<u32>,
}

impl Timekeeper {
    pub(super) fn new(games: SavedGames) -> Self {
        Self { games, boards: StoredValue::default(), claim: RwSignal::default() }
    }

    /// For as long as the current component lives.
    pub(super) fn sit_at_board(self, invitation: Invitation) {
        self.boards.write_value().push(invitation);
        on_cleanup(move || {
            self.boards.try_update_value(|boards| {
                boards.iter().position(|&it| it == invitation).map(|index| boards.remove(index))
            });
        });
    }

    pub(super) fn situation(self, invitation: Invitation, contact: Contact) -> Situation {
        let (now, Contact { reach, host_seconds }) = (clock::moment(), contact);
        let is_at_board = now.is_visible && self.boards.read_value().contains(&invitation);
        Situation { now, host_seconds, reach, is_at_board }
    }

    pub(super) fn keep_time(self, followed: &[(Correspondence, Series)], contact: Contact) {
        for (game, series) in followed.iter().filter(|(game, _)| game.invitation().clock.is_some())
        {
            let situation = self.situation(game.invitation(), contact);
            if game.is_timing_due(series, situation) {
                self.games.update(game.invitation(), |game| game.keep_time(situation));
            }
        }
        if let Some((invitation, asked_at)) = self.claim.get_untracked()
            && contact.reach != Reach::Trying
            && clock::steady() >= asked_at + LAST_LOOK_MS
        {
            self.claim.set(None);
            // If it is refused, the page shows why: a move has come, or no relay is reached.
            self.games.update(invitation, |game| game.claim(self.situation(invitation, contact)));
        }
    }

    pub(super) fn resume_watches(self, followed: &[(Correspondence, Series)]) {
        for (game, series) in followed {
            if series.round.timing.is_some() && !series.round.is_over() {
                self.games.update(game.invitation(), |game| game.resume_watches(clock::moment()));
            }
        }
    }

    pub(super) fn ask_to_claim(self, invitation: Invitation) {
        self.claim.set(Some((invitation, clock::steady())));
    }

    pub(super) fn is_claiming(self, invitation: Invitation) -> bool {
        self.claim.get().is_some_and(|(claimed, _)| claimed == invitation)
    }
}
