//! Notes what the player has had before their eyes, and lets the friend know.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_distant::{Correspondence, Invitation};

use super::{SavedGames, notifications};
use crate::browser::dom;

/// A reply within this time spares the relays a receipt.
const RECEIPT_DELAY_MS: u32 = 4_000;

/// Counts a game as seen whenever the current component is in a tab that is on show.
pub fn note_seen_while_shown(games: SavedGames, invitation: Invitation) {
    let is_hidden = dom::follow_hidden();
    Effect::new(move || {
        let has_unseen = games.read().get(invitation).is_some_and(Correspondence::has_unseen);
        if has_unseen && !is_hidden.get() {
            games.update(invitation, Correspondence::note_seen);
            notifications::withdraw(games, invitation);
        }
    });
}

pub(super) fn send_receipts(games: SavedGames) {
    let owing = Memo::new(move |_| {
        let games = games.read();
        Vec::from_iter(games.iter().filter(|it| it.owes_receipt()).map(Correspondence::invitation))
    });
    let send = move || {
        for invitation in owing.get_untracked() {
            games.update(invitation, Correspondence::send_receipt);
        }
    };
    let (is_hidden, timer) = (dom::follow_hidden(), StoredValue::new_local(None));
    Effect::new(move || {
        let is_owed = !owing.read().is_empty();
        timer.set_value(is_owed.then(|| Timeout::new(RECEIPT_DELAY_MS, send)));
        // A tab that is hidden may never run again.
        if is_owed && is_hidden.get() {
            send();
        }
    });
}
