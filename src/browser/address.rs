//! The address bar and the history. Moving on changes the address and loads no page, so whatever is
//! fetched later must start from [`root`].

use std::cell::{Cell, RefCell};

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::{queue_microtask, window};
use quadrille_table::{BadEmbedding, Embedding, NamesInLink, Place, Route};
use wasm_bindgen::JsValue;
use web_sys::{Event, MouseEvent};

use super::{IS_PRESENT, dom, stand_in};
use crate::words::language;

/// The state of the history's entry for an open sheet.
const SHEET: &str = "sheet";
/// The state of any other entry that the app has shown, unless it is the address that led there.
/// The loader looks for a state too.
const SEEN: &str = "seen";

/// The site's own address, which ends in `/`. Without the loader, it is the host's.
pub fn root() -> String {
    if !IS_PRESENT {
        return stand_in::ROUTE.with_borrow(|route| route.way_to_root(&language()));
    }
    dom::root_attribute("data-root")
        .unwrap_or_else(|| window().location().origin().unwrap_or_default() + "/")
}

/// The address in the bar, from the root.
fn current() -> String {
    if !IS_PRESENT {
        return stand_in::ROUTE.with_borrow(|route| route.address(&language()));
    }
    let whole = window().location().href().unwrap_or_default();
    whole.strip_prefix(&root()).unwrap_or_default().to_owned()
}

fn state() -> Option<String> {
    IS_PRESENT.then(window)?.history().and_then(|history| history.state()).ok()?.as_string()
}

pub fn place() -> Place {
    Place::of(&current())
}

/// The game that the address asks to show alone, if it does.
pub fn embedding() -> Option<Result<Embedding, BadEmbedding>> {
    Embedding::parse(&window().location().hash().unwrap_or_default())
}

/// The players' names that came in a link.
pub fn names() -> NamesInLink {
    NamesInLink::read(current().split_once('#').unwrap_or_default().1)
}

/// Whether the player has just come to this address from outside, and not by a reload or Back.
pub fn is_arrival() -> bool {
    state().is_none()
}

/// A route's whole address, for a link in the page or for sharing.
pub fn href(route: &Route) -> String {
    href_in(route, &language())
}

pub fn href_in(route: &Route, language: &str) -> String {
    root() + &route.address(language)
}

/// Takes over the entry at which a new place has been reached.
pub fn enter_place() {
    if is_in_sheet() {
        // Its sheet went with the page. As an ordinary entry, it lets Forward pass.
        replace(SEEN, &(root() + &current()));
    } else if is_arrival() {
        // Back and Forward are left to return to where the page was scrolled.
        scroll_to_top();
    }
}

/// Calls a handler with each new place, for as long as the current component lives.
pub fn on_change(handler: impl Fn(Place) + 'static) {
    let last = RefCell::new(place());
    // Browsers also send this when only the fragment is set.
    dom::on_window("popstate", move |_: &Event| {
        let now = place();
        if last.replace(now.clone()) != now {
            handler(now);
        }
    });
}

/// Keeps the site's own links from loading a page. One into another language is left to do so.
pub fn follow_links() {
    dom::on_window("click", |click: &MouseEvent| {
        if is_plain(click)
            && !click.default_prevented()
            && let Some(link) = dom::target_within(click, "a:not([target], [download])")
            && let Some(href) = link.get_attribute("href")
            && let Some(address) = href.strip_prefix(&root())
            && Place::of(address).address(&language()) == address
        {
            click.prevent_default();
            open(&href);
        }
    });
}

/// With a key held, a click on a link asks for a new tab or a download.
pub fn is_plain(click: &MouseEvent) -> bool {
    !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}

pub fn go_to(route: &Route) {
    open(&href(route));
}

/// Goes to one of the site's own addresses. Its page takes the place of the sheet that led to it,
/// so that one Back returns.
pub fn open(href: &str) {
    if Place::of(href.strip_prefix(&root()).unwrap_or_default()).route() != place().route() {
        if is_in_sheet() {
            replace(SEEN, href)
        } else {
            push(&(root() + &current()), Some(href))
        }
        scroll_to_top();
        announce_change();
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Goes to a route in place of this one, so that Back does not return here.
pub fn replace_with(route: &Route) {
    let href = href(route);
    outside_sheet(move || {
        replace(SEEN, &href);
        announce_change();
    });
}

/// Leaves this page for a route, by a step back if it led here, so that the history has it once.
pub fn return_to(route: &Route) {
    let route = route.clone();
    outside_sheet(move || {
        let source = state().and_then(|it| Some(Place::of(it.strip_prefix(&root())?).route()));
        if source.as_ref() == Some(&route) { step_back() } else { replace_with(&route) }
    });
}

/// Acts on the page's own entry of the history, which may lie under an open sheet's.
fn outside_sheet(action: impl FnOnce() + 'static) {
    if is_in_sheet() {
        EventListener::once(&window(), "popstate", move |_| action()).forget();
        leave_sheet();
    } else {
        action();
    }
}

/// As the browser does, it lets the code that asked for the change finish first.
fn announce_change() {
    queue_microtask(|| drop(Event::new("popstate").map(|event| window().dispatch_event(&event))));
}

/// Marks this entry of the history as seen, and moves it to the folder of the language in use.
pub fn settle() {
    let (address, folder) = (current(), place().page_folder(&language()));
    let (path, rest) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
    let is_in_folder = path.trim_end_matches("index.html") == folder;
    if !is_in_folder || is_arrival() {
        let path = if is_in_folder { path } else { &folder };
        replace(state().as_deref().unwrap_or(SEEN), &format!("{}{path}{rest}", root()));
    }
}

/// Some apps add a query to a link and encode its `#`, which leaves the route in the query.
pub fn recover_route_from_query() {
    let address = current();
    if !address.contains('#')
        && let Some((path, query)) = address.split_once('?')
        && let Some((_, route)) = query.split_once("%23")
    {
        replace(SEEN, &format!("{}{path}#{route}", root()));
    }
}

pub fn is_in_sheet() -> bool {
    state().is_some_and(|state| state == SHEET)
}

/// Adds an entry to the history, for Back to close a sheet with.
pub fn enter_sheet() {
    if !is_in_sheet() {
        push(SHEET, None);
    }
}

/// Takes that entry away, if it is still there.
pub fn leave_sheet() {
    // The history moves a moment later, and a second step meanwhile would leave the page.
    thread_local!(static IS_LEAVING: Cell<bool> = const { Cell::new(false) });
    if is_in_sheet() && !IS_LEAVING.replace(true) {
        let first = EventListenerOptions::run_in_capture_phase();
        EventListener::once_with_options(&window(), "popstate", first, |_| IS_LEAVING.set(false))
            .forget();
        step_back();
    }
}

/// The same, unless a sheet is on show.
pub fn leave_closed_sheet() {
    if dom::find("dialog[open]").is_none() {
        leave_sheet();
    }
}

fn step_back() {
    let _ = window().history().and_then(|history| history.back());
}

fn push(state: &str, href: Option<&str>) {
    let state = JsValue::from(state);
    let _ = window().history().and_then(|history| history.push_state_with_url(&state, "", href));
}

fn replace(state: &str, href: &str) {
    let (state, href) = (JsValue::from(state), Some(href));
    let _ = window().history().and_then(|history| history.replace_state_with_url(&state, "", href));
}
