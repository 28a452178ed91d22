use leptos::prelude::*;

use super::Icon;

/// A disabled button keeps the keyboard's focus, which a natively disabled one would lose.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// It is the screen's main action.
    #[prop(optional, into)]
    primary: Signal<bool>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    /// One of the [`icons`](super::icons), to stand before its words.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// Its name, if that is more than it shows.
    #[prop(optional)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            class:primary=primary
            aria-label=label.clone()
            title=label
            aria-disabled=move || disabled.get().then_some("true")
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|outline| view! { <Icon outline /> })}
            {children()}
        </button>
    }
}

#[component]
pub fn IconButton(
    label: String,
    #[prop(into)] icon: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] pressed: MaybeProp<bool>,
) -> impl IntoView {
    view! {
        <Button label on_press class disabled pressed>
            <Icon outline=icon />
        </Button>
    }
}
