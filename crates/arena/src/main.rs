//! Quadrille's engine on the command line.

mod ask;
mod lines;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Quadrille's computer players on the command line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer questions: one JSON object a line in, one a line out
    Ask,
}

fn main() -> ExitCode {
    let Command::Ask = Command::parse();
    match ask::run(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
