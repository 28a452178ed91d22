//! Setting up a position: tokens are put down and taken off in any order.

use leptos::prelude::*;
use quadrille_analysis::Analysis;
use quadrille_engine::{Arrangement, BadArrangement, Cell, Record, Seat};

use super::store::AnalysisStore;
use crate::components::focus_board;
use crate::components::lines::Look;
use crate::components::ui::{Button, Choice};
use crate::words::{explain, list, t};

/// The tokens on a board, as if they had been set there. Each stays on its side of any swap.
fn arrangement_of(record: &Record) -> Arrangement {
    let side = |seat: Seat| if record.has_swapped_sides() { seat.other() } else { seat };
    let mut arrangement =
        Arrangement { turn: side(record.turn().unwrap_or_default()), ..Arrangement::default() };
    record.tokens().into_iter().for_each(|(cell, seat)| arrangement.set(cell, Some(side(seat))));
    arrangement
}

fn rearranged(
    record: &Record,
    change: impl FnOnce(&mut Arrangement),
) -> Result<Analysis, BadArrangement> {
    let mut arrangement = arrangement_of(record);
    change(&mut arrangement);
    Record::arranged(record.setup().clone(), arrangement).map(|start| Analysis::of(&start))
}

fn edit(store: AnalysisStore, change: impl FnOnce(&mut Arrangement)) -> Result<(), BadArrangement> {
    store.change(|analysis| {
        rearranged(&analysis.record(), change).map(|changed| *analysis = changed)
    })
}

/// Puts a seat's token in a cell, or takes it off if it is there.
pub fn toggle(store: AnalysisStore, look: &dyn Look, cell: Cell, seat: Seat) {
    let game = store.game.get_untracked();
    let owner = (!game.record.tokens().contains(&(cell, seat))).then_some(seat);
    match edit(store, |arrangement| arrangement.set(cell, owner)) {
        Ok(()) => {
            let content = owner.map_or_else(|| t!("cell-empty"), |seat| look.side(&game, seat));
            store.app.announcer.say(list([cell.to_string(), content]));
        }
        Err(fault) => store.refuse(cell, explain(&fault.why())),
    }
}

#[component]
pub fn SetUpButton(store: AnalysisStore) -> impl IntoView {
    let setup = store.game.read_untracked().record.setup().clone();
    let is_possible = Record::arranged(setup, Arrangement::default()).is_ok();
    let begin = move || {
        // A finished game is taken from just before its last move, which no position may hold.
        let record = store.game.get().record;
        let record =
            record.after(record.moves().len().saturating_sub(record.outcome().is_some().into()));
        if let Ok(analysis) = rearranged(&record, |_| ()) {
            store.open(analysis);
            store.brush.set(Some(Seat::First));
            focus_board();
        }
    };
    is_possible.then(|| view! { <Button on_press=begin>{t!("set-up")}</Button> })
}

#[component]
pub fn SetUpTools(store: AnalysisStore, look: &'static dyn Look) -> impl IntoView {
    let sides = Seat::BOTH.map(|seat| (seat, untrack(|| look.side(&store.game.read(), seat))));
    let brush = move |(seat, side): (Seat, String)| {
        view! {
            <Button
                pressed=Signal::derive(move || store.brush.get() == Some(seat))
                on_press=move || store.brush.set(Some(seat))
            >
                {t!("set-up-place", side = side)}
            </Button>
        }
    };
    let clear = move || {
        _ = edit(store, |tokens| {
            *tokens = Arrangement { turn: tokens.turn, ..Arrangement::default() }
        })
    };
    let finish = move || {
        store.brush.set(None);
        focus_board();
    };
    view! {
        <div class="actions set-up">
            {sides.clone().map(brush).collect_view()}
            <Button on_press=clear>{t!("set-up-clear")}</Button>
        </div>
        <div class="actions set-up">
            <Choice
                id="set-up-turn"
                label=t!("set-up-turn")
                options=sides.into()
                selected=move || store.game.read().record.turn().unwrap_or_default()
                on_choose=move |turn| _ = edit(store, |tokens| tokens.turn = turn)
            />
            <Button primary=true on_press=finish>{t!("set-up-done")}</Button>
        </div>
    }
}
