use leptos::prelude::window;
use quadrille_table::Route;

pub(crate) fn current() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub(crate) fn go_to(route: &Route) {
    let _ = window().location().set_hash(&route.href());
}

/// A route's whole address, without any query that the player arrived with.
pub(crate) fn link_to(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    here.split(['?', '#']).next().unwrap_or_default().to_owned() + &route.href()
}
