//! The house rules, and the options that every page with a sea shares.

use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};

use super::{FleetChoice, house_rules};
use crate::components::ui::{Checkbox, Choice};
use crate::store::{AppStore, RuleChoice};
use crate::words::t;

#[component]
pub fn HouseRules(rules: RuleChoice) -> impl IntoView {
    let RuleChoice { variant, on_change } = rules;
    let rules = move || house_rules(variant.get());
    let adopt = move |rules| on_change.run(Variant::Battleship(rules));
    let turns = vec![
        (Turns::OneShot, t!("turns-one-shot")),
        (Turns::HitAgain, t!("turns-hit-again")),
        (Turns::Salvo, t!("turns-salvo")),
    ];
    view! {
        <FleetChoice rules on_change=adopt />
        <Choice
            id="turns"
            label=t!("turns")
            options=turns
            selected=move || rules().turns
            on_choose=move |turns| adopt(Rules { turns, ..rules() })
        />
    }
}

#[component]
pub fn FiringOptions() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    view! {
        <Checkbox
            label=t!("confirm-shots")
            checked=move || settings.read().confirm_shots
            on_change=move |confirms| settings.update(|settings| settings.confirm_shots = confirms)
        />
        <Checkbox
            label=t!("type-shots")
            checked=move || settings.read().type_shots
            on_change=move |types| settings.update(|settings| settings.type_shots = types)
        />
    }
}
