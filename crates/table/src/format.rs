//! The saved form of a value: `{"version": 1, "data": {...}}`.
//!
//! Values are read field by field, so that one damaged field does not cost the others.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Part;

/// Raise this when older code could no longer read what is written, and keep reading the old form.
pub const VERSION: u64 = 1;

/// A value that is kept between visits.
pub trait Stored: Serialize + Sized {
    /// Reads what is sound, or gives `None` if too little is.
    fn read(fields: Fields) -> Option<Self>;

    /// Whether it may be saved under a part's name, where one type serves several parts.
    fn belongs_in(&self, _: Part) -> bool {
        true
    }
}

/// What came of reading a saved value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading<T> {
    Whole(T),
    /// Some of it was damaged, and this is the rest.
    Salvaged(T),
    Damaged,
    /// A later version wrote it.
    Newer,
}

impl<T> Reading<T> {
    pub fn value(self) -> Option<T> {
        match self {
            Self::Whole(value) | Self::Salvaged(value) => Some(value),
            Self::Damaged | Self::Newer => None,
        }
    }

    pub fn and_then<U>(self, convert: impl FnOnce(T) -> Option<U>) -> Reading<U> {
        match self {
            Self::Whole(value) => convert(value).map_or(Reading::Damaged, Reading::Whole),
            Self::Salvaged(value) => convert(value).map_or(Reading::Damaged, Reading::Salvaged),
            Self::Damaged => Reading::Damaged,
            Self::Newer => Reading::Newer,
        }
    }
}

pub fn write<T: Stored>(value: &T) -> String {
    let data = serde_json::to_string(value).expect("saved values hold nothing that JSON cannot");
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

pub fn read<T: Stored>(text: &str) -> Reading<T> {
    read_parsed(&serde_json::from_str(text).unwrap_or_default())
}

pub fn read_parsed<T: Stored>(saved: &Value) -> Reading<T> {
    match saved["version"].as_u64() {
        Some(VERSION) if saved["data"].is_object() => {}
        Some(version) if version > VERSION => return Reading::Newer,
        _ => return Reading::Damaged,
    }
    let damaged = Cell::new(false);
    match T::read(Fields { value: &saved["data"], damaged: &damaged }) {
        Some(value) if damaged.get() => Reading::Salvaged(value),
        Some(value) => Reading::Whole(value),
        None => Reading::Damaged,
    }
}

/// A saved JSON value being read. Each failure to read a part of it is noted as damage.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    value: &'a Value,
    damaged: &'a Cell<bool>,
}

impl Fields<'_> {
    pub(crate) fn noting<T>(self, read: Option<T>) -> Option<T> {
        self.damaged.set(self.damaged.get() || read.is_none());
        read
    }

    pub(crate) fn field(self, name: &str) -> Self {
        Self { value: &self.value[name], ..self }
    }

    /// A field that may be `null`.
    pub(crate) fn optional(self, name: &str) -> Option<Self> {
        Some(self.field(name)).filter(|field| !field.value.is_null())
    }

    pub(crate) fn get<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        self.noting(T::deserialize(&self.value[name]).ok())
    }

    pub(crate) fn or_default<T: DeserializeOwned + Default>(self, name: &str) -> T {
        self.get(name).unwrap_or_default()
    }

    pub(crate) fn parsed<T>(self, parse: fn(&str) -> Option<T>) -> Option<T> {
        self.noting(self.value.as_str().and_then(parse))
    }

    /// The sound items of a list.
    pub(crate) fn list<T>(self, name: &str, read: fn(Self) -> Option<T>) -> Vec<T> {
        let items = self.noting(self.value[name].as_array()).into_iter().flatten();
        items.filter_map(|value| self.noting(read(Self { value, ..self }))).collect()
    }
}
