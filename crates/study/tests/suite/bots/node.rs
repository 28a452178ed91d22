//! A bot's downloaded file, running under Node.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use quadrille_study::bots::{Bot, Reply};
use serde::Serialize;

pub(crate) struct Node(Child, BufReader<ChildStdout>);

impl Node {
    /// No two bots that run at once may have the same name.
    pub(crate) fn start(bot: &Bot) -> Self {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(bot.file_name());
        fs::write(&file, bot.to_file()).unwrap();
        let mut node = Command::new("node");
        let mut child =
            node.arg(file).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub(crate) fn ask(&mut self, question: &impl Serialize) -> Reply {
        let (question, mut line) = (serde_json::to_string(question).unwrap(), String::new());
        writeln!(self.0.stdin.as_ref().unwrap(), "{question}").unwrap();
        self.1.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
