use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

/// A native file input that looks like a button. It offers every file, since iOS greys out those
/// whose ending it does not know if it is given a list.
#[component]
pub fn FileButton(
    label: String,
    on_choose: impl Fn(File) + 'static,
    #[prop(optional)] input: NodeRef<Input>,
) -> impl IntoView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_choose(file);
        }
        // Or choosing the same file again would go unnoticed.
        input.set_value("");
    };
    view! {
        <label class="button file">
            {label} <input type="file" node_ref=input on:change=choose />
        </label>
    }
}
