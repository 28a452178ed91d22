use leptos::prelude::*;
use quadrille_table::{NamesInLink, Route};
use web_sys::SubmitEvent;

use crate::browser::address;
use crate::components::MessageLine;
use crate::components::ui::{IconButton, icons};
use crate::store::AppStore;
use crate::words::{link_fault, t};

/// An installed app has no address bar, and on an iPhone links open in Safari, apart from its games.
#[component]
pub fn PasteField() -> impl IntoView {
    let announcer = AppStore::from_context().announcer.with_own_line();
    let text = RwSignal::new(String::new());
    let open = move || match Route::find_in(&text.get()) {
        Some(Route::Broken(fault)) => announcer.refuse(link_fault(fault)),
        Some(route) => {
            address::open(&NamesInLink::read(&text.get()).added_to(&address::href(&route)))
        }
        None if text.read().trim().is_empty() => announcer.refuse(t!("paste-empty")),
        None => announcer.refuse(t!("paste-no-link")),
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open();
    };
    view! {
        <form class="paste-field" on:submit=submit>
            <input
                type="text"
                aria-label=t!("paste-link")
                placeholder=t!("paste-link")
                inputmode="url"
                enterkeyhint="go"
                autocomplete="off"
                autocapitalize="none"
                spellcheck="false"
                on:input=move |event| {
                    text.set(event_target_value(&event));
                    announcer.clear_message();
                }
            />
            <IconButton label=t!("paste-open") class="quiet" icon=icons::NEXT on_press=open />
            <MessageLine announcer />
        </form>
    }
}
