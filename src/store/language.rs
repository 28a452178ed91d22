//! The language that the page is in, and changing it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::AppStore;
use crate::browser::{deployment, dom, languages};
use crate::words;

#[derive(Clone, Copy)]
pub struct LanguageStore {
    /// The code of the catalogue in use. Words are not reactive, so the page is built anew for each.
    pub current: RwSignal<String>,
    /// The last to be asked for. It is `current` again if its catalogue does not arrive.
    pub wanted: RwSignal<String>,
    pub has_failed: RwSignal<bool>,
    app: AppStore,
}

impl LanguageStore {
    pub fn new(app: AppStore) -> Self {
        let store = Self {
            current: RwSignal::new(words::language()),
            wanted: RwSignal::new(words::language()),
            has_failed: RwSignal::new(false),
            app,
        };
        // Another tab or an import may change it too.
        let saved = Memo::new(move |_| app.profile.read().language.clone());
        let follow = move |code: &Option<String>, _: Option<&_>, _| {
            code.clone().map(|code| store.choose(code))
        };
        Effect::watch(move || saved.get(), follow, false);
        store
    }

    pub fn choose(self, code: String) {
        self.wanted.set(code.clone());
        self.has_failed.set(false);
        if code == self.current.get_untracked() {
            return;
        }
        spawn_local(async move {
            let catalogue = languages::fetch_catalogue(&code).await;
            if code != self.wanted.get_untracked() {
                return;
            }
            if catalogue.is_some_and(|source| words::load(&code, source).is_ok()) {
                self.switch_to(code);
            } else {
                self.wanted.set(self.current.get_untracked());
                self.has_failed.set(true);
                deployment::look_for_update();
            }
        });
    }

    fn switch_to(self, code: String) {
        dom::set_root_attribute("lang", Some(&code));
        self.app.announcer.forget_all();
        self.app.is_game_expected.set_value(self.app.is_game_running.get_value());
        self.current.set(code.clone());
        self.app.profile.update(|profile| profile.language = Some(code));
    }
}

/// Adds the lessons' texts to the catalogue, if it lacks them. `None` if they do not arrive.
pub async fn fetch_lesson_texts() -> Option<()> {
    let (code, has_them) = (words::language(), || words::has("lesson-text-computer-minimax"));
    if !has_them() {
        let texts = languages::fetch_lesson_texts(&code).await?;
        // Another page may have fetched them meanwhile.
        if !has_them() {
            words::extend(&code, texts).ok()?;
        }
    }
    Some(())
}
