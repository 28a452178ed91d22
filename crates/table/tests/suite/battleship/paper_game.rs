use quadrille_engine::battleship::ShotResult::{Hit, Miss};
use quadrille_table::battleship::PaperGame;

use crate::battles::*;

#[test]
fn a_corrected_mark_keeps_its_place_and_an_erased_one_goes() {
    let mut game = PaperGame::default();
    ["A1", "B2", "C3"].into_iter().for_each(|name| game.mark(cell(name), Some(Miss)));
    game.mark(cell("A1"), Some(Hit));
    game.mark(cell("B2"), None);
    game.mark(cell("J10"), None);
    let marks = Vec::from_iter(game.reports.iter().map(|report| (report.cell, report.result)));
    assert_eq!(marks, [(cell("A1"), Hit), (cell("C3"), Miss)]);
    assert_eq!(["A1", "B2"].map(|name| game.result_at(cell(name))), [Some(Hit), None]);
    assert_survives(PaperGame::NAME, &game);
}
