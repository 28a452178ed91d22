//! Turns each course in `courses/` into an outline and its lessons into JSON, so that the page
//! needs no reader of TOML, and a page that only lists lessons carries no positions.

use std::path::Path;
use std::{env, fs, process};

use serde_json::Value;
use toml::de::{DeTable, DeValue};

const FOLDER: &str = "../../courses";

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths: Vec<_> = fs::read_dir(FOLDER)
        .expect("the project has courses")
        .map(|entry| entry.expect("the folder can be read").path())
        .collect();
    paths.sort();
    let (mut outlines, mut courses) = (Vec::new(), Vec::new());
    for path in paths {
        let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"));
        let Some(name) = name.filter(|name| !name.starts_with('.')) else { continue };
        let lessons = lessons_in(&path).unwrap_or_else(|fault| {
            eprintln!("courses/{name}.toml: {fault}");
            process::exit(1)
        });
        let headings: Vec<String> = lessons.iter().map(heading).collect();
        outlines
            .push(format!("Outline {{ course: {name:?}, lessons: &[{}] }}", headings.join(",")));
        let texts: Vec<String> = lessons.iter().map(Value::to_string).collect();
        courses.push(format!("({name:?}, &{texts:?})"));
    }
    write_list("outlines.rs", &outlines);
    write_list("lessons.rs", &courses);
}

fn write_list(file: &str, items: &[String]) {
    let out = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join(file);
    fs::write(out, format!("&[{}]", items.join(","))).expect("cargo's folder can be written");
}

fn lessons_in(path: &Path) -> Result<Vec<Value>, String> {
    let text = fs::read_to_string(path).map_err(|fault| fault.to_string())?;
    let table = DeTable::parse(&text).map_err(|fault| fault.to_string())?;
    let course = json(&DeValue::Table(table.into_inner()))?;
    let has_only_lessons = course.as_object().is_some_and(|fields| fields.len() == 1);
    let lessons = course["lesson"].as_array().filter(|_| has_only_lessons);
    let lessons = lessons.ok_or("each heading must be [[lesson]], or start with [[lesson.")?;
    match lessons.iter().position(|lesson| !lesson["slug"].is_string()) {
        Some(index) => Err(format!("lesson {} needs a slug, in quotes", index + 1)),
        None => Ok(lessons.clone()),
    }
}

fn heading(lesson: &Value) -> String {
    let list = |name| lesson[name].as_array().map(Vec::as_slice).unwrap_or_default();
    let slug = lesson["slug"].as_str().unwrap_or_default();
    let ideas: Vec<&str> = list("ideas").iter().filter_map(Value::as_str).collect();
    format!("Heading {{ slug: {slug:?}, ideas: &{ideas:?}, tasks: {} }}", list("task").len())
}

fn json(value: &DeValue) -> Result<Value, String> {
    let number = |text: &str| text.parse().map_err(|_| format!("write {text} in plain digits"));
    match value {
        DeValue::String(text) => Ok(text.as_ref().into()),
        DeValue::Boolean(flag) => Ok((*flag).into()),
        DeValue::Integer(whole) => number(&whole.to_string()),
        DeValue::Float(fraction) => number(fraction.as_str()),
        DeValue::Datetime(date) => Err(format!("put {date} in quotes")),
        DeValue::Array(items) => items.iter().map(|item| json(item.get_ref())).collect(),
        DeValue::Table(fields) => fields
            .iter()
            .map(|(name, field)| Ok((name.get_ref().to_string(), json(field.get_ref())?)))
            .collect(),
    }
}
