use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::browser::dom;

/// Something that stays quiet until it is asked for.
#[component]
pub fn Fold(
    title: String,
    /// A few words on what is inside.
    #[prop(optional, into)]
    aside: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    let (fold, is_open) = (NodeRef::<Div>::new(), RwSignal::new(false));
    Effect::new(move || {
        if let Some(fold) = fold.get().filter(|_| is_open.get()) {
            dom::bring_into_view(&fold);
        }
    });
    let toggle =
        move |event: Event| is_open.set(event_target::<Element>(&event).has_attribute("open"));
    view! {
        <div class="fold" class:open=is_open node_ref=fold>
            <details on:toggle=toggle>
                <summary>{title}</summary>
                <div class="fold-body">{children()}</div>
            </details>
            {aside.map(|aside| view! { <p class="fold-aside">{aside}</p> })}
        </div>
    }
}
