//! The house rules, and the options that every page with a sea shares.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};
use quadrille_table::Setting;

use super::battle::BattleStore;
use crate::components::ui::{Checkbox, Choice, Fold};
use crate::store::AppStore;
use crate::words::t;

#[component]
pub fn HouseRules(battle: BattleStore) -> impl IntoView {
    let store = battle.store;
    let adopt = move |rules| battle.change(Setting::Variant(Variant::Battleship(rules)));
    let disabled = Signal::derive(move || store.table().has_started());
    let turns = vec![
        (Turns::OneShot, t!("turns-one-shot")),
        (Turns::HitAgain, t!("turns-hit-again")),
        (Turns::Salvo, t!("turns-salvo")),
    ];
    view! {
        <Fold title=t!("rules")>
            <KeepApart
                touching=move || battle.rules().touching
                on_change=move |touching| adopt(Rules { touching, ..battle.rules() })
                disabled
            />
            <Choice
                id="turns"
                label=t!("turns")
                options=turns
                selected=move || battle.rules().turns
                on_choose=move |turns| adopt(Rules { turns, ..battle.rules() })
                disabled
            />
        </Fold>
    }
}

#[component]
pub fn KeepApart(
    #[prop(into)] touching: Signal<bool>,
    /// Is told whether ships may touch.
    #[prop(into)]
    on_change: Callback<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <Checkbox
            label=t!("keep-apart")
            checked=move || !touching.get()
            on_change=move |apart: bool| on_change.run(!apart)
            disabled
        />
    }
}

#[component]
pub fn ConfirmShots() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    view! {
        <Checkbox
            label=t!("confirm-shots")
            checked=move || settings.read().confirm_shots
            on_change=move |confirms| settings.update(|settings| settings.confirm_shots = confirms)
        />
    }
}
