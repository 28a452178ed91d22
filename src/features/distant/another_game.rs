use leptos::prelude::*;
use quadrille_distant::{Command, Invitation, Objection};
use quadrille_engine::{GameId, Variant};

use super::salvo_offer::SalvoOffer;
use crate::components::OnDemand;
use crate::components::ui::{Button, Choice, Keyed, OpenSheet, Sheet};
use crate::games::listing;
use crate::store::distant::SavedGames;
use crate::store::{AppStore, RuleChoice};
use crate::words::{game_title, t};

/// The sheet in which a player offers a rematch of another game, or by other rules.
#[component]
pub fn AnotherGame(invitation: Invitation, is_open: RwSignal<bool>) -> impl IntoView {
    view! { <Sheet is_open title=t!("another-game")><Terms invitation /></Sheet> }
}

#[component]
fn Terms(invitation: Invitation) -> impl IntoView {
    let (app, sheet) = (AppStore::from_context(), OpenSheet::from_context());
    let games = SavedGames::of(app);
    let variant = RwSignal::new(games.rules(invitation));
    let offer = move || {
        let outcome = games.update(invitation, |game| game.run(Command::Rematch(variant.get())));
        if outcome == Some(Err(Objection::Full)) {
            app.announcer.refuse(t!("distant-series-full"));
        }
        sheet.close();
    };
    view! {
        <div class="another-game">
            <GameAndRules variant />
            {invitation.clock.is_none().then(|| view! { <SalvoOffer variant /> })}
            <Button primary=true on_press=offer>{t!("another-game-offer")}</Button>
        </div>
    }
}

/// A choice of game, with that game's own controls. Its rules start as they stand at its table.
#[component]
pub fn GameAndRules(variant: RwSignal<Variant>) -> impl IntoView {
    let app = AppStore::from_context();
    let game = Memo::new(move |_| GameId::of(variant.get()));
    let rules = RuleChoice {
        variant: variant.into(),
        on_change: Callback::new(move |chosen| variant.set(chosen)),
    };
    let options = GameId::ALL.iter().map(|&game| (game, game_title(game))).collect();
    view! {
        <Choice
            id="another-game"
            label=t!("another-game-choice")
            options
            selected=move || game.get()
            on_choose=move |game| variant.set(app.table(game).read_untracked().variant())
        />
        <Keyed key=move || game.get()>
            {listing(game.get_untracked())
                .rule_choices
                .map(|load| view! { <OnDemand load input=rules /> })}
        </Keyed>
    }
}
