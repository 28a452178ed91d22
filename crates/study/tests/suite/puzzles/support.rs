use std::fs;
use std::path::Path;

use quadrille_engine::protocol::{self, Answer, Solution, Trial};
use quadrille_engine::{Cell, GameId};
use quadrille_study::puzzles::{Attempt, Ending, Event, Progress, Puzzle, PuzzleSet};
use quadrille_table::Date;

pub(crate) fn set_of(game: GameId) -> PuzzleSet<'static> {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../puzzles/{}.txt", game.slug()));
    PuzzleSet(fs::read_to_string(path).unwrap().leak())
}

pub(crate) fn puzzles_of(game: GameId) -> Vec<(u16, Puzzle)> {
    set_of(game).entries().map(|listed| (listed.difficulty, listed.puzzle())).collect()
}

pub(crate) fn solution(attempt: &Attempt) -> Solution {
    let answer = protocol::answer(&attempt.question(None), &|| 0.0);
    let Ok(Answer::Solution(solution)) = answer else { panic!("{answer:?}") };
    solution
}

pub(crate) fn trial(attempt: &Attempt, cell: Cell) -> Trial {
    let answer = protocol::answer(&attempt.question(Some(cell)), &|| 0.0);
    let Ok(Answer::Trial(trial)) = answer else { panic!("{answer:?}") };
    trial
}

pub(crate) fn today() -> Date {
    Date::new(2027, 1, 1).unwrap()
}

pub(crate) fn january(day: u32) -> Date {
    Date::new(2027, 1, day).unwrap()
}

/// Ends the attempt at a puzzle of a set, on a day of January.
pub(crate) fn finish(progress: &mut Progress, puzzle: &Puzzle, ending: Ending, day: u32) {
    let (attempt, listed) = (progress.attempt(puzzle, None), set_of(puzzle.game_id()).find(puzzle));
    progress.record(&attempt, Event::End(ending, Vec::new()), listed, january(day));
}
