//! The `ask` command: questions on standard input, answers on standard output.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use quadrille_engine::protocol;

use crate::lines::Lines;

/// Answers each line as it arrives, until the input ends.
pub(crate) fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let clock = clock();
    let mut lines = Lines::new(input);
    while let Some(line) = lines.read()? {
        let answer = match line {
            Ok(question) => protocol::answer_line(&question, &clock),
            Err(bad) => serde_json::json!({ "error": bad.to_string() }).to_string(),
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

/// A clock for the engine, in milliseconds from now.
pub(crate) fn clock() -> impl Fn() -> f64 {
    let start = Instant::now();
    move || start.elapsed().as_secs_f64() * 1000.0
}
