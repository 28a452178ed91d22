use leptos::prelude::window;
use quadrille_table::Route;
use wasm_bindgen::JsValue;
use web_sys::MouseEvent;

use super::dom;

/// The state of the history's entry for an open sheet.
const SHEET: &str = "sheet";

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

/// A page takes the place of the sheet that led to it, so that one Back returns.
pub fn go_to_href(to: &str) {
    let location = window().location();
    let _ = if is_in_sheet() && to != fragment() {
        location.replace(to)
    } else {
        location.set_hash(to)
    };
}

pub fn is_in_sheet() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == SHEET)
}

/// Adds an entry to the history, for Back to close a sheet with.
pub fn enter_sheet() {
    if !is_in_sheet() {
        let _ = window().history().and_then(|history| history.push_state(&SHEET.into(), ""));
    }
}

/// Takes that entry away, if it is still there.
pub fn leave_sheet() {
    if is_in_sheet() {
        let _ = window().history().and_then(|history| history.back());
    }
}

pub fn follow_link_from_sheet(click: &MouseEvent) {
    let link = dom::target_within(click, "a[href^='#']");
    let wants_new_tab = click.ctrl_key() || click.meta_key() || click.shift_key();
    if let Some(to) = link.and_then(|link| link.get_attribute("href")).filter(|_| !wants_new_tab) {
        click.prevent_default();
        go_to_href(&to);
    }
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
