use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::Part;
use crate::format::migration;

const FORMAT: &str = "quadrille-backup";
/// Parts have versions of their own, so the file's has not had to change.
const VERSION: u64 = 1;
const DEEPEST: usize = 32;

/// Everything that is saved, as one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Each part that is sound, by name, as it is written to storage.
    pub parts: Vec<(&'static str, String)>,
    /// What could not be read, untouched.
    pub set_aside: Vec<SetAside>,
}

/// Saved text that is damaged or from a newer version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SetAside {
    /// The key that it was saved under.
    pub name: String,
    pub text: String,
}

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    TooDeep,
    Empty,
    CutOff,
    NotText,
    NotJson { line: usize, column: usize },
    NotABackup,
    Newer,
}

impl SetAside {
    /// All that any release has left of a part, given what each key holds.
    pub fn pieces_of(name: &str, mut get: impl FnMut(&str) -> Option<String>) -> Vec<Self> {
        let piece = |name: String| Some(Self { text: get(&name)?, name });
        [name.to_owned(), migration::second_key(name)].into_iter().filter_map(piece).collect()
    }
}

impl Backup {
    /// The most bytes that a file may have.
    pub const LARGEST: usize = 5_000_000;

    /// Sorts texts, given by key. What is sound becomes a part; whatever is not wholly so is set
    /// aside.
    pub fn new(mut saved: BTreeMap<String, String>, parts: &[Part]) -> Self {
        let mut backup = Self::default();
        for part in parts {
            let text = migration::current_text(part.name, |key| saved.get(key).cloned());
            let Some(reading) = text.map(|text| part.rewrite(&text)) else { continue };
            let pieces = SetAside::pieces_of(part.name, |key| saved.remove(key));
            if !reading.is_whole() {
                backup.set_aside.extend(pieces);
            }
            backup.parts.extend(reading.value().map(|text| (part.name, text)));
        }
        backup.set_aside.extend(saved.into_iter().map(|(name, text)| SetAside { name, text }));
        backup
    }

    pub fn part(&self, name: &str) -> Option<&str> {
        self.parts.iter().find(|(held, _)| *held == name).map(|(_, text)| text.as_str())
    }

    pub fn to_json(&self) -> String {
        let lines = self.parts.iter().map(|(name, text)| format!("\n    \"{name}\": {text}"));
        let saved = lines.collect::<Vec<_>>().join(",");
        let set_aside =
            serde_json::to_string(&self.set_aside).expect("text can always be written as JSON");
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"saved\": {{{saved}\n  }},\n  \
             \"set_aside\": {set_aside}\n}}\n"
        )
    }

    /// Reads a file's text as an editor on any system may have saved it.
    pub fn read(text: &str, parts: &[Part]) -> Result<Self, BadBackup> {
        let file = parse(text)?;
        let saved =
            match (file["format"].as_str(), file["version"].as_u64(), file["saved"].as_object()) {
                (Some(FORMAT), Some(VERSION), Some(saved)) => saved,
                (Some(FORMAT), Some(version), _) if version > VERSION => {
                    return Err(BadBackup::Newer);
                }
                _ => return Err(BadBackup::NotABackup),
            };
        let texts = saved.iter().map(|(key, value)| (key.clone(), value.to_string()));
        let mut backup = Self::new(texts.collect(), parts);
        let carried = file["set_aside"].as_array().into_iter().flatten().map(|item| SetAside {
            name: item["name"].as_str().unwrap_or_default().to_owned(),
            text: item["text"].as_str().map_or_else(|| item.to_string(), str::to_owned),
        });
        backup.set_aside.splice(..0, carried);
        Ok(backup)
    }
}

fn parse(text: &str) -> Result<Value, BadBackup> {
    // Old editors leave padding and an end-of-file mark.
    let text = text.trim_matches(|mark: char| {
        mark.is_whitespace() || matches!(mark, '\u{feff}' | '\0' | '\u{1a}')
    });
    if text.is_empty() {
        return Err(BadBackup::Empty);
    }
    if text.contains(|mark: char| mark < ' ' && !mark.is_whitespace()) {
        return Err(BadBackup::NotText);
    }
    if is_too_deep(text) {
        return Err(BadBackup::TooDeep);
    }
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            BadBackup::CutOff
        } else {
            BadBackup::NotJson { line: error.line(), column: error.column() }
        }
    })
}

fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    json.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })
}
