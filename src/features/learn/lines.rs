//! A lesson in a game of X and O. Its positions are played as puzzles are, but are not rated.

use leptos::prelude::*;
use quadrille_engine::{Cell, GameId};
use quadrille_study::courses::{LineLesson, Mark, Step};
use quadrille_study::puzzles::{Attempt, Ending, Event, Puzzle};

use super::lesson::{IdeaControls, Lesson, LessonPage, TaskControls};
use crate::components::lines::{Highlight, LineBoard, Look};
use crate::components::solving::{Help, Playback, Solver, SolvingBoard};
use crate::components::{EngineFailure, Loader, on_demand};
use crate::games::with_look;
use crate::store::{Annotations, AppStore, Feedback};
use crate::words::t;

pub const LESSON: Loader<(Lesson, GameId)> = on_demand!(course_lines, |input: (Lesson, GameId)| {
    let (lesson, game) = input;
    with_look(game, move |look| view! { <LinesLesson lesson game look /> })
});

#[component]
fn LinesLesson(lesson: Lesson, game: GameId, look: &'static dyn Look) -> impl IntoView {
    let LineLesson { steps, tasks, shades_odd_rows } = LineLesson::of(game, lesson.index);
    let size = steps[0].game.variant().size();
    let is_shaded = |cell: &Cell| shades_odd_rows && (size.height - cell.row()) % 2 == 1;
    let rows: Vec<_> =
        size.cells().filter(is_shaded).map(|cell| (cell, Highlight::OddRow)).collect();
    let part = move |task: Option<usize>| match task {
        None => view! { <Idea lesson look steps=steps.clone() rows=rows.clone() /> }.into_any(),
        Some(task) => {
            view! { <Task lesson look task puzzle=tasks[task].clone() rows=rows.clone() /> }
                .into_any()
        }
    };
    view! { <LessonPage lesson part /> }
}

#[component]
fn Idea(
    lesson: Lesson,
    look: &'static dyn Look,
    steps: Vec<Step>,
    rows: Vec<(Cell, Highlight)>,
) -> impl IntoView {
    let (step, count) = (lesson.signal("step", 0_usize), steps.len());
    let first = StoredValue::new(steps[0].game.clone());
    let move_between =
        |pair: &[Step]| pair[1].game.record.moves().get(pair[0].game.record.moves().len()).copied();
    let next_moves: Vec<Option<Cell>> = steps.windows(2).map(move_between).collect();
    let current = Memo::new(move |_| steps[step.get()].clone());
    let known = first.read_value().record.moves().len();
    let after = move |moves: &[Cell]| {
        let mut game = first.get_value();
        _ = moves.iter().try_for_each(|&cell| game.record.play(cell));
        game
    };
    let feedback = Feedback::new(AppStore::from_context().announcer);
    let wanted = Memo::new(move |_| current.read().game.record.moves()[known..].to_vec());
    let playback = Playback::new(wanted, look, feedback, after);
    let game = Memo::new(move |_| after(&playback.shown.read()));

    // A step's marks are true only once all its moves are on the board.
    let marks =
        Memo::new(
            move |_| {
                if playback.is_caught_up.get() { current.get().marks } else { Vec::new() }
            },
        );
    let annotations = move || {
        let keys = marks.get().into_iter().filter(|&(_, mark)| mark == Mark::Key);
        Annotations::framing(keys.map(|(cell, _)| cell))
    };
    let highlights = move || {
        let marked = marks.get().into_iter().filter_map(|(cell, mark)| match mark {
            Mark::Key => None,
            Mark::Wrong => Some((cell, Highlight::Wrong)),
            Mark::Shaded => Some((cell, Highlight::Shaded)),
            Mark::Threat(seat) => Some((cell, Highlight::Threat(seat))),
        });
        marked.chain(rows.iter().copied()).collect::<Vec<_>>()
    };
    let words = Memo::new(move |_| {
        let caption = current.get().caption.filter(|_| playback.is_caught_up.get());
        caption.map(|caption| t!(&caption.id()))
    });
    Effect::new(move || {
        if let Some(words) = words.get() {
            feedback.announcer.say(words);
        }
    });
    let caption = move || view! { <p class="lesson-caption">{words}</p> };
    // Whoever is shown a marked move will try to make it.
    let on_choose = move |cell: Cell| {
        let is_next = next_moves.get(step.get_untracked()) == Some(&Some(cell));
        if is_next && marks.get_untracked().contains(&(cell, Mark::Key)) {
            *step.write() += 1;
        } else if playback.is_caught_up.get_untracked() {
            feedback.announcer.inform(t!("lesson-only-shown"));
        }
    };
    view! {
        <div class="stage"><LineBoard look game annotations highlights on_choose readonly=true /></div>
        <IdeaControls lesson step steps=count caption />
    }
}

#[component]
fn Task(
    lesson: Lesson,
    look: &'static dyn Look,
    task: usize,
    puzzle: Puzzle,
    rows: Vec<(Cell, Highlight)>,
) -> impl IntoView {
    let attempt = lesson.signal("attempt", Attempt::new(puzzle, None));
    let take = move |event: Event| {
        attempt.write().take(event);
        if attempt.read_untracked().ending == Some(Ending::Solved) {
            lesson.finish_task(task);
        }
    };
    let solver = Solver::new(look, Memo::new(move |_| attempt.get()), Callback::new(take));
    let game = Memo::new(move |_| solver.game(None));
    view! {
        <SolvingBoard solver game highlights=rows />
        <TaskControls
            lesson
            task
            is_solved=move || solver.ending().is_some()
            is_busy=move || !solver.is_players_turn()
            on_hint=move || solver.ask_for(Help::Hint)
        >
            <EngineFailure failure=move || solver.failure() />
        </TaskControls>
    }
}
