//! What the coach's marks mean: a small picture of each, and a word or two.

use leptos::prelude::*;

#[component]
pub fn Legend(children: Children) -> impl IntoView {
    view! { <div class="legend keys">{children()}</div> }
}

#[component]
pub fn Key(
    /// Has the stylesheet draw the picture. `frame` is the one round a suggested move.
    class: &'static str,
    words: String,
    /// What is written or drawn in the picture.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <span class="key">
            <span class=format!("swatch {class}") aria-hidden="true">{children.map(|children| children())}</span>
            {words}
        </span>
    }
}
