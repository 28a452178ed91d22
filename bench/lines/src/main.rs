//! The benchmarks of tic-tac-toe, Gomoku and Ultimate that the arena cannot run.

mod calibration;
mod engine;
mod forced_wins;
mod fours;
mod measure;
mod playouts;
mod proofs;
mod slow_search;
mod thinking;
mod tune;

use std::process::ExitCode;

const USAGE: &str = "Run `scripts/bench lines --help` for the parts.";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bot"] => engine::serve(),
        ["proofs"] => proofs::prove_empty_boards(),
        ["safety"] => proofs::check_five_by_five(),
        ["counts"] => playouts::count_sequences(),
        ["playouts"] => playouts::race(),
        ["thinking"] => thinking::time_answers(),
        ["calibration"] => calibration::measure(),
        ["forced-wins"] => forced_wins::solve(),
        ["fours"] => fours::solve(),
        ["collect-forced-wins"] => forced_wins::collect(),
        ["tune", games] => match games.parse() {
            Ok(games @ 1..) => tune::tune(games),
            _ => return refuse("tune takes a number of games: tune 1000"),
        },
        _ => return refuse(USAGE),
    }
    ExitCode::SUCCESS
}

fn refuse(why: &str) -> ExitCode {
    eprintln!("{why}");
    ExitCode::from(2)
}
