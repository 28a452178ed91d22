use leptos::prelude::*;
use quadrille_table::Route;

use super::Notice;
use crate::browser::address;
use crate::words::t;

/// In place of a page that cannot be shown: what is wrong, and the way home.
#[component]
pub fn PageError(reason: String) -> impl IntoView {
    view! {
        <div class="frame-note stack">
            <Notice words=reason />
            <p><a class="button primary" href=address::href(&Route::Home)>{t!("go-home")}</a></p>
        </div>
    }
}
