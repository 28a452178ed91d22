use leptos::prelude::*;

use super::ui::{Icon, icons};
use crate::browser::languages::{self, Language};
use crate::store::LanguageStore;
use crate::words::t;

/// A native dropdown that looks like the buttons beside it. It outlives a change of language, and so
/// keeps the focus.
#[component]
pub fn LanguageSwitch(language: LanguageStore) -> impl IntoView {
    let label = move || {
        language.current.track();
        t!("language")
    };
    let option = move |Language { code, name, .. }| {
        let (value, lang) = (code.clone(), code.clone());
        let is_wanted = move || *language.wanted.read() == code;
        let is_first = untrack(&is_wanted);
        view! { <option value=value lang=lang selected=is_first prop:selected=is_wanted>{name}</option> }
    };
    view! {
        <div class="language-switch">
            <Icon outline=icons::GLOBE />
            <span aria-hidden="true">{label}</span>
            <select aria-label=label title=label on:change=move |event| language.choose(event_target_value(&event))>
                {languages::all().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}
