//! Setting up a position: tokens are put down and taken off in any order.

use leptos::prelude::*;
use quadrille_engine::{Arrangement, BadArrangement, Cell, Record, Seat};
use quadrille_study::analysis::Analyses;

use super::store::AnalysisStore;
use crate::components::focus_board;
use crate::components::lines::Look;
use crate::components::ui::{Button, Choice};
use crate::words::{explain, list, t};

fn edit(store: AnalysisStore, change: impl FnOnce(&mut Arrangement)) -> Result<(), BadArrangement> {
    store.change(|analysis| analysis.rearranged(change).map(|changed| *analysis = changed))
}

/// Puts the brush's token in a cell, or takes it off if it is there.
pub fn toggle(store: AnalysisStore, look: &dyn Look, cell: Cell) {
    let seat = store.brush.get_untracked();
    let game = store.game.get_untracked();
    let owner = (!game.record.tokens().contains(&(cell, seat))).then_some(seat);
    match edit(store, |arrangement| arrangement.set(cell, owner)) {
        Ok(()) => {
            let content = owner.map_or_else(|| t!("cell-empty"), |seat| look.side(&game, seat));
            store.app.announcer.say(list([cell.to_string(), content]));
        }
        Err(fault) => store.feedback.refuse(cell, explain(&fault.why())),
    }
}

#[component]
pub fn SetUpButton(store: AnalysisStore) -> impl IntoView {
    let setup = store.game.read_untracked().record.setup().clone();
    let is_possible = Record::arranged(setup, Arrangement::default()).is_ok();
    let begin = move || {
        if store.check_room() {
            store.app.announcer.clear_message();
            store.saved.update(Analyses::begin_set_up);
            store.brush.set(Seat::First);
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
                pressed=Signal::derive(move || store.brush.get() == seat)
                on_press=move || store.brush.set(seat)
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
        store.app.announcer.clear_message();
        if store.saved.update(Analyses::finish_set_up) {
            store.app.announcer.inform(t!("analysis-kept"));
        }
        focus_board();
    };
    let cancel = move || {
        store.app.announcer.clear_message();
        store.saved.update(Analyses::cancel_set_up);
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
            <Button on_press=cancel>{t!("cancel")}</Button>
            <Button primary=true on_press=finish>{t!("set-up-done")}</Button>
        </div>
    }
}
