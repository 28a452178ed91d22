use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_study::analysis::{Analysis, NodeId};

use super::store::AnalysisStore;
use crate::components::ui::Button;
use crate::words::{move_name, t};

/// A run of moves: how far in it is set, and each move's place in the tree, number and cell.
type Row = (usize, Vec<(NodeId, Option<usize>, Cell)>);

fn rows(analysis: &Analysis) -> Vec<Row> {
    let entry = |id| analysis.move_to(id).map(|(_, cell)| (id, analysis.stone_number(id), cell));
    let runs = analysis.runs().into_iter();
    runs.map(|run| (run.level, run.nodes.into_iter().filter_map(entry).collect())).collect()
}

#[component]
pub fn MoveTree(store: AnalysisStore, on_go: Callback<NodeId>) -> impl IntoView {
    let rows = Memo::new(move |_| store.read(rows));
    let current = Memo::new(move |_| store.read(Analysis::current));
    let row = move |(level, moves): Row| {
        // The keyboard reaches each run by its first move, and goes along it by the arrows.
        let first = moves[0].0;
        let button = move |(id, number, cell): (NodeId, Option<usize>, Cell)| {
            view! {
                <button
                    type="button"
                    aria-current=move || (current.get() == id).then_some("step")
                    tabindex=if id == first { "0" } else { "-1" }
                    on:click=move |_| on_go.run(id)
                >
                    <span class="muted">{number.map(|number| format!("{number}. "))}</span>
                    {move_name(cell)}
                </button>
            }
        };
        view! {
            <li class:variation={level > 0} style=format!("--level:{}", level.min(6))>
                {(level > 0).then(|| view! { <span class="unseen">{t!("variation")}</span> })}
                {moves.into_iter().map(button).collect_view()}
            </li>
        }
    };
    view! {
        <Show
            when=move || !rows.read().is_empty()
            fallback=|| view! { <p class="legend">{t!("analysis-guide")}</p> }
        >
            <ol class="move-tree" aria-label=t!("variations")>
                <For each=move || rows.get() key=Row::clone children=row />
            </ol>
            <div class="actions">
                <Button
                    disabled=move || store.read(Analysis::is_on_main_line)
                    on_press=move || store.change(Analysis::promote)
                >
                    {t!("make-main-line")}
                </Button>
                <Button disabled=move || current.get() == 0 on_press=move || store.delete()>
                    {t!("delete-move")}
                </Button>
            </div>
        </Show>
    }
}
