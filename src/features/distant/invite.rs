use leptos::prelude::*;
use quadrille_distant::{DistantGames, Link, NoRoom};
use quadrille_engine::{GameId, Seat};

use crate::browser::address;
use crate::components::ui::{Button, Choice};
use crate::components::{MessageLine, OnDemand};
use crate::games::listing;
use crate::store::distant::SavedGames;
use crate::store::{AppStore, RuleChoice};
use crate::words::t;

/// The terms of an invitation. The rules start as they stand at the game's table.
#[component]
pub fn InvitePage(game: GameId) -> impl IntoView {
    let (app, listing) = (AppStore::from_context(), listing(game));
    let variant = RwSignal::new(app.table(game).read_untracked().variant());
    let opener = RwSignal::new(Seat::First);
    let rules = RuleChoice {
        variant: variant.into(),
        on_change: Callback::new(move |chosen| variant.set(chosen)),
        disabled: false.into(),
    };
    let is_made = RwSignal::new(false);
    let create = move || match SavedGames::of(app).invite(variant.get(), opener.get()) {
        Ok(invitation) => {
            is_made.set(true);
            address::replace_with(&Link::Invitation(invitation).route());
        }
        Err(NoRoom) => app.announcer.refuse(t!("distant-no-room", games = DistantGames::MOST)),
    };
    let openers = vec![(Seat::First, t!("opener-you")), (Seat::Second, t!("opener-friend"))];
    view! {
        <section class="invite card">
            <div class="picture" aria-hidden="true" inner_html=listing.picture />
            <p>{t!("invite-about")}</p>
            {listing.rule_choices.map(|load| view! { <OnDemand load input=rules /> })}
            <Choice
                id="opener"
                label=t!("opener")
                options=openers
                selected=move || opener.get()
                on_choose=move |seat| opener.set(seat)
            />
            <Button primary=true disabled=is_made on_press=create>{t!("create-link")}</Button>
            <MessageLine idle=|| view! { <p class="legend">{t!("distant-privacy")}</p> } />
        </section>
    }
}
