use quadrille_engine::{BySeat, Cell, GameId, Record, Seat};
use quadrille_table::{Controller, Token, Transcript};

use super::{picture, written};
use crate::puzzles::Puzzle;

/// A lesson in one of the games that have puzzles, ready to show and to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineLesson {
    /// The position that shows the idea, and the play from it. There is at least one.
    pub steps: Vec<Step>,
    pub tasks: Vec<Puzzle>,
    /// Whether the rows that are odd from the bottom are shaded.
    pub shades_odd_rows: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The reader is its one person: the side to move in the first step.
    pub game: Transcript,
    /// A cell may have several.
    pub marks: Vec<(Cell, Mark)>,
    pub caption: Option<written::Caption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A move to make.
    Key,
    /// A move not to make.
    Wrong,
    /// An empty cell in which a seat would win, or make two such threats at once.
    Threat(Seat),
    /// A cell that the text speaks of.
    Shaded,
}

impl LineLesson {
    /// The lesson at a place in a game's outline.
    ///
    /// # Panics
    /// If there is none, or its file has a mistake. The tests read them all.
    pub fn of(game: GameId, index: usize) -> Self {
        let lesson: written::Lesson = super::read(game.slug()).swap_remove(index);
        Self::new(game, &lesson).unwrap_or_else(|fault| panic!("{}, {fault}", lesson.slug))
    }

    /// A fault says which step or task it is in.
    pub fn new(game: GameId, lesson: &written::Lesson) -> Result<Self, String> {
        let mut steps: Vec<Step> = Vec::new();
        for (step, number) in lesson.steps.iter().zip(1..) {
            let step = Step::new(game, step, steps.last());
            steps.push(step.map_err(|fault| format!("step {number}: {fault}"))?);
        }
        if steps.is_empty() {
            return Err("step 1: it is missing".into());
        }
        let numbered = |(written, number): (&written::Task, usize)| {
            task(game, written).map_err(|fault| format!("task {number}: {fault}"))
        };
        let tasks = lesson.tasks.iter().zip(1..).map(numbered).collect::<Result<_, _>>()?;
        Ok(Self { steps, tasks, shades_odd_rows: lesson.shades_odd_rows })
    }
}

impl Step {
    fn new(id: GameId, step: &written::Step, before: Option<&Self>) -> Result<Self, String> {
        let game = match (before, &step.board) {
            (Some(_), Some(_)) => return Err("only the first step may have a board".into()),
            (Some(Self { game, .. }), None) => {
                Transcript { record: played(game.record.clone(), &step.moves)?, ..*game }
            }
            (None, board) => {
                let start = picture::read(id, board.as_deref(), step.corner)?;
                let record = played(start, &step.moves)?;
                let reader = record.turn().ok_or("the game is over")?;
                let players = BySeat::from_fn(|seat| {
                    if seat == reader { Controller::Person } else { Controller::CLEVER }
                });
                Transcript::of(record, players, Token::X)
            }
        };
        let marks = marks(step);
        match marks.iter().find(|(cell, _)| !game.variant().size().contains(*cell)) {
            Some((cell, _)) => Err(format!("{cell} is not on the board")),
            None => Ok(Self { game, marks, caption: step.says.clone() }),
        }
    }
}

fn marks(step: &written::Step) -> Vec<(Cell, Mark)> {
    let groups = step.chains.iter().chain(&step.loops).chain([&step.shaded]);
    let shaded = groups.flat_map(|cells| cells.iter()).map(|&cell| (cell, Mark::Shaded));
    let threats = step.threats.cells().chain(step.forks.cells());
    let threats = threats.map(|(cell, seat)| (cell, Mark::Threat(seat)));
    let keys = step.key.iter().map(|&cell| (cell, Mark::Key));
    let wrong = step.wrong.iter().map(|&cell| (cell, Mark::Wrong));
    shaded.chain(threats).chain(keys).chain(wrong).collect()
}

fn task(game: GameId, task: &written::Task) -> Result<Puzzle, String> {
    let record = played(picture::read(game, task.board.as_deref(), task.corner)?, &task.moves)?;
    Puzzle::new(record, task.goal).ok_or_else(|| "the game is over".into())
}

fn played(mut record: Record, moves: &[Cell]) -> Result<Record, String> {
    for &cell in moves {
        record.play(cell).map_err(|_| format!("{cell} cannot be played"))?;
    }
    Ok(record)
}
