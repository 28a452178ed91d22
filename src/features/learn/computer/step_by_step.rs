//! Minimax on an endgame, a step at a time, with or without alpha-beta.

use leptos::prelude::*;
use quadrille_engine::Record;

use super::diagram::{Diagram, signed};
use super::search::{Search, Step};
use super::thumbnail::token_of;
use crate::components::ui::{Button, Checkbox};
use crate::store::{page_signal, schedule};
use crate::words::t;

const STEP_MS: u32 = 1100;

#[component]
pub fn StepByStep(root: Record, prunes: RwSignal<bool>) -> impl IntoView {
    let taken = page_signal(&format!("steps from {:?}", root.moves()), 0_usize);
    let search = Memo::new(move |_| Search::new(&root, prunes.get()));
    // Pruning may have shortened the search since this position was last on show.
    taken.set(taken.get_untracked().min(search.read_untracked().steps.len()));
    let is_playing = RwSignal::new(false);
    let is_at_start = Signal::derive(move || taken.get() == 0);
    let is_at_end = Signal::derive(move || taken.get() >= search.read().steps.len());
    let last_step = move || search.read().steps.get(taken.get().checked_sub(1)?).copied();
    let known = Memo::new(move |_| search.read().after(taken.get()));
    let current = Memo::new(move |_| last_step().map(|step| search.read().subject(step)));

    let go_to = move |count| {
        is_playing.set(false);
        taken.set(count);
    };
    let play_or_pause = move || {
        if is_at_end.get() {
            taken.set(0);
        }
        is_playing.update(|is_playing| *is_playing = !*is_playing);
    };
    schedule(move || {
        let next = taken.get() + 1;
        let is_last = next == search.read().steps.len();
        let advance = move || if is_last { go_to(next) } else { taken.set(next) };
        is_playing.get().then_some((STEP_MS, advance))
    });
    let set_pruning = move |is_on| {
        go_to(0);
        prunes.set(is_on);
    };

    let narration = move || {
        last_step().map_or_else(|| t!("search-start"), |step| narrate(&search.read(), step))
    };
    let count = move || {
        let known = known.read();
        let visited = known.iter().filter(|node| node.is_visited).count();
        t!("search-count", visited = visited, nodes = known.len())
    };
    view! {
        <div class="step-by-step">
            <Diagram nodes=search.read_untracked().nodes.clone() known current />
            <div class="actions">
                <Button primary=true disabled=is_at_end on_press=move || go_to(taken.get() + 1)>
                    {t!("search-step")}
                </Button>
                <Button disabled=is_at_start on_press=move || go_to(taken.get() - 1)>
                    {t!("search-step-back")}
                </Button>
                <Button on_press=play_or_pause>
                    {move || if is_playing.get() { t!("search-pause") } else { t!("search-play") }}
                </Button>
                <Checkbox label=t!("search-alpha-beta") checked=prunes on_change=set_pruning />
            </div>
            <p class="narration" aria-live="polite">{narration} " " <span class="muted">{count}</span></p>
        </div>
    }
}

fn narrate(search: &Search, step: Step) -> String {
    let side = |node: usize| if search.nodes[node].is_max() { "max" } else { "min" };
    let last_cell =
        |node: usize| search.nodes[node].moves.last().map(ToString::to_string).unwrap_or_default();
    let last_token = |node: usize| token_of(search.nodes[node].moves.len() + 1).to_string();
    match step {
        Step::Visit(node) => match search.nodes[node].result {
            Some(value) => t!(
                "search-leaf",
                token = last_token(node),
                cell = last_cell(node),
                value = signed(value)
            ),
            None if node == 0 => t!("search-root", side = side(node)),
            None => t!(
                "search-try",
                token = last_token(node),
                cell = last_cell(node),
                side = side(node)
            ),
        },
        Step::Rise { child, value, is_best } => {
            let (token, cell, value) = (last_token(child), last_cell(child), signed(value));
            if is_best {
                t!("search-best", token = token, cell = cell, value = value)
            } else {
                t!("search-no-better", token = token, cell = cell, value = value)
            }
        }
        Step::Cut { node, value, limit } => {
            t!("search-cut", side = side(node), value = signed(value), limit = signed(limit))
        }
        Step::Conclude { best, value } => {
            t!(
                "search-done",
                token = last_token(best),
                cell = last_cell(best),
                value = signed(value)
            )
        }
    }
}
