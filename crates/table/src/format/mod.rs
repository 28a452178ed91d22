//! The saved form of a value: `{"version": 1, "data": {...}}`.
//!
//! The first release drops what it cannot read. So each version has a key of its own, and a value
//! keeps under the first key only what that release reads whole (`docs/formats.md`).

mod fields;
mod list;

use std::cell::Cell;

use serde::Serialize;
use serde_json::Value;

pub use self::fields::Fields;
pub use self::list::List;

const VERSIONS: [u64; 2] = [1, 2];

/// What a value has under each of its keys.
pub type Texts = [Option<String>; VERSIONS.len()];

/// The keys of the value that is saved under a name.
pub fn keys(name: &str) -> [String; VERSIONS.len()] {
    [name.to_owned(), format!("{name}.2")]
}

/// A value that is kept between visits.
pub trait Stored: Serialize + Clone {
    /// Reads what is sound, or gives `None` if too little is.
    fn read(fields: Fields) -> Option<Self>;

    /// Whether it may be saved under a name, where one type serves several.
    fn belongs_under(&self, _name: &str) -> bool {
        true
    }

    /// What version 1 holds of it, and what only version 2 does.
    fn split(&self) -> [Option<Self>; 2] {
        [Some(self.clone()), None]
    }

    /// Undoes [`Self::split`].
    #[must_use]
    fn join(self, later: Self) -> Self {
        later
    }
}

/// What came of reading a saved value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading<T> {
    Absent,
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
            Self::Absent | Self::Damaged | Self::Newer => None,
        }
    }

    /// Whether writing over what was read would lose nothing.
    pub fn is_sound(&self) -> bool {
        matches!(self, Self::Absent | Self::Whole(_))
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        match self {
            Self::Whole(value) => Reading::Whole(convert(value)),
            Self::Salvaged(value) => Reading::Salvaged(convert(value)),
            Self::Absent => Reading::Absent,
            Self::Damaged => Reading::Damaged,
            Self::Newer => Reading::Newer,
        }
    }
}

pub fn write<T: Stored>(value: &T) -> Texts {
    let shares = value.split();
    std::array::from_fn(|index| {
        let data = serde_json::to_string(shares[index].as_ref()?)
            .expect("saved values hold nothing that JSON cannot");
        Some(format!(r#"{{"version":{},"data":{data}}}"#, VERSIONS[index]))
    })
}

/// Reads the value that is saved under a name.
pub fn read<T: Stored>(name: &str, texts: &Texts) -> Reading<T> {
    let [first, second] = std::array::from_fn(|index| match &texts[index] {
        Some(text) => read_one::<T>(name, text, VERSIONS[index]),
        None => Reading::Absent,
    });
    match (first, second) {
        (only, Reading::Absent) | (Reading::Absent, only) => only,
        (Reading::Newer, _) | (_, Reading::Newer) => Reading::Newer,
        (Reading::Whole(first), Reading::Whole(second)) => Reading::Whole(first.join(second)),
        (first, second) => {
            let shares = first.value().into_iter().chain(second.value());
            shares.reduce(T::join).map_or(Reading::Damaged, Reading::Salvaged)
        }
    }
}

fn read_one<T: Stored>(name: &str, text: &str, version: u64) -> Reading<T> {
    let saved: Value = serde_json::from_str(text).unwrap_or_default();
    match saved["version"].as_u64() {
        Some(found) if found == version && saved["data"].is_object() => {}
        Some(found) if found > version => return Reading::Newer,
        _ => return Reading::Damaged,
    }
    let damaged = Cell::new(false);
    let fields = Fields { value: &saved["data"], version, damaged: &damaged };
    match T::read(fields).filter(|value| value.belongs_under(name)) {
        Some(value) if damaged.get() => Reading::Salvaged(value),
        Some(value) => Reading::Whole(value),
        None => Reading::Damaged,
    }
}
