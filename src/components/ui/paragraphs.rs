use leptos::prelude::*;

/// A message in which each line is a paragraph.
#[component]
pub fn Paragraphs(words: String) -> impl IntoView {
    words.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()
}
