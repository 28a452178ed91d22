//! The benchmarks of tic-tac-toe, Gomoku and Ultimate that the arena cannot run.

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

const USAGE: &str = "Run this through scripts/bench-lines, which lists the benchmarks.";

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bot"] => engine::serve(),
        ["proofs"] => proofs::prove_empty_boards(),
        ["safety"] => proofs::check_five_by_five(),
        ["counts"] => playouts::count_sequences(),
        ["playouts"] => playouts::race(),
        ["thinking"] => thinking::time_answers(),
        ["forced-wins"] => forced_wins::solve(),
        ["fours"] => fours::solve(),
        ["collect-forced-wins"] => forced_wins::collect(),
        ["tune", game, games] => match (game.parse(), games.parse()) {
            (Ok(game), Ok(games)) => return tune::tune(game, games),
            _ => return refuse("tune takes a game and a number of games: tune ultimate 1000"),
        },
        _ => return refuse(USAGE),
    }
    ExitCode::SUCCESS
}

fn refuse(why: &str) -> ExitCode {
    eprintln!("{why}");
    ExitCode::from(2)
}
