use leptos::prelude::*;
use quadrille_engine::Variant;
use quadrille_engine::ultimate::Rules;
use quadrille_table::{GameId, Setting};

use super::line_layout::layout;
use crate::components::controls::Checkbox;
use crate::reactive::memo;
use crate::store::GameStore;

pub(crate) fn page() -> AnyView {
    let store = GameStore::new(GameId::Ultimate);
    let variant = |by_majority| {
        Variant::Ultimate(if by_majority { Rules::Majority } else { Rules::Standard })
    };
    let tie_break = view! {
        <Checkbox
            label="Most small boards won breaks a tie"
            checked=memo(move || store.table().variant() == variant(true))
            on_change=Callback::new(move |by_majority| store.change(Setting::Variant(variant(by_majority))))
            locked=memo(move || store.table().has_started())
        />
    };
    layout(store, "Rules", tie_break.into_any())
}
