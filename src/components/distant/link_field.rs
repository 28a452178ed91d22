use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

/// A link to copy by hand.
#[component]
pub fn LinkField(
    label: String,
    #[prop(into)] link: Signal<String>,
    #[prop(into)] on_copy: Callback<()>,
) -> impl IntoView {
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <label class="link-field">
            {label}
            <input
                type="text"
                readonly
                value=link
                prop:value=link
                on:focus=select_all
                on:copy=move |_| on_copy.run(())
            />
        </label>
    }
}
