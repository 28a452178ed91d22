//! A bot as one file, which the arena runs with Node and the page opens again.

use quadrille_engine::GameId;

use crate::bots::{Bot, script};

const SHEBANG: &str = "#!/usr/bin/env node\n";
/// It is followed by the game and the name, as JSON.
const LABEL: &str = "// A bot for Quadrille: ";
const NOTES: &str =
    "globalThis.console = new console.Console(globalThis.process.stderr); // Notes are no answers.";
const END: &str = "\n// The rest of this file lets Quadrille's arena run the bot above.";

/// Why a file holds no bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    Empty,
    NotText,
    TooLong,
}

impl Bot {
    /// No file of a bot that is short enough has more bytes.
    pub const LARGEST_FILE: usize = 5 * Self::LONGEST;

    pub fn to_file(&self) -> String {
        let label = serde_json::json!([self.game.slug(), self.name]);
        format!("{SHEBANG}{LABEL}{label}\n{NOTES}\n{}\n{END}\n{}", self.code, script::for_node())
    }

    /// The arena calls a bot after its file, and passes over one that starts with `.` or `_`.
    pub fn file_name(&self) -> String {
        let words = self.name.split(|mark: char| !mark.is_alphanumeric());
        let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        if stem.is_empty() { format!("{}-bot.js", self.game.slug()) } else { stem + ".js" }
    }

    /// Reads a file that the page wrote, or any other script. That is named `stem`, and is for `game`.
    pub fn from_file(text: &str, stem: &str, game: GameId) -> Result<Self, BadFile> {
        let mut bot = Self::new(stem, game, text.trim_start_matches('\u{feff}'));
        let text = bot.code.strip_prefix(SHEBANG).unwrap_or(&bot.code);
        bot = match labelled(text) {
            Some((slug, name, code)) => {
                Self::new(&name, GameId::from_slug(&slug).unwrap_or(game), code)
            }
            None => Self::new(stem, game, text),
        };
        if bot.code.trim().is_empty() {
            Err(BadFile::Empty)
        } else if bot.code.contains('\0') {
            Err(BadFile::NotText)
        } else if bot.is_too_long() {
            Err(BadFile::TooLong)
        } else {
            Ok(bot)
        }
    }
}

fn labelled(text: &str) -> Option<(String, String, &str)> {
    let (label, rest) = text.strip_prefix(LABEL)?.split_once('\n')?;
    let (game, name) = serde_json::from_str(label).ok()?;
    let rest = rest.strip_prefix(NOTES).and_then(|rest| rest.strip_prefix('\n')).unwrap_or(rest);
    let code = rest.rsplit_once(END).map_or(rest, |(code, _)| code);
    Some((game, name, code.strip_suffix('\n').unwrap_or(code)))
}
