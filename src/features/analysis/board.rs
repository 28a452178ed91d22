//! The parts of the analysis page that depend on how its game looks.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_study::analysis::Analysis;
use quadrille_table::Transcript;

use super::engine_panel::EnginePanel;
use super::move_tree::MoveTree;
use super::set_up::{self, SetUpButton, SetUpTools};
use super::store::AnalysisStore;
use super::thinking::Thinking;
use crate::components::lines::{BoardChoices, LineBoard, LineLegend, Look};
use crate::components::review::Stepper;
use crate::components::ui::{Button, IconButton, icons};
use crate::components::{Key, Legend, MessageLine, TurnWords};
use crate::games;
use crate::store::{Annotations, Headline, Names};
use crate::words::t;

#[component]
pub fn AnalysisBoard(store: AnalysisStore, look: &'static dyn Look) -> impl IntoView {
    let (variant, thinking) = (store.variant.get_untracked(), Thinking::new(store));
    let names = StoredValue::new(Names::of_strangers(store.game.read_untracked().players));
    // After a change of game, this board lives on for a moment with a position that is not its own.
    let game = Memo::new(move |before: Option<&Transcript>| match before {
        Some(before) if store.variant.get() != variant => before.clone(),
        _ => store.game.get(),
    });
    let is_setting_up = move || store.is_setting_up.get();

    let pointed_line = RwSignal::new(None::<usize>);
    Effect::watch(move || game.track(), move |_, _, _| pointed_line.set(None), false);
    let foreseen = Memo::new(move |_| {
        let line =
            pointed_line.get().and_then(|at| thinking.advice.get()?.lines.into_iter().nth(at));
        line.map(|line| line.moves).unwrap_or_default()
    });
    let shown = Memo::new(move |_| {
        let mut shown = game.get();
        foreseen.read().iter().map_while(|&cell| shown.record.play(cell).ok()).for_each(drop);
        shown
    });
    let annotations =
        Memo::new(move |_| match thinking.advice.get().filter(|_| foreseen.read().is_empty()) {
            Some(mut advice) => {
                advice
                    .marks
                    .retain(|mark| advice.lines.iter().any(|line| line.moves[0] == mark.cell));
                Annotations { marks: advice.marks, best: advice.best }
            }
            None => Annotations::default(),
        });

    let play = Callback::new(move |cell: Cell| {
        let known = game.read_untracked().record.moves().len();
        if store.play(cell) {
            store.feedback.tell(look.tell(&game.read_untracked(), &names.read_value(), known));
        }
    });
    let on_choose = move |cell| match store.is_setting_up.get_untracked() {
        true => set_up::toggle(store, look, cell),
        // A tap on a line that is only foreseen puts the true position back.
        false if pointed_line.write().take().is_some() => {}
        false => play.run(cell),
    };
    let headline = move || {
        let (game, names) = (game.read(), names.read_value());
        let title = match game.record.turn() {
            _ if is_setting_up() => t!("set-up-title"),
            Some(seat) if look.has_sides(&game) => t!("to-move", mover = look.side(&game, seat)),
            Some(seat) => t!("to-move", mover = names.of(seat)),
            None => return look.result(&game, &names).unwrap_or_default(),
        };
        Headline::new(title, look.instruction(&game).unwrap_or_else(|| games::title(variant)))
    };
    let line = Memo::new(move |_| store.read(Analysis::line));
    let go_to = Callback::new(move |id| {
        store.change(|analysis| analysis.go_to(id));
        let game = game.read_untracked();
        let words = match game.record.moves().len().checked_sub(1) {
            Some(known) => look.moves(&game, &names.read_value(), known).0,
            None => t!("review-start"),
        };
        store.app.announcer.say(words);
    });
    let shows_view = Signal::derive(move || thinking.advice.read().is_some());
    let legend = move || {
        let marks = move || view! { <LineLegend look game annotations shows_view /> };
        view! {
            <Show when=move || !foreseen.read().is_empty() fallback=marks>
                <Legend><Key class="" words=t!("key-foreseen")>"1 2 3"</Key></Legend>
            </Show>
        }
    };
    let tools = move || {
        view! {
            <Stepper
                step=move || game.read().record.moves().len()
                last=move || line.read().len() - 1
                on_go=move |step: usize| go_to.run(line.get()[step])
            />
            <div class="actions">
                <IconButton
                    label=t!("undo")
                    icon=icons::UNDO
                    disabled=move || !store.saved.read().can_undo()
                    on_press=move || store.undo()
                />
                <IconButton
                    label=t!("redo")
                    icon=icons::REDO
                    disabled=move || !store.saved.read().can_redo()
                    on_press=move || store.redo()
                />
                <SetUpButton store />
                <Button icon=icons::SHARE on_press=move || store.share()>{t!("share")}</Button>
            </div>
        }
    };
    view! {
        <div class="turn-line"><TurnWords headline /></div>
        <div class="stage active">
            <LineBoard
                look
                game=shown
                annotations
                foreseen=move || foreseen.read().len()
                shows_view
                readonly=move || !is_setting_up() && game.read().record.outcome().is_some()
                on_choose
                refused=store.feedback.refused()
            />
        </div>
        <div class="controls">
            <Show when=is_setting_up fallback=tools>
                <SetUpTools store look />
            </Show>
            <MessageLine idle=legend />
        </div>
        <EnginePanel look game thinking pointed_line on_play=play />
        <div class="variations">
            <MoveTree store on_go=go_to />
            <BoardChoices look variant />
        </div>
    }
}
