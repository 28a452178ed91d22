use leptos::prelude::*;
use quadrille_engine::battleship::{self, GRID, Rules, Ship};
use quadrille_engine::{BySeat, Seat, Setup};
use quadrille_table::Transcript;
use quadrille_table::battleship::{Challenges, Daily};
use wasm_bindgen_test::wasm_bindgen_test;

use super::{fleet, perfect_shots};
use crate::browser::clock;
use crate::games::battleship::BattleshipReview;
use crate::stage::{Stage, TWO_PEOPLE, game, settle};
use crate::store::{AppStore, ReviewRequest};
use crate::words;

async fn mount(game: Transcript) -> Stage {
    let request = ReviewRequest { game, is_judged: true };
    Stage::mount(|| view! { <BattleshipReview request /> }).await
}

#[wasm_bindgen_test]
async fn todays_daily_fleet_is_not_shown_without_a_warning() {
    let mut daily = Daily::default().game(clock::today());
    for cell in Daily::fleet(clock::today()).ships().iter().copied().flat_map(Ship::cells) {
        daily.record.play(cell).unwrap();
    }
    let stage = mount(daily).await;
    assert!(!stage.has("[role=grid]"));
    stage.press("Show it anyway").await;
    assert_eq!(stage.text(".whose-fleet"), "The daily fleet");
}

#[wasm_bindgen_test]
async fn a_hunt_is_split_into_skill_and_luck_and_leads_back() {
    let stage = mount(game(Setup::Hunt(fleet()), TWO_PEOPLE, &perfect_shots())).await;
    for _ in 0..17 {
        stage.computer.answer_oldest().await;
    }
    let findings = stage.text(".findings");
    assert!(
        findings.contains("Skill") && findings.contains("Luck") && !findings.contains("on purpose")
    );
    assert_eq!(stage.text("a[href*='#/hunt/']"), "Back to the hunt");
}

#[wasm_bindgen_test]
async fn a_game_that_was_cut_short_was_not_lost_to_luck_and_no_shots_show_no_skill() {
    let setup = battleship::Setup::new(Rules::STANDARD, &BySeat([fleet().into(); 2])).unwrap();
    let mut game = game(Setup::Battleship(setup), TWO_PEOPLE, "E5");
    game.resigned = Some(Seat::First);
    let stage = mount(game).await;
    stage.computer.answer_oldest().await;
    let findings = stage.text(".findings");
    assert!(findings.contains("Skill") && !findings.contains("lost to luck"), "{findings}");
    stage.choose("Shots by", "Player 2").await;
    assert!(!stage.has(".findings .tile"));
}

#[wasm_bindgen_test]
async fn the_heat_map_has_figures_on_all_four_centre_cells_and_the_rest_on_request() {
    let stage = mount(game(Setup::Hunt(fleet()), TWO_PEOPLE, &perfect_shots())).await;
    stage.press("1. ").await;
    for _ in 0..2 {
        stage.computer.answer_oldest().await;
    }
    assert_eq!(stage.texts(".note"), ["21"; 4]);
    stage.find("[data-cell=J10]").focus().unwrap();
    settle().await;
    assert_eq!(stage.text("[data-cell=J10] .note"), "8");
    stage.press("All numbers").await;
    assert_eq!(stage.all(".note").len(), 99);
}

#[wasm_bindgen_test]
async fn a_friends_result_is_not_shown_without_a_warning_to_someone_still_hunting() {
    let game = game(Setup::Hunt(fleet()), TWO_PEOPLE, &perfect_shots());
    let stage = Stage::mount(|| {
        let challenges = AppStore::from_context().open::<Challenges>(Challenges::NAME);
        challenges.update(|challenges| challenges.note_opened(fleet()));
        view! { <BattleshipReview request=ReviewRequest { game, is_judged: false } /> }
    })
    .await;
    assert!(!stage.has("[role=grid]"));
    assert_eq!(stage.text("a[href*='#/hunt/']"), "Back to the hunt");
}

#[wasm_bindgen_test]
async fn an_idea_names_its_cell_by_the_languages_own_columns() {
    let hit = fleet().ships()[0].origin;
    let mut water = GRID.cells().filter(|&cell| fleet().ship_at(cell).is_none());
    let stray = water.find(|cell| cell.row() != hit.row() && cell.column() != hit.column());
    let shots = perfect_shots().replacen(' ', &format!(" {} ", stray.unwrap()), 1);
    let game = game(Setup::Hunt(fleet()), TWO_PEOPLE, &shots);
    let stage = Stage::mount(|| {
        words::extend("en", "columns-battleship = А Б В Г Д Е Ж З И К\n".to_owned()).unwrap();
        view! { <BattleshipReview request=ReviewRequest { game, is_judged: true } /> }
    })
    .await;
    stage.computer.answer_all().await;
    stage.press("2. ").await;
    let idea = stage.text(".insight p");
    let letter = idea.strip_prefix("Instead, ").and_then(|rest| rest.chars().next());
    assert!(letter.is_some_and(|letter| ('А'..='К').contains(&letter)), "{idea}");
}
