use std::hash::Hash;

use leptos::prelude::*;

/// Builds its children anew whenever the key changes, and only then.
///
/// Leptos otherwise patches the old elements into the new, which keeps the focus, open folds and
/// typed text of something that is no longer there.
#[component]
pub fn Keyed<K: Clone + Eq + Hash + Send + 'static>(
    key: impl Fn() -> K + Send + 'static,
    children: ChildrenFn,
) -> impl IntoView {
    view! { <For each=move || [key()] key=K::clone children=move |_| children() /> }
}
