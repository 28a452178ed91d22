//! The pages that a first game of tic-tac-toe does not need.
//!
//! In a split build, the code that only they reach is in chunks, fetched when a page is first
//! opened. Nothing else may call into them, or they would be pulled back.

use leptos::prelude::*;
use quadrille_table::Route;

use super::{battleship, challenge, daily, learn, review, statistics};

type Draw = fn(Route) -> AnyView;

/// Fetches the chunk of this name, and gives the way to draw its page.
macro_rules! chunk {
    ($name:ident, $route:pat => $page:expr) => {{
        const DRAW: Draw = |route| match route {
            $route => $page,
            _ => ().into_any(),
        };
        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($name, fallible, wasm_split_path = ::leptos::wasm_split)]
        fn $name() -> Result<Draw, leptos::wasm_split::SplitLoaderError> {
            Ok(DRAW)
        }
        #[cfg(split)]
        let draw = $name().await.ok();
        #[cfg(not(split))]
        let draw = Some(DRAW);
        draw
    }};
}

async fn fetch(route: &Route) -> Option<Draw> {
    match route {
        Route::Daily => chunk!(daily, Route::Daily => daily::page()),
        Route::NewChallenge => chunk!(challenge, Route::NewChallenge => challenge::hiding_page()),
        Route::Challenge(_) => chunk!(hunt, Route::Challenge(it) => challenge::hunting_page(it)),
        Route::Shared(_) => chunk!(game, Route::Shared(game) => review::page(game, false)),
        Route::Review(_) => chunk!(review, Route::Review(game) => review::page(game, true)),
        Route::Statistics => chunk!(statistics, Route::Statistics => statistics::page()),
        Route::Learn => chunk!(learn, Route::Learn => learn::page()),
        _ => chunk!(battleship, Route::Play(_) => battleship::page()),
    }
}

pub(crate) fn page(route: Route) -> AnyView {
    const FAILED: &str = "This page could not be loaded. Check your connection, then reload.";

    let fetched = RwSignal::new(None::<Draw>);
    let wanted = route.clone();
    leptos::task::spawn_local(async move {
        fetched.try_set(Some(fetch(&wanted).await.unwrap_or(|_| super::lost::page(FAILED.into()))));
    });
    crate::reactive::redrawn(move || match fetched.get() {
        Some(draw) => {
            let route = route.clone();
            untrack(|| crate::opening::step(move || draw(route)))
        }
        None => crate::opening::placeholder(),
    })
}
