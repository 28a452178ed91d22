use std::ops::Deref;
use std::rc::Rc;

use leptos::prelude::*;
use quadrille_table::Part;
use quadrille_table::format::{self, Reading, Stored};

use super::shelf::Shelf;
use crate::browser::json;

/// A signal that is kept in storage, and follows what other tabs put there.
pub(crate) struct Saved<T> {
    value: RwSignal<T>,
    shelf: Shelf,
    part: Part,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

impl<T: Stored + Send + Sync + 'static> Saved<T> {
    pub(super) fn load(shelf: Shelf, part: Part, fresh: impl Fn() -> T + 'static) -> Self {
        let value = RwSignal::new(fresh());
        let take_in = move |text: Option<&str>| {
            let Some(text) = text else {
                value.set(fresh());
                return Reading::Whole(());
            };
            format::read_parsed::<T>(&json::parse(text))
                .and_then(|read| read.belongs_in(part).then(|| value.set(read)))
        };
        shelf.add(part, Rc::new(take_in), Rc::new(move || format::write(&*value.read_untracked())));
        Self { value, shelf, part }
    }

    pub(crate) fn read(self) -> impl Deref<Target = T> {
        self.value.read()
    }

    /// Reads without following changes.
    pub(crate) fn peek(self) -> impl Deref<Target = T> {
        self.value.read_untracked()
    }

    /// Changes the value as it now stands in storage, so another tab's work is never undone.
    pub(crate) fn change(self, change: &mut dyn FnMut(&mut T)) {
        self.shelf.catch_up(self.part);
        change(&mut self.value.write());
        self.shelf.save(self.part);
    }

    /// Whether the latest change was made in another tab.
    pub(super) fn is_foreign(self) -> bool {
        self.shelf.is_foreign(self.part)
    }
}
