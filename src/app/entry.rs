//! The app starts as the site, or as one game for another site's frame.

use leptos::either::Either;
use leptos::prelude::*;
use quadrille_table::{BadEmbedding, Embedding};
use web_sys::Event;

use super::{App, guard_input, show_panics};
use crate::browser::{address, dom};
use crate::features::embed::EmbeddedPage;
use crate::store::{AppStore, Platform};

#[component]
pub fn Entry() -> impl IntoView {
    let embedding = address::embedding();
    // A change of fragment loads no page, but the loader and the store must start again for this.
    dom::on_window("popstate", move |event: &Event| {
        if address::embedding() != embedding {
            event.stop_immediate_propagation();
            let _ = window().location().reload();
        }
    });
    match embedding {
        None => Either::Left(view! { <App /> }),
        Some(embedding) => Either::Right(view! { <EmbeddedApp embedding /> }),
    }
}

/// It has no storage even where it could, so the player's own games are safe from it.
#[component]
fn EmbeddedApp(embedding: Result<Embedding, BadEmbedding>) -> impl IntoView {
    AppStore::provide(Platform { storage: None, ..Platform::browser() });
    guard_input();
    show_panics();
    view! { <EmbeddedPage embedding /> }
}
