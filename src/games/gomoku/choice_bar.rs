use leptos::prelude::*;
use quadrille_engine::{Cell, Choice};

use super::board;
use crate::components::lines::Scene;
use crate::components::ui::Button;
use crate::store::AppStore;
use crate::words::{move_name, percent, t};

/// Swap2's choices, over whichever edge of the board is further from the stones.
#[component]
pub fn ChoiceBar(scene: Scene) -> impl IntoView {
    let Scene { game, annotations, readonly, on_choose, .. } = scene;
    let profile = AppStore::from_context().profile;
    let choices = Memo::new(move |_| {
        let stage = board(&game.read())?.swap2().filter(|_| !readonly.get())?;
        Some(stage.choices()).filter(|choices| !choices.is_empty())
    });
    let is_at_top = move || {
        let rows: Vec<u8> =
            game.read().record.tokens().iter().map(|(cell, _)| cell.row()).collect();
        let span = rows.iter().min().zip(rows.iter().max());
        let last_row = game.read().variant().size().height - 1;
        span.is_some_and(|(first, last)| *first > last_row - last) != profile.read().gomoku.rows_up
    };
    let button = move |choice: Choice| {
        let cell = Cell::from(choice);
        let estimate = move || {
            let mark = annotations.read().marks.iter().copied().find(|mark| mark.cell == cell)?;
            Some(view! { <small>{t!("percent", percent = percent(mark.per_mille))}</small> })
        };
        view! {
            <Button
                class=choice.name()
                primary=move || annotations.read().best.contains(&cell)
                on_press=move || on_choose.run(cell)
            >
                {move_name(cell)}
                {estimate}
            </Button>
        }
    };
    view! {
        <ShowLet some=move || choices.get() let:choices>
            <div class="choice-bar" class:at-top=is_at_top role="group" aria-label=t!("swap2-task-choose")>
                {choices.iter().copied().map(button).collect_view()}
            </div>
        </ShowLet>
    }
}
