use leptos::prelude::*;
use quadrille_table::{Route, Theme};

use super::language_switch::LanguageSwitch;
use super::navigation::Navigation;
use super::ui::{IconButton, Keyed, icons};
use crate::browser::dom;
use crate::store::{AppStore, LanguageStore};
use crate::words::t;

#[component]
pub fn Masthead(
    #[prop(into)] title: Signal<String>,
    language: LanguageStore,
    #[prop(into)] route: Signal<Route>,
) -> impl IntoView {
    let is_home = move || *route.read() == Route::Home;
    view! {
        <header class="masthead" class:titled=move || !is_home()>
            <Keyed key=move || language.current.get()>
                <a class="brand" href=Route::Home.href()>{t!("site-name")}</a>
                <h1 tabindex="-1" class:unseen=is_home>{title}</h1>
                <Navigation current=route />
                <MuteSwitch />
                <ThemeSwitch />
            </Keyed>
            <LanguageSwitch language />
        </header>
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
            icon=Signal::derive(move || if is_muted.get() { icons::MUTED } else { icons::SOUND })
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
    let label = t!("dark-theme");
    view! { <IconButton label class="quiet" icon=icons::MOON pressed=is_dark on_press=switch /> }
}
