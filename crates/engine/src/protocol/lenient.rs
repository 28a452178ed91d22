//! Reads a question as people type it, and names the field at fault when it cannot.
//!
//! Each value stays as it was typed until serde asks for a type, so `7.0` or `"7"` can be a number,
//! and a message can quote it. Letter case and stray spaces go, and so do `null` fields.

use std::{fmt, slice};

use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::json;
use serde_json::value::RawValue;

use super::Question;
use crate::notation::{BadList, MoveList};
use crate::{Variant, excerpt};

/// Unknown fields are ignored, but "move" for "moves" would then answer another question.
const MISTAKEN_FOR_PLURALS: [&str; 3] = ["move", "shot", "m"];

pub(super) fn read(line: &str) -> Result<Question, String> {
    let spelt_out;
    let Fields(mut fields) = serde_json::from_str(line)
        .map_err(|error| format!("the line is not valid JSON: {error}"))?;
    if let Some((key, _)) =
        fields.iter().find(|(key, _)| MISTAKEN_FOR_PLURALS.contains(&word(key).as_str()))
    {
        return Err(format!("{} is not a field: write \"{}s\"", excerpt(key), word(key)));
    }
    let place_of = |name| fields.iter().position(|(key, _)| word(key) == name);
    let game = place_of("game").and_then(|place| text(fields[place].1).parse().ok());
    if let (Some(game), Some(place)) = (game, place_of("moves")) {
        spelt_out =
            spell_out(game, fields[place].1).map_err(|fault| format!("\"moves\": {fault}"))?;
        fields[place].1 = &spelt_out;
    }
    Question::deserialize(de::value::MapAccessDeserializer::new(Object(fields.iter())))
        .map_err(|Fault(message)| message)
}

/// The moves may be in their game's shorthand, or all in one text.
fn spell_out(game: Variant, json: &str) -> Result<String, BadList> {
    Ok(if json.starts_with('[') {
        let mut moves: Vec<_> = items(json).into_iter().map(text).collect();
        game.rules().spell_out(&mut moves.iter_mut());
        json!(moves).to_string()
    } else if text(json).starts_with('{') {
        json.to_owned()
    } else {
        json!(MoveList::new(&text(json)).cells(game)?).to_string()
    })
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Fault(String);

impl Fault {
    fn within(self, place: String) -> Self {
        Self(format!("{place}: {self}"))
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn missing_field(name: &'static str) -> Self {
        Self(format!("\"{name}\" is missing"))
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self(format!("\"{name}\" is given twice"))
    }
}

/// The source of one JSON value.
#[derive(Clone, Copy)]
struct Typed<'a>(&'a str);

impl Typed<'_> {
    fn is_not(self, expected: impl fmt::Display) -> Fault {
        Fault(format!("{} is not {expected}", excerpt(self.0)))
    }

    fn number(self, most: u64) -> Result<u64, Fault> {
        let word = word(self.0);
        let number = word.strip_suffix(".0").unwrap_or(&word).parse().ok();
        let number = number.filter(|&number| number <= most);
        number.ok_or_else(|| self.is_not(format!("a whole number from 0 to {most}")))
    }
}

impl<'de> Deserializer<'de> for Typed<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(text(self.0))
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(word(self.0))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(word(self.0).parse().map_err(|_| self.is_not("true or false"))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.number(u32::MAX.into())?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.number(u64::MAX)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let name = word(self.0);
        if !names.contains(&name.as_str()) {
            return Err(self.is_not(format!("one of {}", names.join(", "))));
        }
        visitor.visit_enum(name.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if !self.0.starts_with('[') {
            return Err(self.is_not("a list"));
        }
        visitor.visit_seq(List { items: &items(self.0), taken: 0 })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match serde_json::from_str(self.0) {
            Ok(Fields(fields)) => visitor.visit_map(Object(fields.iter())),
            Err(_) => Err(self.is_not(&visitor as &dyn de::Expected)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf
        unit unit_struct newtype_struct tuple tuple_struct ignored_any
    }
}

struct List<'a> {
    items: &'a [&'a str],
    taken: usize,
}

impl<'de> SeqAccess<'de> for List<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let item = self.items.get(self.taken).map(|item| seed.deserialize(Typed(item)));
        self.taken += 1;
        item.transpose().map_err(|fault| fault.within(format!("item {}", self.taken)))
    }
}

/// The fields that are still to be read.
struct Object<'a>(slice::Iter<'a, (&'a str, &'a str)>);

impl<'de> MapAccess<'de> for Object<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.0.as_slice().first().map(|(key, _)| seed.deserialize(Typed(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = self.0.next().expect("a value is read after its key");
        seed.deserialize(Typed(value)).map_err(|fault| fault.within(excerpt(key)))
    }
}

/// A string's contents, or any other value's source.
fn text(json: &str) -> String {
    serde_json::from_str(json).unwrap_or_else(|_| json.to_owned())
}

fn word(json: &str) -> String {
    text(json).trim().to_ascii_lowercase()
}

fn items(json: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

/// The source of an object's keys and values, but for the `null` ones. A map would hide repeats.
#[derive(Default)]
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<&RawValue, &RawValue>()? {
            if value.get() != "null" {
                self.0.push((key.get(), value.get()));
            }
        }
        Ok(self)
    }
}
