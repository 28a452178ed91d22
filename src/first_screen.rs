//! The screen that the build puts in each real page, and the app's taking over from it.

use std::collections::BTreeMap;

use leptos::prelude::*;
use quadrille_table::Route;

use crate::app::App;
use crate::browser::languages::Language;
use crate::browser::{address, stand_in};
use crate::features::{learn, puzzles};
use crate::games::listing;
use crate::words;

/// The markup of every real page as a newcomer first sees it, by its address. It takes each
/// language with its catalogue, and works only outside a browser.
pub fn render(languages: Vec<(Language, String)>) -> BTreeMap<String, String> {
    stand_in::LANGUAGES.set(languages.iter().map(|(language, _)| language.clone()).collect());
    let mut screens = BTreeMap::new();
    for (Language { code, .. }, catalogue) in languages {
        words::load(&code, catalogue).expect("the build checks the catalogue");
        for route in Route::real_pages() {
            stand_in::ROUTE.set(route.clone());
            let html = Owner::new().with(|| view! { <App /> }.to_html());
            screens.insert(route.address(&code), without_markers(&html));
        }
    }
    screens
}

/// For hydration, Leptos marks places with comments, and puts a space for an empty text.
fn without_markers(html: &str) -> String {
    html.replace("<!>", "").replace("<!--<() />-->", "").replace("\"> </", "\"></")
}

/// Fetches the code of the real page that the address names, so that the app can draw all of it in
/// its first frame. A page whose code does not arrive says so itself.
pub async fn prepare() {
    let route = address::place().route();
    if let Route::Play(game) = route {
        (listing(game).page)().await;
        if let Some(look) = listing(game).look {
            look().await;
        }
    } else if route == Route::Puzzles(None) {
        puzzles::PAGE().await;
    } else if route == Route::Learn {
        learn::PAGE().await;
    }
}
