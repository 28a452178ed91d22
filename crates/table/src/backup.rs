use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::Part;
use crate::format::{Texts, keys};

const FORMAT: &str = "quadrille-backup";
/// Parts have versions of their own, so the file's has not had to change.
const VERSION: u64 = 1;
const DEEPEST: usize = 32;

/// Everything that is saved, as one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Each part that is sound, by name, as it is written to storage.
    pub parts: Vec<(&'static str, Texts)>,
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
    /// Each text of the value that is saved under a name.
    pub fn pieces_of(name: &str, texts: &Texts) -> impl Iterator<Item = Self> {
        keys(name)
            .into_iter()
            .zip(texts.clone())
            .filter_map(|(name, text)| Some(Self { name, text: text? }))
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
            let texts = keys(part.name).map(|key| saved.remove(&key));
            let reading = part.rewrite(&texts);
            if !reading.is_sound() {
                backup.set_aside.extend(SetAside::pieces_of(part.name, &texts));
            }
            backup.parts.extend(reading.value().map(|texts| (part.name, texts)));
        }
        backup.set_aside.extend(saved.into_iter().map(|(name, text)| SetAside { name, text }));
        backup
    }

    pub fn part(&self, name: &str) -> Option<&Texts> {
        self.parts.iter().find(|(held, _)| *held == name).map(|(_, texts)| texts)
    }

    pub fn to_json(&self) -> String {
        let entries = self.parts.iter().flat_map(|(name, texts)| keys(name).into_iter().zip(texts));
        let lines =
            entries.filter_map(|(key, text)| Some(format!("\n    \"{key}\": {}", text.as_ref()?)));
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

    /// Only what importing this over `present` would change.
    #[must_use]
    pub fn changes_to(&self, present: &Self) -> Self {
        let mut changes = self.clone();
        changes.parts.retain(|(name, texts)| present.part(name) != Some(texts));
        changes.set_aside.retain(|piece| !present.set_aside.contains(piece));
        changes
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
