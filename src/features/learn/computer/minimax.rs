//! Minimax on any position: a board to set up, its search step by step, and its whole tree.

use leptos::prelude::*;
use quadrille_engine::{BySeat, Setup, mnk};
use quadrille_table::{Route, Transcript};

use super::game_tree::GameTree;
use super::step_by_step::StepByStep;
use crate::components::MessageLine;
use crate::components::lines::{LineBoard, MnkLook};
use crate::components::ui::Button;
use crate::store::{AppStore, Feedback, page_signal};
use crate::words::t;

/// Its tree is small enough for a phone, and has something to prune.
const ENDGAME: [&str; 6] = ["B1", "A1", "C2", "C1", "A3", "A2"];
/// One more would make a tree of up to 120 leaves.
const MOST_EMPTY_CELLS: usize = 4;

#[component]
pub fn MinimaxLesson(#[prop(default = None)] linked: Option<Transcript>) -> impl IntoView {
    let announcer = AppStore::from_context().announcer.with_own_line();
    let game = page_signal("minimax position", linked.unwrap_or_else(endgame));
    let record = Memo::new(move |_| game.read().record.clone());
    let moves = Memo::new(move |_| record.read().moves().to_vec());
    let feedback = Feedback::new(announcer);
    let play = move |cell| {
        if let Some(after) = feedback.try_move(game.get(), cell) {
            game.set(after);
        }
    };
    let keep = move |count: usize| game.update(|game| *game = game.after(count));
    let disabled = Signal::derive(move || moves.read().is_empty());
    let share = move || announcer.share_link(&Route::Minimax(game.get()));
    let prunes = page_signal("prunes", false);
    let steps = move || match record.read().legal_moves().len() {
        0 => view! { <p class="no-diagram">{t!("search-game-over")}</p> }.into_any(),
        1..=MOST_EMPTY_CELLS => view! { <StepByStep root=record.get() prunes /> }.into_any(),
        _ => view! { <p class="no-diagram">{t!("search-too-big", most = MOST_EMPTY_CELLS)}</p> }
            .into_any(),
    };
    view! {
        <div class="lesson">
            <div class="lesson-board">
                <LineBoard look=&MnkLook game on_choose=play refused=feedback.refused() />
                <div class="actions">
                    <Button disabled on_press=move || keep(moves.get().len() - 1)>
                        {t!("tree-back")}
                    </Button>
                    <Button disabled on_press=move || keep(0)>{t!("tree-empty")}</Button>
                    <Button on_press=share>{t!("share")}</Button>
                </div>
                <MessageLine announcer />
            </div>
            // It comes after the board, which its changing height would otherwise move.
            <div>{steps}</div>
        </div>
        <GameTree moves />
    }
}

pub fn endgame() -> Transcript {
    let mut game = Transcript::new(Setup::Mnk(mnk::Setup::default()), BySeat::default());
    for name in ENDGAME {
        game.record.play(name.parse().expect("it is a cell")).expect("the move is legal");
    }
    game
}
