use leptos::prelude::*;

/// A disabled button keeps the keyboard's focus, which a natively disabled one would lose.
#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] class: Signal<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    /// Its name, if it shows no words.
    #[prop(optional)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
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
            {children()}
        </button>
    }
}

#[component]
pub fn IconButton(
    label: String,
    /// An outline on a 24-unit square.
    #[prop(into)]
    icon: Signal<&'static str>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional, into)] pressed: MaybeProp<bool>,
) -> impl IntoView {
    view! {
        <Button label on_press class disabled pressed>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d=icon />
            </svg>
        </Button>
    }
}
