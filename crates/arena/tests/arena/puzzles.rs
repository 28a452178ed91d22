use quadrille_study::puzzles::{Puzzle, PuzzleSet};

use crate::{run, text};

#[test]
fn a_seed_gives_one_set_on_any_number_of_threads() {
    let make = |options: &str| {
        text(&run(&format!("puzzles dots-and-boxes --percent 1 {options}")).stdout).to_owned()
    };
    let set = make("--threads 1");
    assert_eq!(
        PuzzleSet(&set).entries().filter(|listed| Puzzle::from_code(listed.code).is_ok()).count(),
        9
    );
    assert_eq!(make("--threads 3"), set);
    assert_ne!(make("--seed 2"), set);
}

#[test]
fn the_childrens_set_is_the_one_that_the_command_makes() {
    let puzzles = |set| {
        PuzzleSet(set).entries().map(|it| (it.difficulty, it.code, it.idea)).collect::<Vec<_>>()
    };
    let made = run("puzzles tic-tac-toe");
    assert_eq!(
        puzzles(text(&made.stdout)),
        puzzles(include_str!("../../../../puzzles/tic-tac-toe.txt"))
    );
}

#[test]
fn a_game_without_puzzles_is_refused() {
    let output = run("puzzles battleship");
    assert!(!output.status.success() && text(&output.stderr).contains("choose one of tic-tac-toe"));
}
