//! Tests of the binary, run as its users run it.

mod ask;
// These tests' bots are shell scripts.
#[cfg(unix)]
mod classroom;
#[cfg(unix)]
mod forfeits;
mod gomocup;
mod page_bots;
mod puzzles;
#[cfg(unix)]
mod referee;
mod runs;

use std::process::{Command, Output};

use serde_json::Value;

const ARENA: &str = env!("CARGO_BIN_EXE_quadrille-arena");
const EXAMPLE_BOT: &str = "python3 bots/example.py";

/// The binary, run from the repository's root, with its arguments split as a shell would.
fn arena(arguments: &str) -> Command {
    let mut command = Command::new(ARENA);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.args(shell_words::split(arguments).unwrap());
    command
}

fn run(arguments: &str) -> Output {
    arena(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// What a run prints under `--json`, which must end with this exit status.
fn report_with_status(arguments: &str, status: i32) -> Value {
    let output = run(&format!("{arguments} --json"));
    assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn report(arguments: &str) -> Value {
    report_with_status(arguments, 0)
}

/// A shell script as one argument that names a bot.
#[cfg(unix)]
fn script(source: &str) -> String {
    shell_words::quote(&shell_words::join(["sh", "-c", source])).into_owned()
}

/// A path that no other test uses, with no file there yet.
#[cfg(unix)]
fn scratch_file(name: &str) -> String {
    let path = format!("{}/{}-{name}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    std::fs::remove_file(&path).ok();
    path
}
