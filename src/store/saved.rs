use std::ops::Deref;

use leptos::prelude::*;
use quadrille_table::format::{self, Reading, Stored};

use super::saved_data::{Original, SavedData, Trouble};

/// A signal that is kept in storage, and follows what other tabs put there.
pub struct Saved<T> {
    value: RwSignal<T>,
    link: StoredValue<Link<T>>,
    /// How often something else has replaced the value, such as another tab.
    replacements: RwSignal<u32>,
}

/// How a value stands with storage.
struct Link<T> {
    data: SavedData,
    name: &'static str,
    /// What the value is when nothing is saved.
    initial: T,
    /// What was saved when it last looked. `None` until it has.
    seen: Option<Option<String>>,
    is_foreign: bool,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

impl<T: Stored + Send + Sync + 'static> Saved<T> {
    /// Reads nothing until it is [loaded](Self::loaded) or updated.
    pub(super) fn new(data: SavedData, name: &'static str, initial: T) -> Self {
        let saved = Self {
            value: RwSignal::new(initial.clone()),
            link: StoredValue::new(Link { data, name, initial, seen: None, is_foreign: false }),
            replacements: RwSignal::new(0),
        };
        Effect::new(move || {
            data.track_name(name);
            if saved.link.read_value().seen.is_some() {
                saved.catch_up();
            }
        });
        saved
    }

    pub(super) fn loaded(self) -> Self {
        self.catch_up();
        self
    }

    /// Does not go to storage again once it has been there.
    pub(super) fn loaded_once(self) -> Self {
        let has_looked = self.link.read_value().seen.is_some();
        if has_looked { self } else { self.loaded() }
    }

    pub fn read(self) -> impl Deref<Target = T> {
        self.value.read()
    }

    pub fn read_untracked(self) -> impl Deref<Target = T> {
        self.value.read_untracked()
    }

    /// Changes the value as it now stands in storage, so another tab's work is never undone.
    /// A change that comes to nothing, such as a refused move, is neither written nor redrawn.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.catch_up();
        let mut value = self.value.get_untracked();
        let result = change(&mut value);
        if value != *self.value.read_untracked() {
            self.value.set(value);
            self.save();
        }
        result
    }

    /// Sets what the value is while nothing is saved.
    pub(super) fn set_initial(self, initial: T) {
        self.catch_up();
        if self.link.read_value().seen == Some(None) {
            self.value.set(initial.clone());
        }
        self.link.write_value().initial = initial;
    }

    /// Whether the value would outlive the page. It is not a signal.
    pub fn is_stored(self) -> bool {
        self.link.with_value(|link| link.data.is_stored(link.name))
    }

    pub(super) fn replacements(self) -> u32 {
        self.replacements.get()
    }

    /// Whether the latest change was made elsewhere.
    pub(super) fn is_foreign(self) -> bool {
        self.link.read_value().is_foreign
    }

    pub(super) fn save(self) {
        let text = format::write(&*self.value.read_untracked());
        let mut link = self.link.write_value();
        (link.seen, link.is_foreign) = (Some(Some(text.clone())), false);
        link.data.write(link.name, text);
    }

    fn catch_up(self) {
        let (data, name) = self.link.with_value(|link| (link.data, link.name));
        let text = data.read(name);
        let is_first_look = match self.link.write_value().seen.replace(text.clone()) {
            Some(seen) if seen == text => return,
            seen => seen.is_none(),
        };
        let reading = text.map(|text| format::read::<T>(name, &text));
        let fault = match reading {
            None | Some(Reading::Whole(_)) => None,
            Some(Reading::Salvaged(_) | Reading::Damaged) => {
                Some((Trouble::Damaged(name), Original::Unreadable))
            }
            Some(Reading::Newer) if is_first_look => {
                Some((Trouble::Newer(name), Original::Unreadable))
            }
            Some(Reading::Newer) => Some((Trouble::Overtaken, Original::InUse)),
        };
        if reading.is_none() {
            self.value.set(self.link.read_value().initial.clone());
        } else if let Some(value) = reading.and_then(Reading::value) {
            self.value.set(value);
        }
        if !is_first_look {
            self.link.write_value().is_foreign = true;
            *self.replacements.write() += 1;
        }
        if let Some((trouble, original)) = fault {
            data.report(trouble);
            data.protect(name, original);
            self.save();
        }
        data.reclaim(name, |text| self.take_back(name, text));
    }

    /// A tab that still runs an earlier release sets aside what this one saved, as newer.
    fn take_back(self, name: &str, text: &str) -> bool {
        let Reading::Whole(displaced) = format::read::<T>(name, text) else { return false };
        if self.value.read_untracked().conflicts_with(&displaced) {
            return false;
        }
        self.value.write().merge(displaced);
        self.save();
        true
    }
}
