//! What the engine makes of the position: a bar, and its best lines.

use leptos::prelude::*;
use quadrille_engine::protocol::{Line, Value};
use quadrille_engine::{Cell, Outcome, Seat};
use quadrille_table::Transcript;
use web_sys::PointerEvent;

use super::thinking::Thinking;
use crate::components::EngineFailure;
use crate::components::lines::Look;
use crate::components::ui::Button;
use crate::words::{move_name, percent, seat_name, t};

/// Shares are rounded to percentages before they are split, so that the two add up.
const CERTAIN: u32 = 100;
const LINES: usize = 3;

#[component]
pub fn EnginePanel(
    look: &'static dyn Look,
    game: Memo<Transcript>,
    thinking: Thinking,
    /// Is kept at the place of the line that the player points at.
    pointed_line: RwSignal<Option<usize>>,
    on_play: Callback<Cell>,
) -> impl IntoView {
    let line = move |place: usize| thinking.advice.read().as_ref()?.lines.get(place).cloned();
    let first_share = Memo::new(move |_| {
        let record = &game.read().record;
        let (seat, share) = match (record.outcome(), record.turn()) {
            (Some(Outcome::Draw), _) => (Seat::First, CERTAIN / 2),
            (Some(Outcome::Won(winner)), _) => (winner, CERTAIN),
            (None, mover) => (mover?, percent(line(0)?.per_mille)),
        };
        Some(if seat == Seat::First { share } else { CERTAIN - share })
    });
    // While there is no figure the bar fades where it stands, and then slides on from there.
    let width = Memo::new(move |before: Option<&u32>| {
        first_share.get().or(before.copied()).unwrap_or(CERTAIN / 2)
    });
    let side = move |seat| {
        let game = game.read();
        if look.has_sides(&game) { look.side(&game, seat) } else { seat_name(seat) }
    };
    let share = move |seat| {
        let Some(first) = first_share.get() else { return side(seat) };
        let share = if seat == Seat::First { first } else { CERTAIN - first };
        t!("engine-share", side = side(seat), percent = share)
    };
    let status = move || match thinking.advice.read().as_ref().and_then(|advice| advice.depth) {
        Some(depth) => t!("engine-depth", depth = depth),
        None if line(0).is_some_and(|line| line.value != Value::Unknown) => t!("engine-proved"),
        None if thinking.is_busy.get() => t!("thinking"),
        None if thinking.is_paused.get() => t!("paused"),
        None => String::new(),
    };
    let row = move |place| {
        let line = Memo::new(move |_| line(place));
        view! { <LineRow place line pointed_line on_play /> }
    };
    let is_paused = thinking.is_paused;
    view! {
        <section class="engine" aria-label=t!("engine") class:busy=thinking.is_busy>
            <div class="engine-head">
                <h2>{t!("engine")}</h2>
                <p class="muted">{status}</p>
                <Button on_press=move || is_paused.set(!is_paused.get())>
                    {move || if is_paused.get() { t!("resume") } else { t!("pause") }}
                </Button>
            </div>
            <p
                class="evaluation"
                class:unknown=move || first_share.get().is_none()
                style=move || format!("--share:{}%", width.get())
            >
                <span>{move || share(Seat::First)}</span> " " <span>{move || share(Seat::Second)}</span>
            </p>
            <ol class="best-lines">{(0..LINES).map(row).collect_view()}</ol>
            <EngineFailure failure=move || thinking.query.failure() />
        </section>
    }
}

/// A line's first move plays it, and the rest shows the line on the board.
#[component]
fn LineRow(
    place: usize,
    line: Memo<Option<Line>>,
    pointed_line: RwSignal<Option<usize>>,
    on_play: Callback<Cell>,
) -> impl IntoView {
    let first = move || line.read().as_ref().map(|line| line.moves[0]);
    let rest = move || {
        let names: Vec<_> = line
            .read()
            .iter()
            .flat_map(|line| &line.moves[1..])
            .map(|&cell| move_name(cell))
            .collect();
        names.join(" ")
    };
    let is_shown = move || pointed_line.get() == Some(place);
    let is_hovered = StoredValue::new(false);
    let hover = move |event: PointerEvent, is_over: bool| {
        if event.pointer_type() == "mouse" {
            is_hovered.set_value(is_over);
            pointed_line.set(is_over.then_some(place));
        }
    };
    let toggle = move || pointed_line.set((is_hovered.get_value() || !is_shown()).then_some(place));
    view! {
        <li
            class:blank=move || line.read().is_none()
            on:pointerenter=move |event| hover(event, true)
            on:pointerleave=move |event| hover(event, false)
        >
            <Button class="first-move" on_press=move || first().into_iter().for_each(|cell| on_play.run(cell))>
                {move || first().map(move_name)}
            </Button>
            <Button class="continuation" pressed=Signal::derive(is_shown) on_press=toggle>
                <strong>{move || line.read().as_ref().map(worth)}</strong> " " <span>{rest}</span>
            </Button>
        </li>
    }
}

/// For the side to move.
fn worth(line: &Line) -> String {
    let value = match line.value {
        Value::Win => "win",
        Value::Loss => "loss",
        Value::Draw => return t!("line-draws"),
        Value::Unknown => return t!("percent", percent = percent(line.per_mille)),
    };
    // People count one side's moves, and 0 stands for no number.
    let moves = line.plies.or(line.within).unwrap_or(0).div_ceil(2);
    if line.within.is_some() {
        t!("line-within", value = value, moves = moves)
    } else {
        t!("line-proved", value = value, moves = moves)
    }
}
