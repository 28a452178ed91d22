//! The benchmarks of Dots and Boxes that the arena cannot run.

mod perfect;
#[path = "../../tests/suite/dots_support.rs"]
mod support;
mod thinking;

use std::process::ExitCode;

use cpu_time::ProcessTime;
use quadrille_engine::protocol;

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("bot") => serve(),
        Some("perfect") => return perfect::check_small_boards(),
        Some("thinking") => thinking::time_answers(),
        _ => {
            eprintln!("Run this through scripts/bench dots-and-boxes, which lists the benchmarks.");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// The CPU time that this process has used, which other work on the machine does not inflate.
fn cpu_ms() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64() * 1000.0
}

/// Answers as `quadrille-arena ask` does, but for the clock.
fn serve() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", protocol::answer_line(&line, &cpu_ms));
    }
}
