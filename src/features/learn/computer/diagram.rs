//! A search's tree, drawn level by level.

use leptos::html::Div;
use leptos::prelude::*;

use super::search::{Knowledge, Node, Score};
use super::thumbnail::Thumbnail;
use crate::browser::dom;
use crate::words::t;

/// `current` is the node that the last step was about.
#[component]
pub fn Diagram(
    nodes: Vec<Node>,
    known: Memo<Vec<Knowledge>>,
    current: Memo<Option<usize>>,
) -> impl IntoView {
    let root_moves = nodes[0].moves.len();
    let depth = move |node: &Node| node.moves.len() - root_moves;
    let (columns, rows) = (nodes[0].leaves.end, nodes.iter().map(depth).max().unwrap_or(0) + 1);
    // The picture of the last position lingers for a moment after `known` has moved on.
    let knowledge = move |index: usize| known.read().get(index).copied().unwrap_or_default();
    let class = move |index| {
        let Knowledge { is_visited, is_skipped, is_best, .. } = knowledge(index);
        let is_current = current.get() == Some(index);
        let names = [
            (is_visited, "visited"),
            (is_skipped, "skipped"),
            (is_best, "best"),
            (is_current, "current"),
        ];
        names
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|&(_, name)| name)
            .collect::<Vec<_>>()
            .join(" ")
    };

    let middle = |node: &Node| (node.leaves.start + node.leaves.end) as f32 / 2.0;
    let edge = |(index, node): (usize, &Node)| {
        let (from, top) = (middle(&nodes[node.parent?]), depth(node) as f32);
        let path = format!("M{from} {}L{} {}", top - 0.28, middle(node), top);
        Some(view! { <path d=path class=move || class(index) /> })
    };
    let position = |(index, node): (usize, &Node)| {
        let area = format!(
            "{} / {} / auto / {}",
            depth(node) + 1,
            node.leaves.start + 2,
            node.leaves.end + 2
        );
        let is_max = node.is_max();
        view! {
            <div class=move || format!("node {}", class(index)) style:grid-area=area data-node=index>
                <Thumbnail moves=node.moves.clone() />
                <span class="value">{move || shown_value(knowledge(index), is_max)}</span>
            </div>
        }
    };
    let level = |row: usize| {
        let mover = nodes.iter().find(|node| depth(node) == row && node.result.is_none())?;
        let name = if mover.is_max() { t!("search-max") } else { t!("search-min") };
        Some(view! { <span class="level" style:grid-row=(row + 1).to_string()>{name}</span> })
    };
    let frame = NodeRef::<Div>::new();
    Effect::new(move || {
        let (Some(frame), Some(index)) = (frame.get(), current.get()) else { return };
        if let Ok(Some(node)) = frame.query_selector(&format!("[data-node='{index}']")) {
            dom::centre_within(&frame, &node);
        }
    });
    view! {
        <div class="diagram-frame" role="img" aria-label=t!("search-diagram") tabindex="0" node_ref=frame>
            <div class="diagram" style=("--columns", columns.to_string()) style=("--rows", rows.to_string())>
                <svg class="edges" viewBox=format!("0 0 {columns} {rows}") preserveAspectRatio="none">
                    {nodes.iter().enumerate().filter_map(edge).collect_view()}
                </svg>
                {(0..rows).filter_map(level).collect_view()}
                {nodes.iter().enumerate().map(position).collect_view()}
            </div>
        </div>
    }
}

fn shown_value(knowledge: Knowledge, is_max: bool) -> String {
    let bound = match (knowledge.is_bound, is_max) {
        (false, _) => "",
        (true, true) => "≥",
        (true, false) => "≤",
    };
    knowledge.value.map(|value| format!("{bound}{}", signed(value))).unwrap_or_default()
}

pub fn signed(value: Score) -> &'static str {
    ["−1", "0", "+1"][(value + 1) as usize]
}
