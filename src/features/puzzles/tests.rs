use leptos::prelude::*;
use quadrille_engine::protocol::Goal;
use quadrille_study::puzzles::{Attempt, DailyLevel, Ending, Progress, Puzzle, PuzzleSet};
use quadrille_table::Date;
use wasm_bindgen_test::wasm_bindgen_test;

use super::page::PuzzlePage;
use super::share::result_text;
use crate::browser::clock;
use crate::components::lines::MnkLook;
use crate::stage::{Stage, TWO_PEOPLE, settle, tic_tac_toe};

fn puzzle(goal: Goal) -> Puzzle {
    Puzzle::new(tic_tac_toe(TWO_PEOPLE, "A1 B1 B2 C3").record, goal).unwrap()
}

async fn mount(goal: Goal) -> Stage {
    Stage::mount(move || view! { <PuzzlePage look=&MnkLook set=PuzzleSet("") puzzle=puzzle(goal) daily=None /> }).await
}

#[wasm_bindgen_test]
async fn the_board_takes_no_second_move_while_one_awaits_its_ruling() {
    let stage = mount(Goal::Win(2)).await;
    stage.click_cells("A2 C1").await;
    assert_eq!(stage.all("[data-state~=x], [data-state~=o]").len(), 5);
    assert!(!stage.is_enabled("Hint"));
}

#[wasm_bindgen_test]
async fn a_move_is_not_held_against_a_player_whose_engine_has_failed() {
    let stage = mount(Goal::Win(2)).await;
    stage.click_cells("A2").await;
    stage.computer.fail().await;
    assert!(stage.text("[data-notice]").contains("cannot start"));
    stage.press("Try again").await;
    stage.computer.answer_all().await;
    assert!(!stage.has("[data-notice]"));
    assert!(stage.attribute("[data-cell=A2]", "data-state").contains('x'));
}

#[wasm_bindgen_test]
async fn the_solution_asks_first_only_where_there_is_one_try() {
    for daily in [None, Some(DailyLevel::Easy.on(clock::today()))] {
        let puzzle = puzzle(Goal::Win(2));
        let stage = Stage::mount(
            move || view! { <PuzzlePage look=&MnkLook set=PuzzleSet("") puzzle daily /> },
        )
        .await;
        stage.press("Solution").await;
        stage.computer.answer_all().await;
        if daily.is_some() {
            assert!(stage.text(".question").contains("streak"));
            assert_eq!(stage.all("[data-state~=x]").len(), 2);
            stage.press("Show the solution").await;
            stage.computer.answer_all().await;
        }
        let progress = stage.app.open::<Progress>(Progress::NAME);
        settle().await;
        let attempt = progress.read_untracked().attempt(&self::puzzle(Goal::Win(2)), daily);
        assert_eq!(attempt.ending, Some(Ending::Shown));
    }
}

#[wasm_bindgen_test]
async fn a_link_whose_goal_cannot_be_met_says_so() {
    let stage = mount(Goal::Win(1)).await;
    stage.computer.answer_all().await;
    assert!(stage.text("[data-notice]").contains("no such win"));
    assert!(!stage.has("[role=grid]"));
}

#[wasm_bindgen_test]
async fn the_shared_result_tells_slips_and_hints_but_no_move() {
    let _stage = Stage::mount(|| ()).await;
    let day = DailyLevel::Hard.on(Date::new(2027, 3, 9).unwrap());
    let attempt = Attempt {
        wrong_moves: 2,
        hints: 1,
        ending: Some(Ending::Solved),
        ..Attempt::new(puzzle(Goal::Win(2)), Some(day))
    };
    let text = result_text(&attempt, day, 4);
    let (text, address) = text.rsplit_once('\n').unwrap();
    assert_eq!(
        text,
        "Quadrille daily puzzle, 9 March 2027: Tic-tac-toe (Hard)\nSolved, 4 days running\n🟥🟥💡🟩"
    );
    assert!(address.ends_with("/puzzles/#/puzzles/daily/hard"));
}
