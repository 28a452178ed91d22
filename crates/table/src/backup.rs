use serde::Serialize;
use serde_json::Value;

use crate::Part;
use crate::format::{Reading, VERSION};

const FORMAT: &str = "quadrille-backup";
const DEEPEST: usize = 32;

/// Everything that is saved, as one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Each part that is sound, as it is written to storage.
    pub parts: Vec<(Part, String)>,
    /// What could not be read, untouched.
    pub set_aside: Vec<SetAside>,
}

/// Saved text that is damaged or from a newer version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SetAside {
    /// The name that it was saved under.
    pub name: String,
    pub text: String,
}

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBackup {
    #[error("This file is over 5 MB, which is too large to be a Quadrille backup.")]
    TooLarge,
    #[error("This file is nested too deeply to be a Quadrille backup.")]
    TooDeep,
    #[error("This file is empty.")]
    Empty,
    #[error("This file has been cut off: its end is missing.")]
    CutOff,
    #[error("This file is not JSON: it goes wrong at line {line}, column {column}.")]
    NotJson { line: usize, column: usize },
    #[error("This file is JSON, but not a Quadrille backup.")]
    NotABackup,
    #[error("This backup comes from a newer version of Quadrille. Update, then import it again.")]
    Newer,
}

impl Backup {
    pub const LARGEST: usize = 5_000_000;

    /// Takes in one saved value: what is sound as a part, and the original too if any of it is not.
    pub fn add(&mut self, name: &str, text: &str) {
        let part = Part::all().find(|part| part.name() == name);
        let reading = part.map_or(Reading::Newer, |part| part.examine(text));
        if !matches!(reading, Reading::Whole(_)) {
            self.set_aside.push(SetAside { name: name.to_owned(), text: text.to_owned() });
        }
        self.parts.extend(part.zip(reading.value().map(|contents| contents.text)));
    }

    pub fn to_json(&self) -> String {
        let line = |(part, text): &(Part, String)| format!("\n    \"{}\": {text}", part.name());
        let saved = self.parts.iter().map(line).collect::<Vec<_>>().join(",");
        let set_aside =
            serde_json::to_string(&self.set_aside).expect("text can always be written as JSON");
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"saved\": {{{saved}\n  }},\n  \
             \"set_aside\": {set_aside}\n}}\n"
        )
    }

    /// Reads a file as an editor on any system may have saved it.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        let file = parse(bytes)?;
        let saved =
            match (file["format"].as_str(), file["version"].as_u64(), file["saved"].as_object()) {
                (Some(FORMAT), Some(VERSION), Some(saved)) => saved,
                (Some(FORMAT), Some(version), _) if version > VERSION => {
                    return Err(BadBackup::Newer);
                }
                _ => return Err(BadBackup::NotABackup),
            };
        let mut backup = Self::default();
        for item in file["set_aside"].as_array().into_iter().flatten() {
            let text = item["text"].as_str().map_or_else(|| as_text(item), str::to_owned);
            backup.set_aside.push(SetAside {
                name: item["name"].as_str().unwrap_or_default().to_owned(),
                text,
            });
        }
        let known = Part::all().filter_map(|part| saved.get_key_value(part.name()));
        let unknown = saved.iter().filter(|(name, _)| Part::all().all(|part| part.name() != *name));
        known.chain(unknown).for_each(|(name, value)| backup.add(name, &as_text(value)));
        Ok(backup)
    }

    /// What importing this over `present` would change, a sentence for each part.
    pub fn changes_to(&self, present: &Self) -> Vec<String> {
        let summary =
            |part: Part, text: &str| part.examine(text).value().map(|contents| contents.summary);
        let change = |(part, text): &(Part, String)| {
            let (title, after) = (part.title(), summary(*part, text)?);
            match present.parts.iter().find(|(held, _)| held == part) {
                Some((_, held)) if held == text => None,
                Some((_, held)) => Some(format!(
                    "{title}: replaces what is here ({}) with the file’s ({after}).",
                    summary(*part, held)?
                )),
                None => Some(format!("{title}: adds the file’s ({after}).")),
            }
        };
        let mut changes: Vec<String> = self.parts.iter().filter_map(change).collect();
        if let unread @ 1.. =
            self.set_aside.iter().filter(|item| !present.set_aside.contains(item)).count()
        {
            changes.push(format!(
                "Damaged or newer data in the file ({}) is set aside, and kept in later exports.",
                crate::counted(unread, "piece")
            ));
        }
        changes
    }
}

fn as_text(value: &Value) -> String {
    serde_json::to_string(value).expect("JSON can always be written as JSON")
}

fn parse(bytes: &[u8]) -> Result<Value, BadBackup> {
    if bytes.len() > Backup::LARGEST {
        return Err(BadBackup::TooLarge);
    }
    let text = decode(bytes);
    // Besides byte-order marks, old editors leave padding and an end-of-file mark.
    let text = text.trim_matches(|mark: char| {
        mark.is_whitespace() || matches!(mark, '\u{feff}' | '\0' | '\u{1a}')
    });
    if text.is_empty() {
        return Err(BadBackup::Empty);
    }
    if is_too_deep(text) {
        return Err(BadBackup::TooDeep);
    }
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => BadBackup::CutOff,
        false => BadBackup::NotJson { line: error.line(), column: error.column() },
    })
}

/// JSON starts with an ASCII character, so UTF-16 shows in the first two bytes even with no mark.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(
        &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
    )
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
