//! The benchmarks of Four in a row that the arena cannot run, its tuning, and its opening book.

mod book;
mod data;
mod games;
#[path = "../../lines/src/measure.rs"]
mod measure;
mod perfection;
mod tune;

use std::error::Error;
use std::process::ExitCode;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn run(words: &[&str]) -> Fallible {
    match *words {
        ["speed", file, count] => data::race(file, count.parse()?),
        ["values", file, count] => data::check_values(file, count.parse()?),
        ["perfection", games] => perfection::check_games(games.parse()?),
        ["book", notes, tree] => book::write(notes, tree),
        ["tune-estimate", positions] => tune::estimate(positions.parse()?),
        ["tune-order", steps] => tune::order(steps.parse()?),
        _ => Err("Run `scripts/bench four-in-a-row --help` for the parts.".into()),
    }
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match run(&words.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
