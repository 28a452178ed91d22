use leptos::prelude::*;
use quadrille_table::Route;

use crate::components::controls::link;
use crate::components::messages::notice;

/// For an address that leads nowhere: what is wrong, and the way home.
pub(crate) fn page(fault: String) -> AnyView {
    view! { <div class="frame-note stack">{notice(fault)} <p>{link("button primary", &Route::Home, "Go to the home page")}</p></div> }.into_any()
}
