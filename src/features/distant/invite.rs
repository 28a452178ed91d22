use leptos::prelude::*;
use quadrille_distant::{DistantGames, NoRoom};
use quadrille_engine::{GameId, Seat};
use web_sys::SubmitEvent;

use super::clock_terms::ClockTerms;
use super::name_field::NameField;
use super::salvo_offer::SalvoOffer;
use crate::browser::address;
use crate::components::ui::{Button, Choice};
use crate::components::{ClockChoice, ConnectionTest, MessageLine, OnDemand};
use crate::games::listing;
use crate::store::distant::SavedGames;
use crate::store::{AppStore, RuleChoice, page_signal};
use crate::words::t;

/// The terms of an invitation. The rules start as they stand at the game's table.
#[component]
pub fn InvitePage(game: GameId) -> impl IntoView {
    let (app, listing) = (AppStore::from_context(), listing(game));
    let games = SavedGames::of(app);
    let variant = page_signal("invited-rules", app.table(game).read_untracked().variant());
    let opener = page_signal("opener", Seat::First);
    let clock = page_signal("clock", None);
    let rules = RuleChoice {
        variant: variant.into(),
        on_change: Callback::new(move |chosen| variant.set(chosen)),
    };
    let name =
        untrack(|| games.own_name()).is_none().then(|| page_signal("own-name", String::new()));
    let is_made = RwSignal::new(false);
    let create = move || {
        if is_made.get() {
            return;
        }
        if let Some(name) = name {
            games.set_own_name(&name.get());
        }
        match games.invite(variant.get(), opener.get(), clock.get()) {
            Ok(invitation) => {
                is_made.set(true);
                address::replace_with(&games.route(invitation));
            }
            Err(NoRoom) => app.announcer.refuse(t!("distant-no-room", games = DistantGames::MOST)),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        create();
    };
    let openers = vec![(Seat::First, t!("opener-you")), (Seat::Second, t!("opener-friend"))];
    view! {
        <section class="invite card">
            <header>
                <div class="picture" aria-hidden="true" inner_html=listing.picture />
                <p>{t!("invite-about")}</p>
            </header>
            <div class="side-by-side">
                {name.map(|name| view! { <form on:submit=submit><NameField name /></form> })}
                <Choice
                    id="opener"
                    label=t!("opener")
                    options=openers
                    selected=move || opener.get()
                    on_choose=move |seat| opener.set(seat)
                />
            </div>
            {listing.rule_choices.map(|load| view! { <OnDemand load input=rules /> })}
            <ClockChoice selected=clock on_choose=move |control| clock.set(control) />
            <Show when=move || clock.get().is_some() fallback=move || view! { <SalvoOffer variant /> }>
                <ClockTerms />
            </Show>
            <Button primary=true on_press=create>{t!("create-link")}</Button>
            <MessageLine idle=|| view! { <p class="muted">{t!("distant-privacy")}</p> } />
            <ConnectionTest />
        </section>
    }
}
