//! Quadrille's engine on the command line. `docs/arena.md` is the manual.
//!
//! The library only lets two programs and a fuzzer share this code. It is not a supported interface.

mod ask;
mod bot;
mod cli;
mod clock;
mod duel;
mod entrant;
mod gomocup;
mod lines;
mod openings;
mod pairing;
mod placer;
mod player;
mod puzzles;
mod referee;
mod replay;
mod report;
mod run;
mod schedule;
mod sequential;
mod solo;
mod tournament;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use quadrille_engine::Variant;
use quadrille_engine::protocol::Goal;
use serde::Serialize;

use crate::cli::Command;
#[doc(hidden)]
pub use crate::gomocup::brain::run as run_brain;
use crate::report::Report;
use crate::run::Run;

const FORFEITED: u8 = 1;
/// As clap exits on a bad command line.
const FAILED: u8 = 2;
/// As a shell reports Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Why a command could not be carried out.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(
        "--match-length, --outlines, --no-touching, --ships and --turns are for battleship, not {0}"
    )]
    NotBattleship(Variant),
    #[error("{0} plays only gomoku, gomoku-exact and renju, on any of their boards, not {1}")]
    NotGomoku(String, Variant),
    #[error("that makes {0} games, and a run has at most {1}")]
    TooManyGames(usize, usize),
    #[error(
        "the games of {0} do not hold {2} different puzzles with the goal {1}: lower --percent"
    )]
    TooFewPuzzles(Variant, Goal, usize),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Unwritable(PathBuf, io::Error),
    #[error(transparent)]
    Ships(#[from] quadrille_engine::battleship::BadLineup),
    #[error(transparent)]
    Openings(#[from] openings::BadOpenings),
    #[error(transparent)]
    Roster(#[from] tournament::BadRoster),
    #[error(transparent)]
    Bot(#[from] player::CannotStart),
    #[error(transparent)]
    Signals(#[from] ctrlc::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[doc(hidden)]
pub fn main() -> ExitCode {
    finish(run(Command::parse()))
}

#[doc(hidden)]
pub fn brain_main() -> ExitCode {
    finish(run(Command::Gomocup))
}

fn finish(result: Result<ExitCode, Failure>) -> ExitCode {
    match result {
        Ok(status) => status,
        // Whoever was reading, such as `head`, has all that they wanted.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            print_to_stderr(format_args!("error: {failure}"));
            FAILED.into()
        }
    }
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Ask => {
            ask::run(io::stdin().lock(), io::stdout().lock())?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Gomocup => {
            run_brain(io::stdin().lock(), io::stdout().lock())?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Puzzles(options) => {
            writeln!(io::stdout(), "{}", puzzles::make(&options.settings())?.join("\n"))?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Solo(options) => {
            let solo = options.settings()?;
            measure(&solo.run, || solo::run(&solo))
        }
        Command::Duel(options) => {
            let duel = options.settings()?;
            measure(&duel.terms.run, || duel::run(&duel))
        }
        Command::Tournament(options) => {
            let tournament = options.settings()?;
            measure(&tournament.terms.run, || tournament::run(&tournament))
        }
    }
}

fn measure<F: Display + Serialize>(
    run: &Run,
    play: impl FnOnce() -> Result<Report<F>, Failure>,
) -> Result<ExitCode, Failure> {
    clock::catch_interruptions()?;
    let report = play()?;
    if run.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?;
    } else {
        write!(io::stdout(), "{report}")?;
    }
    let (played, wanted) = (report.games, report.settings.plan.games);
    if clock::is_interrupted() {
        print_to_stderr(format_args!("Interrupted after {played} of {wanted} games."));
        return Ok(INTERRUPTED.into());
    }
    let limit = report.settings.plan.max_forfeits;
    if played < wanted && report.forfeits.len() == limit {
        print_to_stderr(format_args!(
            "Stopped after {played} of {wanted} games: --max-forfeits is {limit}."
        ));
    }
    Ok(if report.forfeits.is_empty() { ExitCode::SUCCESS } else { FORFEITED.into() })
}

/// Unlike `eprintln!`, this survives a closed terminal.
fn print_to_stderr(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}
