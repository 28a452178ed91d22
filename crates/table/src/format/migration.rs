//! What the first two releases saved, in today's form (`docs/formats.md`).
//!
//! Nothing is written here. A part is converted each time that it is read, until its next save
//! replaces it in one step, so neither full storage nor a closed tab can leave it half converted.

use serde_json::{Value, json};

use super::VERSION;

/// Marks a part of which one key could not be read.
pub(super) const INCOMPLETE: &str = "incomplete";
/// The cells of the only fleet that those releases had.
const FEWEST_SHOTS: usize = 17;

/// Where the second release kept whatever the first could not read. Once the part has been saved
/// again, it is to be removed.
pub fn second_key(name: &str) -> String {
    format!("{name}.2")
}

/// The text of a part, given what each key holds.
pub fn current_text(name: &str, get: impl Fn(&str) -> Option<String>) -> Option<String> {
    let texts = [get(name), get(&second_key(name))];
    // Every read comes this way, so the usual case is spared the parsing.
    let start = format!(r#"{{"version":{VERSION},"#);
    if matches!(&texts, [Some(text), None] if text.starts_with(&start)) {
        return texts.into_iter().next().flatten();
    }
    let [first, second] = texts.each_ref().map(|text| parse(text.as_deref()));
    if first["version"].as_u64().is_some_and(|version| version >= VERSION) {
        return texts.into_iter().next().flatten();
    }
    let shares = Vec::from_iter([data_of(first, 1), data_of(second, 2)].into_iter().flatten());
    let is_incomplete = shares.len() < texts.iter().flatten().count();
    let Some(mut data) = shares.into_iter().reduce(|first, second| join(name, first, second))
    else {
        return texts.into_iter().flatten().next();
    };
    if name == "results" {
        forget_resigned_records(&mut data);
    }
    Some(json!({"version": VERSION, "data": data, INCOMPLETE: is_incomplete}).to_string())
}

fn parse(text: Option<&str>) -> Value {
    text.and_then(|text| text.parse().ok()).unwrap_or_default()
}

fn data_of(mut saved: Value, version: u64) -> Option<Value> {
    (saved["version"] == version && saved["data"].is_object()).then(|| saved["data"].take())
}

/// Two parts had lists that ran over both keys. Any other was whole under the second, if there.
fn join(name: &str, mut first: Value, mut second: Value) -> Value {
    let lists: &[&str] = match name {
        "results" => &["recent", "earlier"],
        "memory" => &["games"],
        _ => &[],
    };
    for list in lists {
        second[list] = match (first[list].take(), second[list].take()) {
            (Value::Array(first), Value::Array(second)) => by_time(first, second).into(),
            // What is no list becomes an item, which then reads as damaged.
            (Value::Array(items), other) | (other, Value::Array(items)) => {
                items.into_iter().chain([other]).collect()
            }
            (_, other) => other,
        };
    }
    second
}

/// Each list keeps its own order, which a wrong clock cannot disturb.
fn by_time(first: Vec<Value>, second: Vec<Value>) -> Vec<Value> {
    let (mut joined, mut others) = (Vec::new(), second.into_iter().peekable());
    for item in first {
        let is_earlier = |other: &Value| other["at"].as_u64() < item["at"].as_u64();
        joined.extend(std::iter::from_fn(|| others.next_if(is_earlier)));
        joined.push(item);
    }
    joined.extend(others);
    joined
}

/// A resignation was tallied as a win in however few shots had been fired.
fn forget_resigned_records(results: &mut Value) {
    let tallies = results.get_mut("earlier").and_then(Value::as_array_mut).into_iter().flatten();
    for counts in tallies.filter_map(|tally| tally.get_mut("wins_by_shots")?.as_array_mut()) {
        counts.iter_mut().take(FEWEST_SHOTS).for_each(|count| *count = 0.into());
    }
}
