use std::ops::Deref;

use leptos::prelude::*;
use quadrille_table::format::{self, Reading, Stored, Texts};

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
    seen: Option<Texts>,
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

    pub fn read(self) -> impl Deref<Target = T> {
        self.value.read()
    }

    pub fn read_untracked(self) -> impl Deref<Target = T> {
        self.value.read_untracked()
    }

    /// Changes the value as it now stands in storage, so another tab's work is never undone.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.catch_up();
        let result = change(&mut self.value.write());
        self.save();
        result
    }

    /// The same, for a change that often comes to nothing. Then nothing is written or redrawn.
    pub fn revise<R>(self, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: PartialEq,
    {
        self.catch_up();
        let mut value = self.value.get_untracked();
        let result = change(&mut value);
        if value != *self.value.read_untracked() {
            self.value.set(value);
            self.save();
        }
        result
    }

    pub(super) fn replacements(self) -> u32 {
        self.replacements.get()
    }

    /// Whether the latest change was made elsewhere.
    pub(super) fn is_foreign(self) -> bool {
        self.link.read_value().is_foreign
    }

    fn save(self) {
        let texts = format::write(&*self.value.read_untracked());
        let mut link = self.link.write_value();
        (link.seen, link.is_foreign) = (Some(texts.clone()), false);
        link.data.write(link.name, texts);
    }

    fn catch_up(self) {
        let (data, name) = self.link.with_value(|link| (link.data, link.name));
        let texts = data.read(name);
        let is_first_look = match self.link.write_value().seen.replace(texts.clone()) {
            Some(seen) if seen == texts => return,
            seen => seen.is_none(),
        };
        let reading = format::read::<T>(name, &texts);
        let fault = match reading {
            Reading::Absent | Reading::Whole(_) => None,
            Reading::Salvaged(_) | Reading::Damaged => {
                Some((Trouble::Damaged(name), Original::Unreadable))
            }
            Reading::Newer if is_first_look => Some((Trouble::Newer(name), Original::Unreadable)),
            Reading::Newer => Some((Trouble::Overtaken, Original::InUse)),
        };
        if matches!(reading, Reading::Absent) {
            self.value.set(self.link.read_value().initial.clone());
        } else if let Some(value) = reading.value() {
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
    }
}
