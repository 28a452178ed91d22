use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;

use super::ui::{Button, icons};
use crate::browser::address;
use crate::words::t;

#[component]
pub fn InviteButton(game: GameId, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <Button class icon=icons::PEOPLE on_press=move || address::go_to(&Route::Invite(game))>
            {t!("invite-a-friend")}
        </Button>
    }
}
