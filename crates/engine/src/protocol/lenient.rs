//! Reads JSON as people type it, and names the field at fault when it cannot.
//!
//! Letter case and stray spaces do not matter, `null` is the same as no field, and a whole number
//! may be written `7`, `7.0` or `"7"`. Values stay as slices of the line until a type asks for
//! them, so a message can quote them as typed.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, MapAccess, SeqAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::value::RawValue;

use super::BadQuestion;
use crate::excerpt;

pub(super) fn read<T: DeserializeOwned>(json: &str) -> Result<T, BadQuestion> {
    T::deserialize(Typed(json)).map_err(|Fault(message)| BadQuestion::malformed(message))
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Fault(String);

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self(format!("\"{field}\" is missing"))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self(format!("\"{field}\" is given twice"))
    }
}

/// One JSON value, as it was typed.
#[derive(Clone, Copy)]
struct Typed<'a>(&'a str);

/// The unread items of a list, or the unread keys and values of an object in turn.
struct Parts<'a> {
    parts: Vec<Typed<'a>>,
    next: usize,
}

impl<'a> Typed<'a> {
    /// A string's contents, or any other value's source.
    fn text(self) -> String {
        serde_json::from_str(self.0).unwrap_or_else(|_| self.0.to_owned())
    }

    fn word(self) -> String {
        self.text().trim().to_ascii_lowercase()
    }

    fn is_not(self, expected: &dyn Expected) -> Fault {
        Fault(format!("{} is not {expected}", excerpt(self.0)))
    }

    fn whole_number(self, most: u64) -> Result<u64, Fault> {
        let word = self.word();
        let number = word.strip_suffix(".0").unwrap_or(&word).parse().ok();
        number
            .filter(|&number| number <= most)
            .ok_or_else(|| self.is_not(&format!("a whole number from 0 to {most}").as_str()))
    }

    fn parts(self, opening: char, expected: &dyn Expected) -> Result<Parts<'a>, Fault> {
        if !self.0.starts_with(opening) {
            return Err(self.is_not(expected));
        }
        let mut json = serde_json::Deserializer::from_str(self.0);
        let parts = match opening {
            '[' => json.deserialize_seq(Splitter),
            _ => json.deserialize_map(Splitter),
        };
        match parts.and_then(|parts| json.end().map(|()| parts)) {
            Ok(parts) => Ok(Parts { parts, next: 0 }),
            Err(error) => Err(Fault(format!("the line is not valid JSON: {error}"))),
        }
    }
}

impl<'de> Deserializer<'de> for Typed<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_string(self.text())
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(&self.word())
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.word().parse().map_err(|_| self.is_not(&"true or false"))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u32(self.whole_number(u32::MAX.into())? as u32)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_u64(self.whole_number(u64::MAX)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_seq(self.parts('[', &"a list")?)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let parts = self.parts('{', &visitor)?;
        visitor.visit_map(parts)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let parts = self.parts('{', &visitor)?;
        // Unknown fields are ignored, but "move" for "moves" would then answer another question.
        for key in parts.parts.iter().step_by(2) {
            let word = key.word();
            let plural = format!("{word}s");
            if fields.contains(&plural.as_str()) && !fields.contains(&word.as_str()) {
                return Err(key.is_not(&format!("a field: write \"{plural}\"").as_str()));
            }
        }
        visitor.visit_map(parts)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &[&str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let word = self.word();
        if !words.contains(&word.as_str()) {
            return Err(self.is_not(&format!("one of {}", words.join(", ")).as_str()));
        }
        visitor.visit_enum(StrDeserializer::new(&word))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct ignored_any
    }
}

impl<'a> Parts<'a> {
    fn take(&mut self) -> Option<Typed<'a>> {
        self.next += 1;
        self.parts.get(self.next - 1).copied()
    }
}

impl Fault {
    fn within(self, place: fmt::Arguments) -> Self {
        Self(format!("{place}: {self}"))
    }
}

impl<'de> SeqAccess<'de> for Parts<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let item = self.take().map(|item| seed.deserialize(item)).transpose();
        item.map_err(|fault| fault.within(format_args!("item {}", self.next)))
    }
}

impl<'de> MapAccess<'de> for Parts<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.take().map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = (self.parts[self.next - 1], self.parts[self.next]);
        self.next += 1;
        seed.deserialize(value).map_err(|fault| fault.within(format_args!("{}", excerpt(key.0))))
    }
}

/// Cuts a list or an object into its parts, without reading them.
struct Splitter;

impl<'de> Visitor<'de> for Splitter {
    type Value = Vec<Typed<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(item) = items.next_element::<&RawValue>()? {
            parts.push(Typed(item.get()));
        }
        Ok(parts)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some((key, value)) = entries.next_entry::<&RawValue, &RawValue>()? {
            if value.get() != "null" {
                parts.extend([Typed(key.get()), Typed(value.get())]);
            }
        }
        Ok(parts)
    }
}
