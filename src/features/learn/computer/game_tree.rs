//! A 3×3 position's minimax tree, unfolded a level at a time.

use leptos::prelude::*;
use quadrille_engine::protocol::{Ask, Branch, Question, Tree, Value};
use quadrille_engine::{Cell, Variant, mnk};
use quadrille_table::Token;

use super::thumbnail::{Thumbnail, token_of};
use crate::components::EngineFailure;
use crate::store::EngineQuery;
use crate::words::{grouped, t};

#[component]
pub fn GameTree(moves: Memo<Vec<Cell>>) -> impl IntoView {
    let root = EngineQuery::new(move || Some(question(moves.get(), moves.read().len())));
    let summary = move || {
        let Tree { value, nodes, visited, .. } = root.answer()?;
        Some(t!(
            "tree-summary",
            outcome = outcome(value, token_of(moves.read().len())),
            positions = positions(nodes),
            visited = grouped(visited.into()),
            saved = grouped((nodes - visited).into()),
        ))
    };
    let branches =
        move || view! { <Branches node=root moves=moves.get() root_depth=moves.get().len() /> };
    view! {
        <div>
            <p class="figure">{summary}</p>
            {branches}
        </div>
    }
}

#[component]
fn Branches(node: EngineQuery<Tree>, moves: Vec<Cell>, root_depth: usize) -> impl IntoView {
    let branches =
        move || node.answer().map(|tree| tree.branches).filter(|branches| !branches.is_empty());
    let item = move |branch: Branch| {
        let moves = [&moves[..], &[branch.cell]].concat();
        view! { <BranchItem branch moves root_depth /> }
    };
    view! {
        <ShowLet some=branches let:branches>
            <ul class="tree">{branches.into_iter().map(&item).collect_view()}</ul>
        </ShowLet>
        <EngineFailure failure=move || node.failure() />
    }
}

/// `moves` ends with the branch's own. It gives an `AnyView` because it contains itself.
#[component]
fn BranchItem(branch: Branch, moves: Vec<Cell>, root_depth: usize) -> AnyView {
    let Branch { cell, value, nodes, visited, .. } = branch;
    let (is_open, token) = (RwSignal::new(false), token_of(moves.len() - 1));
    let moves = StoredValue::new(moves);
    let node =
        EngineQuery::new(move || is_open.get().then(|| question(moves.get_value(), root_depth)));
    let work = match (nodes, visited) {
        (1, 1) => t!("tree-leaf"),
        (_, 0) => t!("tree-pruned", positions = positions(nodes)),
        _ => t!("tree-visits", visited = grouped(visited.into()), nodes = grouped(nodes.into())),
    };
    let words = t!(
        "tree-branch",
        token = token.to_string(),
        cell = cell.to_string(),
        outcome = outcome(value, token)
    );
    view! {
        <li class:pruned=visited == 0>
            <button
                type="button"
                disabled=nodes == 1
                aria-expanded=move || (nodes > 1).then(|| is_open.get().to_string())
                on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
            >
                <Thumbnail moves=moves.get_value() />
                <span>{words} " " <span class="muted">{work}</span></span>
            </button>
            <Branches node moves=moves.get_value() root_depth />
        </li>
    }
    .into_any()
}

/// Asks about the node after some moves, in a search that starts after the first `root_depth`.
fn question(moves: Vec<Cell>, root_depth: usize) -> Question {
    let mut question = Question::new(Ask::Tree, Variant::Mnk(mnk::Rules::CLASSIC));
    (question.moves, question.known) = (moves, Some(root_depth as u32));
    question
}

fn positions(count: u32) -> String {
    t!("tree-positions", count = count, grouped = grouped(count.into()))
}

/// The outcome with best play, given its value for one token.
fn outcome(value: Value, token: Token) -> String {
    match value {
        Value::Win => t!("tree-wins", token = token.to_string()),
        Value::Loss => t!("tree-wins", token = token.other().to_string()),
        Value::Draw | Value::Unknown => t!("tree-draw"),
    }
}
