//! Reads a question as people type it, and names the field at fault when it cannot.
//!
//! The line is first tidied into a [`Value`]: letter case and stray spaces go, so do `null` fields,
//! and `7.0` or `"7"` becomes `7`. If that is no question, the path to the fault is followed
//! through the line itself, so that the message can quote what was typed.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use serde_path_to_error::{Path, Segment};

use super::Question;
use crate::{Variant, excerpt};

/// Unknown fields are ignored, but "move" for "moves" would then answer another question.
const MISTAKEN_FOR_PLURALS: [&str; 3] = ["move", "shot", "m"];
/// No field lies deeper than the cells of a ship of a fleet of a game of `history`.
const DEEPEST: usize = 5;
/// Stands for a field that is given twice. No known field takes it, and an unknown one is ignored.
const GIVEN_TWICE: f64 = 0.5;

pub(super) fn read(line: &str) -> Result<Question, String> {
    let fields: Fields = serde_json::from_str(line)
        .map_err(|error| format!("the line is not valid JSON: {error}"))?;
    if let Some((key, _)) =
        fields.0.iter().find(|(key, _)| MISTAKEN_FOR_PLURALS.contains(&word(key).as_str()))
    {
        return Err(format!("{} is not a field: write \"{}s\"", excerpt(key), word(key)));
    }
    let mut tidied = tidy_object(fields, DEEPEST);
    spell_out_moves(&mut tidied);
    serde_path_to_error::deserialize(tidied)
        .map_err(|error| describe(line, error.path(), &error.inner().to_string()))
}

fn spell_out_moves(question: &mut Value) -> Option<()> {
    let game: Variant = question.get("game")?.as_str()?.parse().ok()?;
    let moves = question.get_mut("moves")?.as_array_mut()?.iter_mut();
    let mut texts =
        moves.map_while(|it| if let Value::String(text) = it { Some(text) } else { None });
    game.rules().spell_out(&mut texts);
    Some(())
}

fn tidy_object(fields: Fields, depth: usize) -> Value {
    let mut tidied = Map::new();
    for (key, json) in fields.0 {
        let name = word(key);
        let value = match tidied.contains_key(&name) {
            true => GIVEN_TWICE.into(),
            false => tidy(&name, json, depth - 1),
        };
        tidied.insert(name, value);
    }
    tidied.into()
}

/// A value of the named field. Whatever is not a word, a number or a flag stays as typed.
fn tidy(name: &str, json: &str, depth: usize) -> Value {
    if matches!(name, "ask" | "level" | "result" | "ship" | "turn") {
        return word(json).into();
    }
    let tidied = match (json.chars().next(), name) {
        (Some('{'), "shots" | "history" | "fleet" | "setup") if depth > 0 => {
            Some(tidy_object(fields(json), depth))
        }
        (Some('['), _) if depth > 0 => {
            // No field holds a list of lists, and serde would take the inner one for an object.
            let tidy_item = |item: &str| match item.starts_with('[') {
                true => item.into(),
                false => tidy(name, item, depth - 1),
            };
            Some(items(json).into_iter().map(tidy_item).collect())
        }
        (_, "seed" | "ms" | "think" | "megabytes" | "count" | "counts" | "known") => {
            let word = word(json);
            word.strip_suffix(".0").unwrap_or(&word).parse::<u64>().ok().map(Value::from)
        }
        (_, "touching") => word(json).parse::<bool>().ok().map(Value::from),
        _ => None,
    };
    tidied.unwrap_or_else(|| text(json).into())
}

/// Words serde's complaint about the tidied question in terms of the line.
fn describe(line: &str, path: &Path, complaint: &str) -> String {
    let (mut place, mut typed) = (String::new(), line);
    for segment in path {
        match segment {
            Segment::Seq { index } => {
                place += &format!("item {}: ", index + 1);
                typed = items(typed).get(*index).unwrap_or(&typed);
            }
            Segment::Map { key: name } => {
                let mut named = fields(typed).0;
                named.retain(|(key, _)| word(key) == *name);
                let [(key, value)] = named[..] else {
                    return format!("{place}\"{name}\" is given twice");
                };
                place += &format!("{}: ", excerpt(key));
                typed = value;
            }
            Segment::Enum { .. } | Segment::Unknown => break,
        }
    }
    // A path never ends at a key, such as the name of a ship that does not exist.
    let is_at_fault =
        |key: &&str| complaint.starts_with(&format!("unknown variant `{}`", word(key)));
    let typed = fields(typed).0.into_iter().map(|(key, _)| key).find(is_at_fault).unwrap_or(typed);
    if let Some(field) = complaint.strip_prefix("missing field ") {
        return format!("{place}{} is missing", field.replace('`', "\""));
    }
    match expectation(complaint) {
        Some(expected) => format!("{place}{} is not {expected}", excerpt(typed)),
        None => format!("{place}{complaint}"),
    }
}

/// What serde says that it expected, without Rust's names for things.
fn expectation(complaint: &str) -> Option<String> {
    if !complaint.starts_with("invalid ") && !complaint.starts_with("unknown variant ") {
        return None;
    }
    Some(match complaint.rsplit_once(", expected ")?.1 {
        "u32" => format!("a whole number from 0 to {}", u32::MAX),
        "u64" => format!("a whole number from 0 to {}", u64::MAX),
        "a boolean" => "true or false".into(),
        "a sequence" => "a list".into(),
        expected => expected.replace('`', ""),
    })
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

fn fields(json: &str) -> Fields<'_> {
    serde_json::from_str(json).unwrap_or_default()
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
