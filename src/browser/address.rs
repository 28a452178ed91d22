use leptos::prelude::window;
use quadrille_table::Route;
use wasm_bindgen::JsValue;

/// The address from its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Some apps add a query to a link and encode its `#`, which leaves the route in the query.
pub fn recover_route_from_query() {
    let query = window().location().search().unwrap_or_default();
    if fragment().is_empty()
        && let Some((_, route)) = query.split_once("%23")
        && let Ok(history) = window().history()
    {
        let address = format!("{}#{route}", site());
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

pub fn go_to(route: &Route) {
    go_to_href(&route.href());
}

pub fn go_to_href(href: &str) {
    let _ = window().location().set_hash(href);
}

/// Goes to a route in place of this one, so that Back does not return here.
pub fn replace_with(route: &Route) {
    let _ = window().location().replace(&route.href());
}

/// A route's whole address.
pub fn link_to(route: &Route) -> String {
    site() + &route.href()
}

/// The site's address, without any query that the player arrived with.
fn site() -> String {
    let here = window().location().href().unwrap_or_default();
    here.split(['?', '#']).next().unwrap_or_default().to_owned()
}
