use leptos::prelude::*;
use quadrille_distant::{Command, Offer};

use crate::components::ui::{Button, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

/// Two buttons, which keep their places as an offer is made and answered. A double tap on the first
/// must not withdraw what it offered.
#[component]
pub fn RematchButtons(game: DistantGame) -> impl IntoView {
    let offer = Memo::new(move |_| game.series().round.offer);
    let is_own = move |offer: Offer| game.seat.get() == Some(offer.by);
    let friends_rules =
        move || offer.get().filter(|&offer| !is_own(offer)).map(|offer| offer.rules);
    let go_on_words = move || match friends_rules() {
        Some(rules) if rules != game.rules => t!("rematch-accept"),
        Some(_) | None => t!("rematch"),
    };
    let otherwise = move || match offer.get().map(is_own) {
        None => game.others.is_choosing.set(true),
        Some(true) => game.run(Command::WithdrawRematch),
        Some(false) => game.run(Command::DeclineRematch),
    };
    let otherwise_words = move || match offer.get().map(is_own) {
        None => t!("another-game"),
        Some(true) => t!("rematch-withdraw"),
        Some(false) => t!("distant-decline"),
    };
    view! {
        <Button
            primary=true
            icon=icons::AGAIN
            disabled=move || offer.get().is_some_and(is_own)
            on_press=move || game.run(Command::Rematch(friends_rules().unwrap_or(game.rules)))
        >
            {go_on_words}
        </Button>
        <Button on_press=otherwise>{otherwise_words}</Button>
    }
}
