//! News of storage, of a room and of the site itself, along the bottom. None of it interrupts play.

use leptos::prelude::*;
use quadrille_table::Route;

use super::Notice;
use super::ui::Button;
use crate::browser::{address, deployment};
use crate::store::{AppStore, LanguageStore, Trouble};
use crate::words::{list, part_title, sentences, t};

/// A bar that a page leaves behind it. The page hands it over, so its code stays in the page's chunk.
#[derive(Clone, Copy, Default)]
pub struct LastingBar(RwSignal<Option<fn() -> AnyView>>);

impl LastingBar {
    pub fn of(app: AppStore) -> Self {
        app.lasting(Self::default)
    }

    pub fn put_up(self, bar: fn() -> AnyView) {
        if self.0.read_untracked().is_none() {
            self.0.set(Some(bar));
        }
    }
}

#[component]
pub fn Bars(language: LanguageStore) -> impl IntoView {
    let lasting = LastingBar::of(AppStore::from_context()).0;
    view! {
        <div class="bars">
            {move || lasting.get().map(|bar| bar())}
            <StorageBar />
            <LanguageBar language />
            <UpdateBar />
            <MovedBar />
        </div>
    }
}

#[component]
fn StorageBar() -> impl IntoView {
    let app = AppStore::from_context();
    let troubles = app.saved_data.troubles;
    let words = Memo::new(move |_| trouble_words(&troubles.read()));
    Effect::new(move || {
        if !words.read().is_empty() {
            app.announcer.say(words.get());
        }
    });
    view! {
        <Show when=move || !words.read().is_empty()>
            <div class="bar">
                <div class="bar-words"><Notice words /></div>
                <div class="actions">
                    <a href=address::href(&Route::Progress)>{t!("your-data")}</a>
                    <Button on_press=move || troubles.set(Vec::new())>{t!("dismiss")}</Button>
                </div>
            </div>
        </Show>
    }
}

/// Each kind of trouble is told once, however many parts it touches.
fn trouble_words(troubles: &[Trouble]) -> String {
    let (mut told, mut damaged, mut newer) = (Vec::new(), Vec::new(), Vec::new());
    for trouble in troubles {
        match trouble {
            Trouble::Blocked => told.push(t!("storage-blocked")),
            Trouble::Full => told.push(t!("storage-full")),
            Trouble::Overtaken => told.push(t!("storage-overtaken")),
            Trouble::Damaged(name) => damaged.push(part_title(name)),
            Trouble::Newer(name) => newer.push(part_title(name)),
        }
    }
    let has_set_aside = !damaged.is_empty() || !newer.is_empty();
    told.extend((!damaged.is_empty()).then(|| t!("storage-damaged", parts = list(damaged))));
    told.extend((!newer.is_empty()).then(|| t!("storage-newer", parts = list(newer))));
    told.extend(has_set_aside.then(|| t!("storage-set-aside")));
    sentences(told)
}

#[component]
fn LanguageBar(language: LanguageStore) -> impl IntoView {
    view! {
        <Show when=move || language.has_failed.get()>
            <div class="bar" role="alert">
                <div class="bar-words"><Notice words=t!("language-not-loaded") /></div>
                <Button on_press=move || language.has_failed.set(false)>{t!("dismiss")}</Button>
            </div>
        </Show>
    }
}

#[component]
fn UpdateBar() -> impl IntoView {
    let (has_update, is_put_off) = (deployment::has_update(), RwSignal::new(false));
    view! {
        <Show when=move || has_update.get() && !is_put_off.get()>
            <div class="bar">
                <p class="bar-words">{t!("update-ready")}</p>
                <div class="actions">
                    <Button primary=true on_press=deployment::update>{t!("update")}</Button>
                    <Button on_press=move || is_put_off.set(true)>{t!("later")}</Button>
                </div>
            </div>
        </Show>
    }
}

#[component]
fn MovedBar() -> impl IntoView {
    let (new_address, is_put_off) = (deployment::new_address(), RwSignal::new(false));
    view! {
        <Show when=move || new_address.read().is_some() && !is_put_off.get()>
            <div class="bar">
                <p class="bar-words">{t!("site-moved")}</p>
                <div class="actions">
                    <a href=address::href(&Route::Progress)>{t!("your-data")}</a>
                    <a class="button primary" href=new_address>{t!("go-to-new-address")}</a>
                    <Button on_press=move || is_put_off.set(true)>{t!("later")}</Button>
                </div>
            </div>
        </Show>
    }
}
