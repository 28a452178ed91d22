use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_table::Setting;

use super::GameStore;

/// The rules that a game's own controls show and change, at a table or in an invitation.
#[derive(Clone, Copy)]
pub struct RuleChoice {
    pub variant: Signal<Variant>,
    pub on_change: Callback<Variant>,
}

impl RuleChoice {
    pub fn at_table(store: GameStore) -> Self {
        Self {
            variant: Signal::derive(move || store.table().variant()),
            on_change: Callback::new(move |variant| store.change(Setting::Variant(variant))),
        }
    }
}
