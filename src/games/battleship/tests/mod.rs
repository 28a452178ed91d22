mod curtain;
mod firing;
mod fleet_list;
mod hunt;
mod options;
mod review;

use leptos::prelude::*;
use quadrille_engine::battleship::{BATTLESHIP, Fleet, Ship};
use quadrille_table::Table;

use super::BattleshipPage;
use crate::stage::Stage;

async fn page() -> Stage {
    let stage = Stage::mount(|| view! { <BattleshipPage /> }).await;
    stage.computer.answer_all().await;
    stage
}

async fn choose_salvo(stage: &Stage) {
    stage.press("More").await;
    stage.choose("Turns", "Salvo").await;
    stage.close_sheet().await;
}

fn table(stage: &Stage) -> Table {
    stage.app.table(BATTLESHIP).read_untracked().clone()
}

fn fleet() -> Fleet {
    Fleet::random(9, true)
}

/// The shots that sink [`fleet`], the Carrier first.
fn perfect_shots() -> String {
    let fleet = fleet();
    let cells = fleet.ships().iter().copied().flat_map(Ship::cells).map(|cell| cell.to_string());
    cells.collect::<Vec<_>>().join(" ")
}
