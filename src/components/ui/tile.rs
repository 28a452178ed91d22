use leptos::prelude::*;

/// One number, with what it measures above it and a few words below.
#[component]
pub fn Tile(
    label: String,
    #[prop(into)] figure: Signal<String>,
    #[prop(optional, into)] note: Signal<String>,
) -> impl IntoView {
    view! {
        <p class="tile">
            <span class="tile-label">{label}</span> " "
            <strong>{figure}</strong> " "
            <span class="tile-note">{note}</span>
        </p>
    }
}
