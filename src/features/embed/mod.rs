//! One game alone, in another site's frame.

#[cfg(test)]
mod tests;

use leptos::either::Either;
use leptos::prelude::*;
use quadrille_table::{BadEmbedding, Embedding, Route};

use crate::browser::address;
use crate::components::ui::{Icon, IconButton, icons};
use crate::components::{LiveRegion, OnDemand, mark_as_embedded};
use crate::games::listing;
use crate::store::AppStore;
use crate::words::{game_title, list, t};

/// It sets the table afresh, so it must be given a store that saves nothing.
#[component]
pub fn EmbeddedPage(embedding: Result<Embedding, BadEmbedding>) -> impl IntoView {
    mark_as_embedded();
    let (page, title, way_out) = match embedding {
        Ok(Embedding { game, strength }) => {
            let app = AppStore::from_context();
            app.table(game).update(|table| table.play_against(strength, app.fresh_id()));
            let page = view! { <OnDemand load=listing(game).page input=game /> };
            (Either::Left(page), game_title(game), Route::Play(game))
        }
        Err(fault) => {
            (Either::Right(view! { <Fault fault /> }), t!("title-not-found"), Route::Home)
        }
    };
    view! {
        <main>{page} <LiveRegion /></main>
        <footer class="embed-strip">
            <h1 tabindex="-1">{title}</h1>
            <MuteButton />
            <a href=address::href(&way_out) target="_blank" aria-label=t!("embed-open-site")>
                {t!("site-name")} <Icon outline=icons::OUTWARD />
            </a>
        </footer>
    }
}

/// Not a `Notice`, which would scroll the host's page to itself.
#[component]
fn Fault(fault: BadEmbedding) -> impl IntoView {
    let names = list(fault.choices().into_iter().map(str::to_owned));
    let words = match fault {
        BadEmbedding::Game => t!("embed-bad-game", names = names),
        BadEmbedding::Strength(_) => t!("embed-bad-strength", names = names),
    };
    view! { <p class="frame-note notice" data-notice="">{words}</p> }
}

#[component]
fn MuteButton() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    view! {
        <IconButton
            label=t!("mute")
            class="quiet"
            icon=icons::MUTED
            pressed=Signal::derive(move || settings.read().muted)
            on_press=move || settings.update(|settings| settings.muted = !settings.muted)
        />
    }
}
