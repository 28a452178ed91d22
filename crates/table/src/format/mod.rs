//! The saved form of a value: `{"version": 3, "data": {...}}`.

mod fields;
pub mod migration;

use std::cell::Cell;

use serde::Serialize;
use serde_json::Value;

pub use self::fields::Fields;

const VERSION: u64 = 3;

/// A value that is kept between visits.
pub trait Stored: Serialize + Clone + PartialEq {
    /// Reads what is sound, or gives `None` if too little is.
    fn read(fields: Fields) -> Option<Self>;

    /// Whether it may be saved under a name, where one type serves several.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }

    /// Takes in a copy from a backup, counting nothing twice. Where the two conflict, this stands.
    fn merge(&mut self, other: Self);

    /// Whether merging would leave out something that the player may want.
    fn conflicts_with(&self, _other: &Self) -> bool {
        false
    }
}

/// For merging a choice: one that was never made gives way to one that was.
pub fn merge_choice<T: PartialEq>(choice: &mut T, other: T, unmade: &T) {
    if choice == unmade {
        *choice = other;
    }
}

/// Whether it matters which of two values is merged into which.
pub fn depends_on_order<T: Stored + PartialEq>(first: &T, second: &T) -> bool {
    merged(first, second) != merged(second, first)
}

pub(crate) fn merged<T: Stored>(value: &T, other: &T) -> T {
    let mut value = value.clone();
    value.merge(other.clone());
    value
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

    /// Whether writing over what was read would lose nothing.
    pub fn is_whole(&self) -> bool {
        matches!(self, Self::Whole(_))
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        match self {
            Self::Whole(value) => Reading::Whole(convert(value)),
            Self::Salvaged(value) => Reading::Salvaged(convert(value)),
            Self::Damaged => Reading::Damaged,
            Self::Newer => Reading::Newer,
        }
    }
}

pub fn write<T: Stored>(value: &T) -> String {
    let data = serde_json::to_string(value).expect("saved values hold nothing that JSON cannot");
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

/// Reads the value that is saved under a name. An earlier release's goes through [`migration`] first.
pub fn read<T: Stored>(name: &str, text: &str) -> Reading<T> {
    let saved: Value = serde_json::from_str(text).unwrap_or_default();
    match saved["version"].as_u64() {
        Some(VERSION) if saved["data"].is_object() => {}
        Some(found) if found > VERSION => return Reading::Newer,
        _ => return Reading::Damaged,
    }
    let damaged = Cell::new(saved[migration::INCOMPLETE] == true);
    let fields = Fields { value: &saved["data"], damaged: &damaged };
    match T::read(fields).filter(|value| value.belongs_under(name)) {
        Some(value) if damaged.get() => Reading::Salvaged(value),
        Some(value) => Reading::Whole(value),
        None => Reading::Damaged,
    }
}
