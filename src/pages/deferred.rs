//! The pages that a first game of tic-tac-toe does not need.
//!
//! In a split build, all the code that only they reach is a second download, fetched when one of
//! them is first opened. Nothing else may call into them, or they would be pulled back.

use leptos::prelude::*;
use quadrille_table::Route;

use super::{battleship, challenge, daily, learn, review, statistics};

fn draw(route: Route) -> AnyView {
    match route {
        Route::Daily => daily::page(),
        Route::NewChallenge => challenge::hiding_page(),
        Route::Challenge(fleet) => challenge::hunting_page(fleet),
        Route::Shared(game) => review::page(game, false),
        Route::Review(game) => review::page(game, true),
        Route::Statistics => statistics::page(),
        Route::Learn => learn::page(),
        _ => battleship::page(),
    }
}

#[cfg(not(split))]
pub(crate) fn page(route: Route) -> AnyView {
    draw(route)
}

#[cfg(split)]
pub(crate) fn page(route: Route) -> AnyView {
    use leptos::wasm_split::{SplitLoaderError, wasm_split};

    type Draw = fn(Route) -> AnyView;
    const FAILED: &str = "This page could not be loaded. Check your connection, then reload.";

    #[wasm_split(deferred, fallible, wasm_split_path = ::leptos::wasm_split)]
    fn fetch() -> Result<Draw, SplitLoaderError> {
        Ok(draw)
    }

    let fetched = RwSignal::new(None::<Draw>);
    leptos::task::spawn_local(async move {
        fetched.try_set(Some(fetch().await.unwrap_or(|_| super::lost::page(FAILED.into()))));
    });
    crate::reactive::redrawn(move || match fetched.get() {
        Some(draw) => {
            let route = route.clone();
            untrack(|| crate::opening::step(move || draw(route)))
        }
        None => crate::opening::placeholder(),
    })
}
