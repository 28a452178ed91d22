use leptos::prelude::*;

use super::{Button, Icon};
use crate::store::AppStore;
use crate::words::t;

/// A button for what cannot be undone: it asks first.
#[component]
pub fn Confirmed(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] question: Signal<String>,
    #[prop(into)] consent: Signal<String>,
    #[prop(into)] on_confirm: Callback<()>,
    /// There is nothing to lose just now, so it does not ask.
    #[prop(optional, into)]
    is_harmless: Signal<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
    // These are as a `Button`'s, while it is not asking.
    #[prop(optional)] class: &'static str,
    #[prop(optional)] primary: bool,
    #[prop(optional)] icon: Option<&'static str>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let is_asking = RwSignal::new(false);
    let confirm = move || {
        is_asking.set(false);
        on_confirm.run(());
    };
    let press = move || {
        if is_asking.get() {
            is_asking.set(false);
        } else if is_harmless.get() {
            confirm();
        } else {
            is_asking.set(true);
            announcer.say(question.get());
        }
    };
    // The first button stays, as the way out, so the keyboard keeps its place.
    view! {
        <div class="actions">
            <Button
                class
                primary=move || primary && !is_asking.get()
                on_press=press
                disabled=move || disabled.get() && !is_asking.get()
            >
                {move || icon.filter(|_| !is_asking.get()).map(|outline| view! { <Icon outline /> })}
                {move || if is_asking.get() { t!("cancel") } else { label.get() }}
            </Button>
            <Show when=move || is_asking.get()>
                <Button class="danger" on_press=confirm disabled>{consent}</Button>
                <p class="question">{question}</p>
            </Show>
        </div>
    }
}
