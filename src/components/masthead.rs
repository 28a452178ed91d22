use leptos::prelude::*;
use quadrille_table::{Route, Theme};

use super::ui::IconButton;
use crate::browser::dom;
use crate::store::AppStore;
use crate::words::t;

const SOUND: &str = "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
const MUTED: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5m0-5-5 5";
const MOON: &str = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";

#[component]
pub fn Masthead(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] is_home: Signal<bool>,
) -> impl IntoView {
    view! {
        <header class="masthead" class:titled=move || !is_home.get()>
            <a class="brand" href=Route::Home.href()>{t!("site-name")}</a>
            <h1 tabindex="-1" class:unseen=is_home>{title}</h1>
            <SiteLinks />
            <MuteSwitch />
            <ThemeSwitch />
        </header>
    }
}

#[component]
pub fn Footer() -> impl IntoView {
    let owner = option_env!("QUADRILLE_OWNER").filter(|owner| !owner.is_empty());
    let owner = owner.map_or_else(|| t!("footer-default-owner"), str::to_owned);
    view! {
        <footer>
            <SiteLinks />
            <p>{t!("footer", owner = owner)}</p>
        </footer>
    }
}

#[component]
fn SiteLinks() -> impl IntoView {
    view! {
        <nav aria-label=t!("site-navigation")>
            <a href=Route::Home.href()>{t!("title-games")}</a>
            <a href=Route::Daily.href()>{t!("title-daily")}</a>
            <a href=Route::Learn.href()>{t!("title-learn")}</a>
            <a href=Route::Statistics.href()>{t!("title-statistics")}</a>
        </nav>
    }
}

#[component]
fn MuteSwitch() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    let is_muted = Signal::derive(move || settings.read().muted);
    view! {
        <IconButton
            label=t!("mute")
            class="quiet"
            icon=Signal::derive(move || if is_muted.get() { MUTED } else { SOUND })
            pressed=is_muted
            on_press=move || settings.update(|settings| settings.muted = !settings.muted)
        />
    }
}

#[component]
fn ThemeSwitch() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    let system_is_dark = dom::follow_media("(prefers-color-scheme: dark)");
    let is_dark = Signal::derive(move || match settings.read().theme {
        Theme::System => system_is_dark.get(),
        Theme::Light => false,
        Theme::Dark => true,
    });
    Effect::new(move || {
        let theme = settings.read().theme;
        dom::set_root_attribute("data-theme", (theme != Theme::System).then_some(theme.id()));
    });
    // Going back to what the system shows anyway means following the system again.
    let switch = move || {
        let theme = match (!is_dark.get(), system_is_dark.get()) {
            (true, false) => Theme::Dark,
            (false, true) => Theme::Light,
            _ => Theme::System,
        };
        settings.update(|settings| settings.theme = theme);
    };
    view! { <IconButton label=t!("dark-theme") class="quiet" icon=MOON pressed=is_dark on_press=switch /> }
}
