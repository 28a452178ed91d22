use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;

use super::ui::{Button, icons};
use crate::browser::address;
use crate::store::GameStore;
use crate::words::t;

#[component]
pub fn InviteButton(game: GameId, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <Button class icon=icons::PEOPLE on_press=move || address::go_to(&Route::Invite(game))>
            {t!("invite-a-friend")}
        </Button>
    }
}

/// Whether two people have just sat down, so that the friend may yet turn out to be far away, and
/// the message line is free to say so. The computer's view takes it for a legend.
pub fn offers_invitation(store: GameStore, shows_view: Signal<bool>) -> bool {
    let table = store.table();
    let is_line_free = store.app.announcer.message().is_none() && !shows_view.get();
    table.people() == 2 && !table.has_started() && is_line_free
}

/// For a message line that is idle: the choice of this device or an invitation, or else the
/// children.
#[component]
pub fn HereOrApart(
    store: GameStore,
    #[prop(optional, into)] shows_view: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let offer = move || {
        view! {
            <p class="here-or-apart">
                {t!("here-or-apart")} " "
                <InviteButton game=store.game class="quiet" />
            </p>
        }
    };
    view! { <Show when=move || !offers_invitation(store, shows_view) fallback=offer>{children()}</Show> }
}
