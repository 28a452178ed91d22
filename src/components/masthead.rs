use leptos::prelude::*;
use quadrille_table::Route;

use super::language_switch::LanguageSwitch;
use super::navigation::Navigation;
use super::site_menu::SiteMenu;
use super::ui::{Icon, Keyed, icons};
use crate::browser::address;
use crate::store::LanguageStore;
use crate::words::t;

/// Over a game it keeps only the way back, the title and the menu.
#[component]
pub fn Masthead(
    #[prop(into)] title: Signal<String>,
    language: LanguageStore,
    #[prop(into)] route: Signal<Route>,
) -> impl IntoView {
    let is_home = move || *route.read() == Route::Home;
    let is_game = Memo::new(move |_| {
        use Route::{Challenge, Daily, Distant, NewChallenge, Play, Room};
        matches!(
            *route.read(),
            Play(_) | Distant(..) | Room(_) | Daily | NewChallenge | Challenge(_)
        )
    });
    let brand =
        || view! { <a class="brand" href=address::href(&Route::Home)>{t!("site-name")}</a> };
    view! {
        <header class="masthead" class:titled=move || !is_home() class:over-game=is_game>
            <Keyed key=move || language.current.get()>
                <Show when=move || is_game.get() fallback=brand>
                    <a class="way-home" href=address::href(&Route::Home) aria-label=t!("go-home")>
                        <Icon outline=icons::PREVIOUS />
                    </a>
                </Show>
                <h1 tabindex="-1" class:unseen=is_home>{title}</h1>
                <Show when=move || !is_game.get()>
                    <Navigation current=route />
                </Show>
            </Keyed>
            <Show when=move || !is_game.get()>
                <LanguageSwitch language />
            </Show>
            <SiteMenu language offers_language=is_game />
        </header>
    }
}
