//! The puzzle's board, and what is said above and below it.

use leptos::prelude::*;
use quadrille_engine::protocol::{Goal, Idea, Ruling, Trial};
use quadrille_engine::{Cell, Outcome};
use quadrille_study::puzzles::{Attempt, Ending};
use quadrille_table::Transcript;

use super::solver::{Detour, Miss, Solver};
use crate::browser::sound::Sound;
use crate::components::TurnWords;
use crate::components::lines::{Highlight, LineBoard, Look};
use crate::store::{Annotations, Headline};
use crate::words::{idea_title, sentence, sentences, t};

#[component]
pub fn SolvingBoard(
    solver: Solver,
    game: Memo<Transcript>,
    #[prop(optional)] highlights: Vec<(Cell, Highlight)>,
) -> impl IntoView {
    let (look, attempt, announcer) = (solver.look, solver.attempt, solver.app.announcer);
    let headline = Memo::new(move |before: Option<&Headline>| match (solver.ending(), before) {
        (Some(ending), _) => {
            ending_headline(ending, solver.solution.answer().and_then(|it| it.idea))
        }
        // It stands while moves are being played out.
        (None, Some(before)) if !solver.is_players_turn() => before.clone(),
        (None, _) => task_headline(look, &attempt.read()),
    });
    Effect::new(move || announcer.say(headline.get().in_one_line()));

    let refutation = Memo::new(move |_| {
        let Miss { cell, trial, wins_anyway } = solver.miss()?;
        let attempt = attempt.read();
        Some(if wins_anyway {
            slower_win(&attempt, cell.to_string())
        } else {
            refutation(&attempt, cell, &trial)
        })
    });
    Effect::new(move || {
        if let Some(words) = refutation.get() {
            announcer.refuse(words);
        }
    });
    let is_solved = Memo::new(move |_| solver.ending() == Some(Ending::Solved));
    Effect::watch(
        move || is_solved.get(),
        move |&is_solved, _, _| is_solved.then(|| announcer.sound(Sound::Win)),
        false,
    );

    let annotations =
        move || Annotations::framing(solver.hinted.get().filter(|_| solver.is_players_turn()));
    let refused = move || match *solver.detour.read() {
        Some(Detour::Refuted(cell, _)) => Some(cell),
        Some(Detour::AwaitsRuling(_)) | None => solver.feedback.refused().get(),
    };
    view! {
        <div class="turn-line" class:solved=is_solved><TurnWords headline /></div>
        <div class="stage active">
            <LineBoard
                look
                game
                annotations
                highlights
                on_choose=move |cell| solver.play(cell)
                readonly=move || !solver.is_players_turn()
                refused
            />
        </div>
    }
}

fn task_headline(look: &dyn Look, attempt: &Attempt) -> Headline {
    let (game, you) = (attempt.game_after(&attempt.moves), attempt.puzzle.solver());
    let side = if attempt.moves.is_empty() {
        t!("puzzle-you-are", side = look.side(&game, you))
    } else {
        t!("puzzle-go-on")
    };
    let instruction = look.instruction(&game).map(sentence);
    Headline::new(
        goal_words(attempt.goal_after(&attempt.moves), &game),
        sentences([side].into_iter().chain(instruction)),
    )
}

fn goal_words(goal: Goal, game: &Transcript) -> String {
    match goal.moves() {
        Some(moves @ 2..) if matches!(goal, Goal::Fours(_)) => t!("goal-fours", moves = moves),
        Some(moves) if matches!(goal, Goal::Hold(_)) => t!("goal-hold", moves = moves),
        Some(moves) => t!("goal-win", moves = moves),
        None => {
            let lattice = game.variant().size();
            t!("goal-boxes", boxes = (lattice.width / 2) * (lattice.height / 2) / 2 + 1)
        }
    }
}

fn ending_headline(ending: Ending, idea: Option<Idea>) -> Headline {
    let title = match ending {
        Ending::Solved => t!("puzzle-solved"),
        Ending::Shown => t!("puzzle-shown"),
    };
    // Alone, a title such as "Complete the line" would read as the next thing to do.
    let idea = idea.map(|idea| t!("puzzle-topic", idea = idea_title(idea)));
    Headline::new(title, idea.unwrap_or_default())
}

fn slower_win(attempt: &Attempt, cell: String) -> String {
    let goal = attempt.goal_after(&attempt.moves);
    match goal.moves().unwrap_or(1) {
        moves @ 2.. if matches!(goal, Goal::Fours(_)) => {
            t!("puzzle-wins-otherwise", cell = cell, moves = moves)
        }
        moves => t!("puzzle-wins-slower", cell = cell, moves = moves),
    }
}

fn refutation(attempt: &Attempt, cell: Cell, trial: &Trial) -> String {
    let moves = [attempt.moves.as_slice(), &[cell], &trial.reply].concat();
    let (cell, reply) =
        (cell.to_string(), trial.reply.last().map(Cell::to_string).unwrap_or_default());
    let is_defence = matches!(attempt.puzzle.goal, Goal::Hold(_));
    match (attempt.game_after(&moves).outcome(), attempt.goal_after(&attempt.moves).moves()) {
        _ if trial.ruling == Ruling::NoFour => t!("puzzle-no-four", cell = cell),
        _ if is_defence => t!("puzzle-loses", cell = cell, reply = reply),
        (_, None) => t!("puzzle-too-few-boxes", cell = cell),
        (Some(Outcome::Draw), _) => t!("puzzle-only-ties", cell = cell),
        (Some(Outcome::Won(_)), _) => t!("puzzle-loses", cell = cell, reply = reply),
        (None, Some(moves)) => t!("puzzle-too-slow", cell = cell, reply = reply, moves = moves),
    }
}
