//! The analysis board: either side's moves, their variations, and the engine's best lines.

mod board;
mod boards_panel;
mod engine_panel;
mod move_tree;
mod records_panel;
mod set_up;
mod store;
#[cfg(test)]
mod tests;
mod thinking;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::analysis::Analysis;
use quadrille_table::Route;

use self::board::AnalysisBoard;
use self::boards_panel::BoardsPanel;
use self::records_panel::RecordsPanel;
use self::store::AnalysisStore;
use crate::browser::address;
use crate::components::ui::Keyed;
use crate::components::{Loader, PageError, on_demand};
use crate::games::with_look;
use crate::words::link_fault;

pub const PAGE: Loader<Option<String>> =
    on_demand!(analysis, |code: Option<String>| view! { <Arrival code /> });

/// A link's analysis goes on the board, and its code leaves the address, so that a reload keeps
/// what has been added since.
#[component]
fn Arrival(code: Option<String>) -> impl IntoView {
    match code.as_deref().map(Analysis::from_code) {
        None => EitherOf3::A(view! { <AnalysisPage /> }),
        Some(Err(fault)) => EitherOf3::B(view! { <PageError reason=link_fault(fault) /> }),
        Some(Ok(analysis)) => {
            AnalysisStore::new().open(analysis);
            address::replace_with(&Route::Analysis(None));
            EitherOf3::C(())
        }
    }
}

#[component]
fn AnalysisPage() -> impl IntoView {
    let store = AnalysisStore::new();
    let board = move |look| view! { <AnalysisBoard store look /> };
    view! {
        <div class="play analysis annotated">
            <Keyed key=move || store.variant.get()>
                {with_look(GameId::of(store.variant.get_untracked()), board)}
            </Keyed>
            <div class="panel stack">
                <BoardsPanel store />
                <RecordsPanel store />
            </div>
        </div>
    }
}
