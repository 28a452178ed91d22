//! What a lesson says of the position that shows its idea.

use quadrille_engine::{Cell, Outcome, Position, Record, Seat};
use quadrille_study::courses::written::Step;
use quadrille_study::puzzles::Puzzle;

use super::proofs::{ensure, solve, sorted};
use super::themes::{is_fork, is_on_odd_row, is_threat, long_chains};

pub(crate) fn prove(step: &Step, record: &Record) -> Result<(), String> {
    prove_moves(step, record)?;
    for (cell, seat) in step.threats.cells() {
        ensure!(is_threat(record, cell, seat), "that side would not win at {cell}");
    }
    for (cell, seat) in step.forks.cells() {
        ensure!(is_fork(record, cell, seat), "that side would not make two threats at {cell}");
    }
    for (cells, is_odd, word) in [(&step.odd, true, "odd"), (&step.even, false, "even")] {
        for &cell in cells.iter() {
            ensure!(is_on_odd_row(cell) == is_odd, "from the bottom, {cell} is on no {word} row");
        }
    }
    if let Some(side) = step.winner {
        ensure!(has_won(record, side.into()), "{side:?} has not won");
    }
    prove_chains(step, record)
}

fn prove_moves(step: &Step, record: &Record) -> Result<(), String> {
    let Some(goal) = step.goal else {
        ensure!(step.key.is_empty() && step.wrong.is_empty(), "a key or wrong move needs a goal");
        return Ok(());
    };
    let right = solve(&Puzzle::new(record.clone(), goal).ok_or("the game is over")?)?.right;
    ensure!(!right.is_empty(), "{goal} cannot be met");
    for cell in step.key.iter() {
        ensure!(right.contains(cell), "{cell} is no key move: the right ones are {right:?}");
    }
    for cell in step.wrong.iter() {
        ensure!(record.legal_moves().contains(cell), "{cell} cannot be played");
        ensure!(!right.contains(cell), "{cell} is not wrong");
    }
    Ok(())
}

fn prove_chains(step: &Step, record: &Record) -> Result<(), String> {
    let Position::Dots(game) = record.position() else {
        let is_silent = step.chains.is_empty() && step.loops.is_empty();
        ensure!(is_silent && step.long_chains.is_none(), "this game has no chains");
        return Ok(());
    };
    for (claimed, is_loop, word) in [(&step.chains, false, "chains"), (&step.loops, true, "loops")]
    {
        let chains = game.chains().into_iter().filter(|chain| chain.is_loop() == is_loop);
        let found: Vec<Vec<Cell>> = chains.map(|chain| sorted(chain.boxes())).collect();
        for boxes in claimed.iter().map(|boxes| sorted(boxes)) {
            ensure!(found.contains(&boxes), "{boxes:?} is none of the {word}, which are {found:?}");
        }
    }
    let count = long_chains(game);
    ensure!(step.long_chains.is_none_or(|it| it == count), "there are {count} long chains");
    Ok(())
}

/// More than half of the boxes count as a win.
fn has_won(record: &Record, seat: Seat) -> bool {
    if let Position::Dots(game) = record.position() {
        return 2 * game.boxes_won(seat) as usize > game.rules().boxes().area();
    }
    record.outcome() == Some(Outcome::Won(seat))
}
