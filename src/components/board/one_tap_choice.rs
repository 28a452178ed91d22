use leptos::prelude::*;
use quadrille_engine::Size;

use super::aim::CROWDED_FROM;
use crate::browser::dom;
use crate::components::ui::Checkbox;
use crate::store::AppStore;
use crate::words::t;

/// Lets a player do without the second tap. It shows only on a crowded board and a touch screen.
#[component]
pub fn OneTapChoice(#[prop(into)] size: Signal<Size>) -> impl IntoView {
    let (profile, has_touch) =
        (AppStore::from_context().profile, dom::follow_media("(any-pointer: coarse)"));
    let is_crowded = move || size.get().width.max(size.get().height) >= CROWDED_FROM;
    view! {
        <Show when=move || has_touch.get() && is_crowded()>
            <Checkbox
                label=t!("one-tap")
                checked=move || profile.read().one_tap
                on_change=move |one_tap| profile.update(|profile| profile.one_tap = one_tap)
            />
        </Show>
    }
}
