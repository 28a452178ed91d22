//! The `ask` command: questions on standard input, answers on standard output.

use std::io::{self, BufRead, Write};

use quadrille_engine::protocol;

use crate::{clock, lines};

/// Answers each line as it arrives, until the input ends.
pub(crate) fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    for line in lines::read(input) {
        let answer = match line? {
            Ok(question) => protocol::answer_line(&question, &clock::now_ms),
            Err(bad) => serde_json::json!({ "error": bad.to_string() }).to_string(),
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}
