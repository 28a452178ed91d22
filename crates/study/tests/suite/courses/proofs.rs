//! The engine proves every position, answer and claim in the line games' courses.

use quadrille_engine::protocol::{self, Answer, Goal, Solution};
use quadrille_engine::{Cell, GameId};
use quadrille_study::courses::{self, LineLesson, written};
use quadrille_study::puzzles::{Attempt, GAMES, Puzzle};

use super::claims;
use super::themes::is_about;

/// As for a puzzle, so that a phone rules on a move without a wait.
const MOST_WORK_MS: u64 = 60;

macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

pub(crate) use ensure;

#[test]
fn every_lesson_is_proved() {
    let mut report = String::new();
    for game in GAMES {
        for lesson in courses::read::<written::Lesson>(game.slug()) {
            for fault in faults(game, &lesson) {
                report += &format!("\ncourses/{}.toml, {}, {fault}", game.slug(), lesson.slug);
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}

/// All that is wrong with a lesson, in words for its author.
pub(crate) fn faults(game: GameId, written: &written::Lesson) -> Vec<String> {
    let lesson = match LineLesson::new(game, written) {
        Ok(lesson) => lesson,
        Err(fault) => return vec![fault],
    };
    let themes = [written.ideas.as_slice(), &written.themes].concat();
    let (mut faults, mut unshown) = (Vec::new(), themes.clone());
    let mut prove_theme = |puzzle: &Puzzle, solution: Solution| {
        let fits = |theme: &String| is_about(theme, puzzle, &solution);
        unshown.retain(|theme| !fits(theme));
        let (idea, line) = (solution.idea.map_or("defence".into(), |it| it.name()), &solution.line);
        ensure!(themes.iter().any(fits), "{line:?} turns on {idea}, not on one of {themes:?}");
        Ok(())
    };
    for ((claimed, step), number) in written.steps.iter().zip(&lesson.steps).zip(1..) {
        let record = &step.game.record;
        let shown =
            claimed.goal.filter(|_| number == 1).and_then(|it| Puzzle::new(record.clone(), it));
        let proof = claims::prove(claimed, record)
            .and_then(|()| shown.map_or(Ok(()), |it| prove_theme(&it, solve(&it)?)));
        faults.extend(proof.err().map(|fault| format!("step {number}: {fault}")));
    }
    for ((task, puzzle), number) in written.tasks.iter().zip(&lesson.tasks).zip(1..) {
        let proof = prove_task(puzzle, &task.answer).and_then(|it| prove_theme(puzzle, it));
        faults.extend(proof.err().map(|fault| format!("task {number}: {fault}")));
    }
    if faults.is_empty() && !unshown.is_empty() {
        faults.push(format!("ideas and themes: no position turns on {unshown:?}"));
    }
    faults
}

fn prove_task(puzzle: &Puzzle, answer: &[Cell]) -> Result<Solution, String> {
    let (goal, solution) = (puzzle.goal, solve(puzzle)?);
    let right = sorted(&solution.right);
    ensure!(!right.is_empty(), "{goal} cannot be met");
    ensure!(right == sorted(answer), "the answer is {right:?}");
    ensure!(right.len() < puzzle.game.record.legal_moves().len(), "no move is wrong");
    ensure!(solution.work <= 1000 * MOST_WORK_MS, "its proof is too long for a phone");
    let right_for = |goal| solve(&Puzzle { goal, ..puzzle.clone() }).map(|it| it.right.len());
    let is_hold = matches!(goal, Goal::Hold(_));
    if goal.moves() > Some(1) {
        // A shorter win must be out of reach, and a shorter defence must let a wrong move by.
        let (shorter, too_few) = (goal.after(1), if is_hold { right.len() } else { 0 });
        let is_tight = (right_for(shorter)? > too_few) == is_hold;
        ensure!(is_tight, "there is a move to spare: ask for {shorter}");
    }
    if let Goal::Hold(moves) = goal {
        ensure!(right_for(Goal::Hold(moves + 1))? > 0, "the game is lost a move later anyway");
    }
    Ok(solution)
}

pub(crate) fn solve(puzzle: &Puzzle) -> Result<Solution, String> {
    let answer = protocol::answer(&Attempt::new(puzzle.clone(), None).question(None), &|| 0.0);
    let Answer::Solution(solution) = answer.map_err(|fault| fault.to_string())? else {
        panic!("`solve` is answered with a solution")
    };
    Ok(solution)
}

pub(crate) fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells
}
