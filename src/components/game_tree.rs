//! A 3×3 position's minimax tree, unfolded a level at a time by the real engine.

use leptos::prelude::*;
use quadrille_engine::protocol::{Ask, Branch, Question, Tree, Value};
use quadrille_engine::{BySeat, Cell, Record, Setup, Size, Variant, mnk};
use quadrille_table::{Token, Transcript, counted};

use super::controls::{Button, aria, live_paragraph};
use super::line_board::LineBoard;
use super::messages::notice;
use super::{art, paper_adviser::with_commas};
use crate::reactive::{each, memo, nothing, redrawn, text, when};
use crate::store::inquiry::{Consultation, read};
use crate::store::{Annotations, Flash};

fn token_of(move_index: usize) -> Token {
    if move_index.is_multiple_of(2) { Token::X } else { Token::O }
}

fn consult(moves: Signal<Vec<Cell>>, root_depth: Option<usize>) -> Consultation {
    Consultation::new(move || {
        let mut question = Question::new(Ask::Tree, Variant::Mnk(mnk::Rules::CLASSIC));
        (question.moves, question.known) = (moves.get(), root_depth.map(|depth| depth as u32));
        Some(question)
    })
}

fn tree_of(consultation: Consultation) -> Option<Tree> {
    read(&consultation.value()?)
}

/// The outcome with best play, given a value for one token.
fn outcome(value: Value, token: Token) -> String {
    match value {
        Value::Win => format!("{} wins", token.name()),
        Value::Loss => format!("{} wins", token.for_seat(quadrille_engine::Seat::Second).name()),
        _ => "draw".into(),
    }
}

#[component]
pub(crate) fn GameTree() -> impl IntoView {
    let record = RwSignal::new(Record::new(Setup::Mnk(mnk::Setup::default())));
    let (moves, refused) = (memo(move || record.read().moves().to_vec()), Flash::new());
    let game = Signal::derive(move || Transcript {
        record: record.get(),
        players: BySeat::default(),
        first_token: Token::X,
    });
    let on_choose = Callback::new(move |cell| {
        if record.write().play(cell).is_err() {
            refused.show(cell);
        }
    });
    let keep = move |count: usize| record.set(record.get().after(count));
    let root = consult(moves, None);
    let summary = text(move || {
        let Some(Tree { value, nodes, visited, .. }) = tree_of(root) else { return String::new() };
        format!(
            "With best play: {}. Minimax visits {} positions to be sure. Alpha-beta reaches the same answer in {}, which saves {}.",
            outcome(value, token_of(moves.read().len())),
            with_commas(nodes.into()),
            with_commas(visited.into()),
            with_commas((nodes - visited).into()),
        )
    });
    let has_moves = memo(move || !moves.read().is_empty());
    view! {
        <div class="lesson">
            <div class="lesson-board">
                <LineBoard game annotations=Signal::stored(Annotations::default()) on_choose ready=Signal::stored(true) refused=refused.cell() />
                <div class="actions">
                    <Button label="Back a move" enabled=has_moves on_press=move || keep(moves.read().len() - 1) />
                    <Button label="Empty the board" enabled=has_moves on_press=move || keep(0) />
                </div>
            </div>
            <div>
                {live_paragraph("figure", summary)}
                {redrawn(move || branches(root, moves.get(), moves.read().len()))}
            </div>
        </div>
    }
}

fn branches(node: Consultation, moves: Vec<Cell>, root_depth: usize) -> AnyView {
    redrawn(move || match (tree_of(node), node.failure()) {
        (Some(tree), _) if tree.branches.is_empty() => nothing(),
        (Some(tree), _) => {
            let items = each(
                tree.branches
                    .into_iter()
                    .map(|item| branch(item, [&moves[..], &[item.cell]].concat(), root_depth)),
            );
            view! { <ul class="tree">{items}</ul> }.into_any()
        }
        (None, failure) => failure.map_or_else(nothing, notice),
    })
}

fn branch(
    Branch { cell, value, nodes, visited, .. }: Branch,
    moves: Vec<Cell>,
    root_depth: usize,
) -> AnyView {
    let (is_open, token) = (RwSignal::new(false), token_of(moves.len() - 1));
    let size = Size::square(3);
    let tokens = moves
        .iter()
        .enumerate()
        .map(|(index, &cell)| art::scaled(token_of(index).into(), cell, 1, "still"));
    let picture = art::sheet("thumbnail", size, each(tokens.chain([art::ruling(size, 1)])));
    let work = match (nodes, visited) {
        (1, 1) => "the game ends here".to_owned(),
        (_, 0) => format!("pruned: {} skipped", counted(nodes as usize, "position")),
        _ => format!(
            "alpha-beta visits {} of {}",
            with_commas(visited.into()),
            with_commas(nodes.into())
        ),
    };
    let children = when(
        move || is_open.get(),
        move || {
            branches(
                consult(Signal::stored(moves.clone()), Some(root_depth)),
                moves.clone(),
                root_depth,
            )
        },
    );
    view! {
        <li class=if visited == 0 { "pruned" } else { "" }>
            <button
                type="button"
                disabled=nodes == 1
                aria-expanded=move || (nodes > 1).then(|| aria(is_open.get()))
                on:click=move |_| is_open.set(!is_open.get())
            >
                {picture}
                <span>{format!("{} at {cell}: {} ", token.name(), outcome(value, token))} <span class="muted">{work}</span></span>
            </button>
            {children}
        </li>
    }
    .into_any()
}
