use leptos::prelude::*;
use quadrille_engine::protocol::{Answer, Ask, Question, answer};
use quadrille_engine::{Record, Setup, Variant, mnk};
use wasm_bindgen_test::wasm_bindgen_test;

use super::search::{Search, Step};
use super::{MinimaxLesson, PaperAdviser};
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn the_tree_follows_the_board_and_opens_a_level_at_a_time() {
    let stage = Stage::mount(|| view! { <MinimaxLesson /> }).await;
    stage.press("Empty the board").await;
    stage.click_cells("A1 B1 C1 B2 A2 C2").await;
    stage.computer.answer_all().await;
    assert_eq!(stage.all(".tree > li").len(), 3);
    stage.click("[aria-expanded=false]").await;
    stage.computer.answer_all().await;
    assert_eq!(stage.all(".tree .tree > li").len(), 2);
    stage.click_cells("A3").await;
    stage.computer.answer_all().await;
    assert!(stage.text(".figure").contains("X wins. Minimax visits 1 position to"));
}

#[wasm_bindgen_test]
async fn the_adviser_names_a_contradiction_until_its_mark_is_corrected() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    stage.click_cells("B1 A2").await;
    stage.choose("Mark as", "Hit").await;
    stage.click_cells("A1").await;
    stage.computer.answer_all().await;
    assert!(stage.text("[data-notice]").starts_with("The reports contradict each other"));
    stage.click_cells("B1").await;
    stage.computer.answer_all().await;
    assert!(stage.text(".figure").ends_with("layouts fit."));
}

#[wasm_bindgen_test]
async fn the_adviser_shows_which_ships_are_sunk() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    stage.choose("Mark as", "Sank the Destroyer").await;
    stage.click_cells("B1").await;
    assert_eq!(stage.texts("li.sunk .ship-name"), ["Destroyer"]);
    stage.press("Undo").await;
    assert!(!stage.has("li.sunk"));
}

#[wasm_bindgen_test]
async fn the_advisers_undo_takes_back_a_change_of_fleet_before_the_marks_made_under_the_old_one() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    stage.choose("Mark as", "Sank the Carrier").await;
    stage.click_cells("B1 J10").await;
    stage.choose("Fleet", "Ten ships, Russian style").await;
    stage.press("Undo").await;
    assert_eq!(stage.texts("li.sunk .ship-name"), ["Carrier"]);
    assert!(stage.has("[data-cell=J10][data-state~=miss]"));
}

#[wasm_bindgen_test]
async fn the_adviser_says_when_its_odds_are_estimates() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    let is_marked = || stage.text(".lesson").contains("Estimated odds");
    stage.computer.answer_all().await;
    assert!(!is_marked());
    stage.choose("Fleet", "Ten ships, Russian style").await;
    stage.computer.answer_all().await;
    assert!(is_marked() && stage.text(".figure").ends_with("by an estimate."));
}

#[wasm_bindgen_test]
async fn values_rise_to_the_root_and_alpha_beta_cuts() {
    let stage = Stage::mount(|| view! { <MinimaxLesson /> }).await;
    assert_eq!(stage.texts(".level"), ["MAX", "MIN", "MAX"]);
    for (visited, skipped) in [(16, 0), (14, 2)] {
        while !stage.text(".narration").starts_with("The position is worth") {
            stage.press("Step").await;
        }
        assert_eq!(
            (stage.all(".node.visited").len(), stage.all(".node.skipped").len()),
            (visited, skipped)
        );
        assert_eq!(stage.text(".node.current .value"), "+1");
        assert!(stage.text(".narration").contains("X plays B3"));
        stage.click(".checkbox input").await;
        assert!(!stage.has(".node.visited"));
    }
}

#[wasm_bindgen_test]
async fn a_finished_search_is_still_finished_after_pruning_was_chosen_at_another_position() {
    let stage = Stage::mount(|| view! { <MinimaxLesson /> }).await;
    while stage.is_enabled("Step") {
        stage.press("Step").await;
    }
    stage.press("Back a move").await;
    stage.click(".checkbox input").await;
    stage.click_cells("A2").await;
    let narration = stage.text(".narration");
    assert!(narration.starts_with("The position is worth"), "{narration}");
}

#[wasm_bindgen_test]
fn the_steps_visit_as_many_positions_as_the_engine_counts() {
    let mut records = vec![Record::new(Setup::Mnk(mnk::Setup::default()))];
    for _ in 0..5 {
        let later = |record: &Record| {
            let play = |cell| {
                let mut next = record.clone();
                next.play(cell).map(|_| next).unwrap()
            };
            record.legal_moves().into_iter().step_by(3).map(play).collect::<Vec<_>>()
        };
        records = records.iter().flat_map(later).collect();
    }
    assert!(records.len() > 100);
    for record in records {
        let mut question = Question::new(Ask::Tree, Variant::Mnk(mnk::Rules::CLASSIC));
        question.moves = record.moves().to_vec();
        let Ok(Answer::Tree(tree)) = answer(&question, &|| 0.0) else { panic!() };
        let visits = |prunes| {
            Search::new(&record, prunes)
                .steps
                .iter()
                .filter(|step| matches!(step, Step::Visit(_)))
                .count() as u32
        };
        assert_eq!([visits(false), visits(true)], [tree.nodes, tree.visited]);
    }
}
