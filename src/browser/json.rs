//! Reads JSON with the browser's parser, which spares the first download a parser of its own.

use js_sys::{Array, JSON, Object};
use serde_json::Value;
use wasm_bindgen::{JsCast, JsValue};

/// Far deeper than anything that Quadrille writes.
const DEEPEST: u32 = 16;

/// What Quadrille never writes (broken text, fractions, negative numbers) reads as `null`.
pub(crate) fn parse(text: &str) -> Value {
    JSON::parse(text).map_or(Value::Null, |parsed| convert(&parsed, 0))
}

fn convert(value: &JsValue, depth: u32) -> Value {
    if let Some(text) = value.as_string() {
        Value::String(text)
    } else if let Some(truth) = value.as_bool() {
        Value::Bool(truth)
    } else if let Some(number) = value.as_f64() {
        if number as u64 as f64 == number { (number as u64).into() } else { Value::Null }
    } else if value.is_null() || depth == DEEPEST {
        Value::Null
    } else if let Some(items) = value.dyn_ref::<Array>() {
        Value::Array(items.iter().map(|item| convert(&item, depth + 1)).collect())
    } else {
        let mut fields = serde_json::Map::new();
        for entry in Object::entries(value.unchecked_ref()).iter() {
            let entry: Array = entry.unchecked_into();
            fields.insert(
                entry.get(0).as_string().unwrap_or_default(),
                convert(&entry.get(1), depth + 1),
            );
        }
        Value::Object(fields)
    }
}
