//! Who plays, as named on the command line.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use quadrille_engine::Variant;
use quadrille_engine::protocol::Level;
use quadrille_table::Controller;
use serde::{Serialize, Serializer};

use crate::Failure;
use crate::gomocup::Guest;
use crate::player::brief;

const GOMOCUP: &str = "gomocup:";

/// A built-in level, or a program that speaks our protocol or Gomocup's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    name: String,
    pub(crate) kind: EntrantKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntrantKind {
    BuiltIn(Level),
    Bot(Program),
    Gomocup(Program),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub(crate) path: String,
    pub(crate) arguments: Vec<String>,
    /// Where it runs. A command that was typed runs where it was typed.
    pub(crate) folder: Option<PathBuf>,
}

impl Entrant {
    pub(crate) fn named(name: &str, kind: EntrantKind) -> Self {
        Self { name: brief(name.trim()), kind }
    }

    /// How a link to one of its games shows it.
    pub(crate) fn controller(&self) -> Controller {
        if let EntrantKind::BuiltIn(level) = self.kind {
            Controller::Computer(level)
        } else {
            Controller::Person
        }
    }

    pub(crate) fn check_plays(&self, game: Variant) -> Result<(), Failure> {
        let is_stranger =
            matches!(self.kind, EntrantKind::Gomocup(_)) && Guest::rule_of(game).is_none();
        if is_stranger { Err(Failure::NotGomoku(self.name.clone(), game)) } else { Ok(()) }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let word = text.to_ascii_lowercase();
        if let Ok(level) = serde_json::from_value(word.as_str().into()) {
            return Ok(Self { name: word, kind: EntrantKind::BuiltIn(level) });
        }
        let kind = match word.starts_with(GOMOCUP) {
            true => EntrantKind::Gomocup(text[GOMOCUP.len()..].trim().parse()?),
            false => EntrantKind::Bot(text.parse()?),
        };
        Ok(Self { name: text.into(), kind })
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(command: &str) -> Result<Self, String> {
        let mut words = split(command).map_err(|error| error.to_string())?.into_iter();
        let path = words.next().ok_or("name a level or a bot's command")?;
        Ok(Self { path, arguments: words.collect(), folder: None })
    }
}

/// Splits a command at its spaces, minding quotes. No shell runs it, so nothing is expanded.
fn split(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    // A bare file name would be looked for on the PATH.
    let file = Path::new(".").join(command);
    if file.is_file() {
        Ok(vec![file.to_string_lossy().into_owned()])
    } else if cfg!(windows) {
        shell_words::split(&command.replace('\\', r"\\"))
    } else {
        shell_words::split(command)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
