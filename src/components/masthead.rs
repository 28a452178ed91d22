use leptos::prelude::*;
use quadrille_table::{Route, Theme};

use super::controls::{Button, link};
use super::icons;
use crate::browser::dom;
use crate::reactive::{each, effect, memo};
use crate::store::Suite;

const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";
const OWNER: &str = match option_env!("QUADRILLE_OWNER") {
    Some(owner) if !owner.is_empty() => owner,
    _ => "The Quadrille authors",
};

fn site_links() -> AnyView {
    let pages = [
        (Route::Home, "Games"),
        (Route::Daily, "Daily fleet"),
        (Route::Learn, "How the computer thinks"),
        (Route::Statistics, "Statistics"),
    ];
    each(pages.map(|(route, words)| link("", &route, words)))
}

#[component]
pub(crate) fn Masthead(title: Signal<String>, is_home: Signal<bool>) -> impl IntoView {
    let settings = Suite::current().settings;
    effect(move || {
        let theme = settings.read().theme;
        dom::mark_root("data-theme", (theme != Theme::System).then_some(theme.name()));
    });
    let is_dark = move || match settings.read().theme {
        Theme::System => dom::matches_media(SYSTEM_IS_DARK),
        theme => theme == Theme::Dark,
    };
    // Going back to what the system shows anyway means following the system again.
    let switch_theme = move || {
        let theme = match (!is_dark(), dom::matches_media(SYSTEM_IS_DARK)) {
            (true, false) => Theme::Dark,
            (false, true) => Theme::Light,
            _ => Theme::System,
        };
        settings.change(&mut |settings| settings.theme = theme);
    };
    let is_muted = memo(move || settings.read().muted);
    view! {
        <header class=move || if is_home.get() { "masthead" } else { "masthead titled" }>
            <a class="brand" href="#/">"Quadrille"</a>
            <h1 tabindex="-1" class=move || if is_home.get() { "unseen" } else { "" }>{title}</h1>
            <nav aria-label="Site">{site_links()}</nav>
            <Button
                label="Mute"
                class="quiet"
                icon=Signal::derive(move || if is_muted.get() { icons::MUTED } else { icons::SOUND })
                pressed=is_muted
                on_press=move || settings.change(&mut |settings| settings.muted = !settings.muted)
            />
            <Button label="Dark theme" class="quiet" icon=icons::MOON pressed=memo(is_dark) on_press=switch_theme />
        </header>
    }
}

#[component]
pub(crate) fn Footer() -> impl IntoView {
    view! {
        <footer>
            <nav aria-label="Site">{site_links()}</nav>
            <p>"© " {OWNER} ". No account, advert or tracker: your games stay on this device."</p>
        </footer>
    }
}
