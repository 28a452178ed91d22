use std::cell::Cell;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Transcript;

/// A saved JSON value, read field by field so that one damaged field does not cost the others.
/// Each failure to read a part of it is noted as damage.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub(super) value: &'a Value,
    pub(super) damaged: &'a Cell<bool>,
}

impl Fields<'_> {
    pub fn noting<T>(self, read: Option<T>) -> Option<T> {
        self.damaged.set(self.damaged.get() || read.is_none());
        read
    }

    #[must_use]
    pub fn field(self, name: &str) -> Self {
        Self { value: &self.value[name], ..self }
    }

    /// A field that may be missing or `null`.
    pub fn optional(self, name: &str) -> Option<Self> {
        Some(self.field(name)).filter(|field| !field.value.is_null())
    }

    pub fn whole<T: DeserializeOwned>(self) -> Option<T> {
        self.noting(T::deserialize(self.value).ok())
    }

    pub fn get<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        self.field(name).whole()
    }

    pub fn or_default<T: DeserializeOwned + Default>(self, name: &str) -> T {
        self.get(name).unwrap_or_default()
    }

    /// A field that earlier releases do not write.
    pub fn added<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        self.optional(name).and_then(|_| self.get(name))
    }

    pub fn parsed<T>(self, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.noting(self.value.as_str().and_then(parse))
    }

    /// The game whose code this is.
    pub fn game(self) -> Option<Transcript> {
        self.parsed(|code| Transcript::from_code(code).ok())
    }

    /// The sound items of a list.
    pub fn items<T>(self, name: &str, read: fn(Fields) -> Option<T>) -> Vec<T> {
        let items = self.noting(self.value[name].as_array()).into_iter().flatten();
        items.filter_map(|value| self.noting(read(Self { value, ..self }))).collect()
    }

    /// The same, of a list that earlier releases do not write.
    pub fn added_items<T>(self, name: &str, read: fn(Fields) -> Option<T>) -> Vec<T> {
        self.optional(name).map(|_| self.items(name, read)).unwrap_or_default()
    }
}
