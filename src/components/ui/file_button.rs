use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

/// A native file input that looks like a button. It offers every file, since iOS greys out those
/// whose ending it does not know if it is given a list.
#[component]
pub fn FileButton(
    label: String,
    on_choose: impl Fn(File) + 'static,
    /// Several may be chosen at once, and each is then reported.
    #[prop(optional)]
    multiple: bool,
    #[prop(optional)] input: NodeRef<Input>,
) -> impl IntoView {
    let choose = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            (0..files.length()).filter_map(|place| files.get(place)).for_each(&on_choose);
        }
        // Or choosing the same file again would go unnoticed.
        input.set_value("");
    };
    view! {
        <label class="button file">
            {label} <input type="file" multiple=multiple node_ref=input on:change=choose />
        </label>
    }
}
