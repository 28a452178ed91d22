use leptos::prelude::*;
use quadrille_table::{Route, Theme};

use super::language_switch::LanguageSwitch;
use super::ui::{Button, Icon, IconButton, Keyed, Sheet, icons};
use crate::browser::{address, dom};
use crate::store::{AppStore, LanguageStore};
use crate::words::t;

/// It outlives a change of language, and so stays open.
#[component]
pub fn SiteMenu(language: LanguageStore, offers_language: Memo<bool>) -> impl IntoView {
    let settings = AppStore::from_context().settings;
    Effect::new(move || {
        let theme = settings.read().theme;
        dom::set_root_attribute("data-theme", (theme != Theme::System).then_some(theme.id()));
    });
    let is_open = RwSignal::new(false);
    let title = Signal::derive(move || {
        language.current.track();
        t!("menu")
    });
    let open = move || is_open.set(true);
    // From any other page, the change of page closes it.
    let close_on_about = move |_| {
        if address::place().route() == Route::About {
            is_open.set(false);
        }
    };
    view! {
        {move || view! { <IconButton label=title.get() class="quiet" icon=icons::DOTS on_press=open /> }}
        <Sheet is_open title>
            <Keyed key=move || language.current.get()>
                <MuteSwitch />
                <ThemeSwitch />
            </Keyed>
            <Show when=move || offers_language.get()>
                <LanguageSwitch language />
            </Show>
            <Keyed key=move || language.current.get()>
                <a class="row" href=address::href(&Route::About) on:click=close_on_about>
                    <Icon outline=icons::INFO /> {t!("title-about")}
                </a>
            </Keyed>
        </Sheet>
    }
}

#[component]
fn MuteSwitch() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    view! {
        <Button
            class="row"
            icon=icons::MUTED
            pressed=Signal::derive(move || settings.read().muted)
            on_press=move || settings.update(|settings| settings.muted = !settings.muted)
        >
            {t!("mute")}
        </Button>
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
    // Going back to what the system shows anyway means following the system again.
    let switch = move || {
        let theme = match (!is_dark.get(), system_is_dark.get()) {
            (true, false) => Theme::Dark,
            (false, true) => Theme::Light,
            _ => Theme::System,
        };
        settings.update(|settings| settings.theme = theme);
    };
    view! {
        <Button class="row" icon=icons::MOON pressed=is_dark on_press=switch>{t!("dark-theme")}</Button>
    }
}
