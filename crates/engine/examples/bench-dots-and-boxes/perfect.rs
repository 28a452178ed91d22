//! Clever's move and `value` against brute force, for every set of lines on the small boards.

use std::process::ExitCode;

use quadrille_engine::{Cell, Game, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::support::{BruteForce, Played};

pub(crate) fn check_small_boards() -> ExitCode {
    let faults: usize = [(2, 2), (3, 2), (3, 3)].into_iter().map(check_board).sum();
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn check_board((width, height): (u8, u8)) -> usize {
    let start = Played::new(width, height);
    let (lines, truth) = (start.game.legal_moves(), BruteForce::of(&start.game));
    let mirrors = mirrors(start.game.rules().size(), &lines);
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1000);
    let (mut checked, mut faults) = (0, 0);
    for drawn in 0..(1_u32 << lines.len()) - 1 {
        let members = || (0..lines.len()).filter(|line| drawn >> line & 1 == 1);
        let image = |mirror: &Vec<usize>| members().map(|line| 1 << mirror[line]).sum::<u32>();
        if mirrors.iter().any(|mirror| image(mirror) < drawn) {
            continue;
        }
        // The order of the lines decides who has won which boxes.
        let mut moves: Vec<Cell> = members().map(|line| lines[line]).collect();
        moves.sort_by_cached_key(|_| chance.next_u32());
        checked += 1;
        // Only the first moves come near the budget, where the seed's order of search could tell.
        let seeds = if moves.len() <= 2 { 10 } else { 1 };
        let played = start.with(&moves);
        if !(0..seeds).all(|seed| truth.agrees(&played, u64::from(drawn) + seed)) {
            faults += 1;
            println!("wrong after {}", serde_json::json!(moves));
        }
    }
    let margin = truth.margin(&start.game);
    println!("{width}x{height}: {checked} positions, {faults} wrong; the opener ends {margin:+}");
    faults
}

/// For each way to turn or mirror the board onto itself, the place that each line goes to.
fn mirrors(Size { width, height }: Size, lines: &[Cell]) -> Vec<Vec<usize>> {
    let image = |way: u8, line: Cell| {
        let column = if way & 1 == 0 { line.column() } else { width - 1 - line.column() };
        let row = if way & 2 == 0 { line.row() } else { height - 1 - line.row() };
        if way & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
    };
    let place = |cell| lines.iter().position(|&line| line == cell);
    (1..8).filter_map(|way| lines.iter().map(|&line| place(image(way, line))).collect()).collect()
}
