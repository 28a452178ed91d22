//! The scripts that run round a bot, their limits, and what they say.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use crate::bots::{Bot, Fault, Reply};

/// How long a bot may take over one answer. The first includes whatever it does as it starts.
pub const SECONDS: u32 = 5;
/// How many lines it may print for one question, and how many characters of each are kept.
pub const MOST_LINES: usize = 100;
pub const LONGEST_LINE: usize = 500;
/// Enough for any line, even if JSON escapes all of it.
const LONGEST_MESSAGE: usize = 8 * LONGEST_LINE;
/// The lines, and room for the news that it has started, that lines are left out, and of its answer.
const MOST_MESSAGES: usize = 2 * (MOST_LINES + 3);

const SHARED: &str =
    concat!(include_str!("../../bots/web/position.js"), include_str!("../../bots/web/answer.js"));

/// The document of a bot's frame. Its policy adds to the site's, which it inherits, and passes to its worker.
pub const FRAME: &str = concat!(
    "<meta http-equiv=\"Content-Security-Policy\" ",
    "content=\"default-src 'none'; script-src 'unsafe-inline'; worker-src data:\"><script>",
    include_str!("../../bots/web/frame.js"),
    "</script>"
);

/// One message from a bot's frame.
#[derive(Debug)]
pub enum Heard {
    Started,
    Log(String),
    Answer(Result<Reply, Fault>),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Started(IgnoredAny),
    Log(String),
    Reply(Reply),
    Threw { message: String, line: Option<usize> },
    Lacks(IgnoredAny),
    Flooded(IgnoredAny),
}

pub(crate) fn for_node() -> String {
    format!(
        ";(() => {{\n\"use strict\";\n{SHARED}{}}})();\n",
        include_str!("../../bots/web/node.js")
    )
}

/// The bot's own code comes last and unwrapped, so that a syntax error is found where it is.
fn preamble(lines: usize) -> String {
    let limits = json!({
        "lines": MOST_LINES, "line": LONGEST_LINE, "message": LONGEST_MESSAGE, "preamble": lines,
    });
    let worker = include_str!("../../bots/web/worker.js");
    format!("(() => {{ \"use strict\"; const LIMITS = {limits};\n{SHARED}{worker}}})();\n")
}

fn lines_in_preamble() -> usize {
    preamble(0).lines().count()
}

/// What a frame is handed in order to start a bot.
pub fn orders(bot: &Bot) -> String {
    let source = preamble(lines_in_preamble()) + &bot.code;
    json!({ "source": source, "messages": MOST_MESSAGES, "length": LONGEST_MESSAGE }).to_string()
}

impl Heard {
    /// The bot may have written any of it.
    pub fn read(message: &str, bot: &Bot) -> Self {
        let cut = |text: String| text.chars().take(LONGEST_LINE).collect::<String>();
        Self::Answer(match serde_json::from_str(message) {
            Ok(Written::Started(_)) => return Self::Started,
            Ok(Written::Log(line)) => return Self::Log(cut(line)),
            Ok(Written::Reply(reply)) => Ok(reply),
            Ok(Written::Threw { message, line }) => {
                let own = line.and_then(|line| line.checked_sub(lines_in_preamble()));
                // A missing bracket is found only after the last line.
                let last = bot.code.trim_end().lines().count();
                let line = own.map(|line| line.min(last)).filter(|&line| line > 0);
                let stray = |line: usize| {
                    let mark = stray_mark(bot.code.lines().nth(line - 1)?)?;
                    Some(Fault::StrayMark { mark, line })
                };
                let message = cut(message.replacen("Uncaught ", "", 1));
                let stray = line.filter(|_| message.starts_with("SyntaxError")).and_then(stray);
                Err(stray.unwrap_or(Fault::Threw { message, line }))
            }
            Ok(Written::Lacks(_)) => Err(Fault::NoFunction),
            Ok(Written::Flooded(_)) | Err(_) => Err(Fault::Garbled),
        })
    }
}

/// The first character that is no part of JavaScript, outside strings and before any comment.
fn stray_mark(line: &str) -> Option<char> {
    let code = line.split("//").next()?.split("/*").next()?;
    let mut quote = None;
    for mark in code.chars() {
        let is_space = mark.is_whitespace() || mark == '\u{feff}';
        if quote.is_some() {
            quote = quote.filter(|&opening| opening != mark);
        } else if matches!(mark, '"' | '\'' | '`') {
            quote = Some(mark);
        } else if !(mark.is_ascii() || mark.is_alphanumeric() || is_space) {
            return Some(mark);
        }
    }
    None
}
