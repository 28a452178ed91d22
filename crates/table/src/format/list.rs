use std::cell::Cell;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::Fields;

/// A saved list that later releases may add new kinds of item to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T> {
    pub items: Vec<T>,
    /// What this release cannot read. It is written back as it was, so a rollback loses nothing.
    unread: Vec<Value>,
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), unread: Vec::new() }
    }
}

impl<T: Clone> List<T> {
    pub fn read(fields: Fields, name: &str, read: fn(Fields) -> Option<T>) -> Self {
        // Nothing new is ever written in version 1, so there an unknown item is damage.
        if fields.version == 1 {
            return Self { items: fields.items(name, read), unread: Vec::new() };
        }
        let mut list = Self::default();
        for value in fields.noting(fields.value[name].as_array()).into_iter().flatten() {
            let damaged = Cell::new(false);
            match read(Fields { value, damaged: &damaged, ..fields }) {
                Some(item) if !damaged.get() => list.items.push(item),
                _ => list.unread.push(value.clone()),
            }
        }
        list
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.unread.is_empty()
    }

    /// The items that version 1 holds, and the rest.
    pub fn split(&self, fits_version_1: fn(&T) -> bool) -> [Self; 2] {
        let (first, second) = self.items.iter().cloned().partition(fits_version_1);
        [
            Self { items: first, unread: Vec::new() },
            Self { items: second, unread: self.unread.clone() },
        ]
    }

    #[must_use]
    pub fn join(mut self, later: Self) -> Self {
        self.items.extend(later.items);
        self.unread.extend(later.unread);
        self
    }

    /// Joins two lists by time. Each keeps its own order, which a wrong clock cannot disturb.
    #[must_use]
    pub fn merge(self, later: Self, time: fn(&T) -> u64) -> Self {
        let (mut items, mut others) = (Vec::new(), later.items.into_iter().peekable());
        for item in self.items {
            items.extend(std::iter::from_fn(|| others.next_if(|other| time(other) < time(&item))));
            items.push(item);
        }
        Self { items, ..self }.join(Self { items: others.collect(), ..later })
    }
}

impl<T: Serialize> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.items.iter().try_for_each(|item| list.serialize_element(item))?;
        self.unread.iter().try_for_each(|item| list.serialize_element(item))?;
        list.end()
    }
}
