use leptos::prelude::*;

/// Something that stays quiet until it is asked for.
#[component]
pub fn Fold(
    title: String,
    #[prop(optional)] class: &'static str,
    /// A few words on what is chosen inside.
    #[prop(optional, into)]
    aside: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("fold {class}")>
            <details>
                <summary>{title}</summary>
                <div class="fold-body">{children()}</div>
            </details>
            {aside.map(|aside| view! { <p class="fold-aside">{aside}</p> })}
        </div>
    }
}

#[component]
pub fn Bullets(#[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    let items =
        move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! { <ul class="bullets">{items}</ul> }
}
