use leptos::prelude::*;
use quadrille_distant::{Correspondence, DistantGames, Invitation, NoRoom};
use quadrille_engine::{BySeat, Seat};
use web_sys::SubmitEvent;

use super::clock_terms::ClockTerms;
use super::name_field::NameField;
use crate::components::{HowToPlay, MessageLine};
use crate::games::{self, listing};
use crate::store::distant::SavedGames;
use crate::store::{AppStore, Names, page_signal};
use crate::words::{clock_name, t};

/// Who invites the visitor to what. Nothing is claimed until they press `Join`.
#[component]
pub fn JoinPage(invitation: Invitation) -> impl IntoView {
    let (app, listing) = (AppStore::from_context(), listing(invitation.game()));
    let games = SavedGames::of(app);
    let inviter = Memo::new(move |_| {
        games.read().get(invitation).map(|game| game.name(Seat::First)).unwrap_or_default()
    });
    let heading = move || match inviter.get() {
        name if name.is_empty() => t!("join-invited"),
        name => t!("join-invited-by", name = name),
    };
    let opener = move || match invitation.opener {
        Seat::Second => t!("join-you-start"),
        Seat::First => {
            let names = Names::apart(BySeat([inviter.get(), String::new()]), Some(Seat::Second));
            t!("join-other-starts", name = names.of(Seat::First))
        }
    };
    let was_freed = move || games.read().get(invitation).is_some_and(Correspondence::was_freed);
    if untrack(was_freed) {
        app.announcer.say(t!("join-freed"));
    }
    let name = page_signal("guest-name", untrack(|| games.own_name()).unwrap_or_default());
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        if games.join(invitation, &name.get()) == Err(NoRoom) {
            app.announcer.refuse(t!("distant-no-room", games = DistantGames::MOST));
        }
    };
    let clock = invitation.clock.map(|control| {
        view! { <div><p>{t!("clock-terms", clock = clock_name(control))}</p> <ClockTerms /></div> }
    });
    view! {
        <form class="join" on:submit=join>
            <Show when=was_freed><p class="notice" data-notice="">{t!("join-freed")}</p></Show>
            <div class="picture" aria-hidden="true" inner_html=listing.picture />
            <h2>{heading}</h2>
            <p><strong>{games::title(invitation.rules)}</strong> <br /> {opener}</p>
            {clock}
            <NameField name />
            <button type="submit" class="primary">{t!("join")}</button>
            <MessageLine idle=|| view! { <p class="legend">{t!("distant-privacy")}</p> } />
            <HowToPlay game=listing.id pictures=listing.rule_pictures />
        </form>
    }
}
