//! In another site's frame, nothing may lead to another page or add to the host's history.

use leptos::prelude::*;

#[derive(Clone, Copy)]
struct Embedded;

/// Holds for the current component, and all within it.
pub fn mark_as_embedded() {
    provide_context(Embedded);
}

pub fn is_embedded() -> bool {
    use_context::<Embedded>().is_some()
}

/// Leaves its children out of a frame.
#[component]
pub fn UnlessEmbedded(children: Children) -> impl IntoView {
    (!is_embedded()).then(children)
}
