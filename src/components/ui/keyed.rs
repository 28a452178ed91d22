use leptos::prelude::*;

/// Builds its children anew whenever the key changes, and only then.
///
/// Leptos otherwise patches the old elements into the new, which keeps the focus, open folds and
/// typed text of something that is no longer there.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<String>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || [key.get()] key=String::clone children=move |_| children() /> }
}
