use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Explained;
use crate::Cell;

/// What a sentence says, in no language: a code, and the facts that its wording needs.
///
/// In JSON it is one object, such as `{"code": "cell-taken", "cell": "B2"}`. It displays as
/// the protocol's English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    code: String,
    arguments: Vec<(String, Argument)>,
}

/// One fact in a [`Why`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    /// A count, a percentage, or one of Ultimate's boards in reading order from 0.
    Number(u64),
    /// A cell, or an identifier such as `carrier`.
    Name(String),
    /// A part of the sentence that has a wording of its own.
    Why(Why),
    /// Several facts, to be joined as in "a, b and c".
    List(Vec<Argument>),
}

/// Makes a [`Why`] from a code and its facts: `why!("cell-taken", cell)`, or `cell = best.cell`.
///
/// Each code needs a message `why-<code>` in the engine's `en.ftl`.
macro_rules! why {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $crate::protocol::Why::new($code)$(.with(stringify!($name), $name))*
    }};
}
pub(crate) use why;

impl Why {
    pub(crate) fn new(code: &str) -> Self {
        Self { code: code.to_owned(), arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name.to_owned(), argument.into()));
        self
    }

    /// The answer that holds this in English, together with the why itself.
    pub(crate) fn explains<T>(self, answer: impl FnOnce(String) -> T) -> Explained<T> {
        Explained { answer: answer(self.to_string()), why: Some(self) }
    }

    /// Which sentence it is, in kebab case.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The same, with each cell under another name.
    #[doc(hidden)]
    #[must_use]
    pub fn naming_cells(mut self, name: &dyn Fn(Cell) -> String) -> Self {
        for (_, argument) in &mut self.arguments {
            argument.name_cells(name);
        }
        self
    }

    /// Each fact with its name.
    pub fn arguments(&self) -> impl Iterator<Item = (&str, &Argument)> {
        self.arguments.iter().map(|(name, argument)| (name.as_str(), argument))
    }
}

impl Argument {
    fn name_cells(&mut self, name: &dyn Fn(Cell) -> String) {
        match self {
            Self::Number(_) => {}
            Self::Name(text) => {
                if let Ok(cell) = text.parse() {
                    *text = name(cell);
                }
            }
            Self::Why(why) => why.arguments.iter_mut().for_each(|(_, it)| it.name_cells(name)),
            Self::List(items) => items.iter_mut().for_each(|it| it.name_cells(name)),
        }
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        let name = Self::Name(cell.to_string());
        // A choice has a name in every language, unlike a cell.
        if cell.choice().is_some() { Self::Why(why!("choice", name)) } else { name }
    }
}

impl From<Why> for Argument {
    fn from(why: Why) -> Self {
        Self::Why(why)
    }
}

impl From<Vec<Why>> for Argument {
    fn from(items: Vec<Why>) -> Self {
        Self::List(items.into_iter().map(Self::Why).collect())
    }
}

impl Serialize for Why {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(Some(1 + self.arguments.len()))?;
        object.serialize_entry("code", &self.code)?;
        for (name, argument) in &self.arguments {
            object.serialize_entry(name, argument)?;
        }
        object.end()
    }
}

impl<'de> Deserialize<'de> for Why {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Argument::deserialize(deserializer)? {
            Argument::Why(why) => Ok(why),
            Argument::Number(_) | Argument::Name(_) | Argument::List(_) => {
                Err(de::Error::missing_field("code"))
            }
        }
    }
}

// A derived reader for an untagged enum would bring serde's buffering into the page.
impl<'de> Deserialize<'de> for Argument {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ArgumentVisitor)
    }
}

struct ArgumentVisitor;

impl<'de> Visitor<'de> for ArgumentVisitor {
    type Value = Argument;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, a name, a list or an object with a code")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Argument, E> {
        Ok(Argument::Number(number))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Argument, E> {
        Ok(Argument::Name(name.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Argument, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Argument::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Argument, A::Error> {
        let (mut code, mut arguments) = (None, Vec::new());
        while let Some(name) = entries.next_key::<String>()? {
            if name == "code" {
                code = Some(entries.next_value()?);
            } else {
                arguments.push((name, entries.next_value()?));
            }
        }
        let code = code.ok_or_else(|| de::Error::missing_field("code"))?;
        Ok(Argument::Why(Why { code, arguments }))
    }
}
