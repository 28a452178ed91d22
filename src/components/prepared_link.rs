use leptos::prelude::*;
use quadrille_table::Route;

use crate::browser::address;
use crate::store::AppStore;

/// A link to any page. If that is a game's, a click first seats its opponent.
#[component]
pub fn PreparedLink(
    route: Route,
    #[prop(optional)] class: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let (app, href) = (AppStore::from_context(), address::href(&route));
    let prepare = move |_| {
        if let Route::Play(game) = route {
            app.offer_game(game);
        }
    };
    view! { <a class=class href=href on:click=prepare>{children()}</a> }
}
