//! Playing by links alone.

use leptos::prelude::*;
use quadrille_distant::{Errand, Parcel};

use super::link_field::LinkField;
use super::share;
use crate::components::ui::{Button, OpenSheet, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

/// Who must send what, with the button to send it. It shows nothing while relays carry the moves.
#[component]
pub fn ErrandLine(game: DistantGame) -> impl IntoView {
    view! { <Show when=move || game.goes_by_hand()><Line game /></Show> }
}

#[component]
fn Line(game: DistantGame) -> impl IntoView {
    let errand = Memo::new(move |_| game.correspondence().errand());
    // The relays will serve again once the device is back on line, so a link is only on offer.
    let can_wait = move || game.is_offline.get() && !game.correspondence().is_by_hand;
    let words = Memo::new(move |_| errand.get().filter(|_| !can_wait()).map(errand_words));
    Effect::new(move || words.get().into_iter().for_each(|words| game.app.announcer.say(words)));
    let is_unsent = move || matches!(errand.get(), Some(Errand::Send(_)));
    let must_send = move || is_unsent() && !can_wait();
    let has_link = move || {
        let has_played = errand.get().is_some_and(|errand| !matches!(errand, Errand::Play(_)));
        has_played && game.correspondence().has_guest()
    };
    view! {
        <div class="errand" class:due=must_send>
            <p>{words}</p>
            <Show when=has_link>
                <Button primary=must_send icon=icons::SHARE on_press=move || send(game)>
                    {move || if is_unsent() { t!("send-link") } else { t!("send-link-again") }}
                </Button>
            </Show>
        </div>
    }
}

/// The same link at any time, for when the relays only seem to work.
#[component]
pub fn MoveLink(game: DistantGame) -> impl IntoView {
    let sheet = OpenSheet::from_context();
    let link = Memo::new(move |_| game.move_link().unwrap_or_default());
    let send = move || {
        send(game);
        sheet.close();
    };
    view! {
        <div class="move-link">
            <LinkField label=t!("move-link") link on_copy=move || game.note_handed_over() />
            <Button icon=icons::SHARE disabled=move || link.read().is_empty() on_press=send>
                {t!("move-link-send")}
            </Button>
        </div>
    }
}

fn send(game: DistantGame) {
    if let Some(link) = game.move_link() {
        let sentence = t!("share-move", game = game.title());
        share(game.app.announcer, &sentence, &link, move || game.note_handed_over());
    }
}

fn errand_words(errand: Errand) -> String {
    match errand {
        Errand::Play(parcel) => t!("errand-play", parcel = parcel_id(parcel)),
        Errand::Done => t!("errand-done"),
        Errand::Send(Parcel::Withdrawal) => t!("errand-withdrawn"),
        Errand::Send(parcel) => t!("errand-send", parcel = parcel_id(parcel)),
        Errand::Await(parcel) => t!("errand-await", parcel = parcel_id(parcel)),
    }
}

fn parcel_id(parcel: Parcel) -> &'static str {
    match parcel {
        Parcel::Joining => "joining",
        Parcel::Fleet => "fleet",
        Parcel::Move => "move",
        Parcel::Report => "report",
        Parcel::Request => "request",
        Parcel::Reply | Parcel::Withdrawal => "reply",
        Parcel::Ending => "ending",
    }
}
