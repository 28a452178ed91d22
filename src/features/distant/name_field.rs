use leptos::prelude::*;
use quadrille_table::Profile;

use crate::words::t;

/// What a distant friend will call the player.
#[component]
pub fn NameField(name: RwSignal<String>, #[prop(optional)] is_needed: bool) -> impl IntoView {
    view! {
        <label class="field">
            {t!("invite-name")}
            <input
                type="text"
                placeholder=(!is_needed).then(|| t!("invite-name-optional"))
                maxlength=Profile::LONGEST_NAME
                autocomplete="nickname"
                spellcheck="false"
                prop:value=name
                on:input=move |event| name.set(event_target_value(&event))
            />
        </label>
    }
}
