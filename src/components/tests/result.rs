use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::Level;
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::TurnLine;
use crate::components::name_fields::NameFields;
use crate::stage::{Stage, cells, settle};
use crate::store::{GameStore, Headline};

const FIRST_WINS: &str = "A1 A2 B1 B2 C1";
const SECOND_WINS: &str = "A1 B1 A2 B2 C3 B3";
const EASY: Controller = Controller::Computer(Level::Easy);
const MEDIUM: Controller = Controller::Computer(Level::Medium);

/// The test makes the opponent's moves too.
async fn finished(opponent: Controller, moves: &str) -> (Stage, GameStore) {
    let (stage, store) = Stage::with_game(|store| {
        view! { <TurnLine store prompt=Headline::default() /> <NameFields store /> }
    })
    .await;
    store.change(Setting::Player(Seat::Second, opponent));
    for cell in cells(moves) {
        store.update(|table| table.play(&[cell])).unwrap();
    }
    settle().await;
    (stage, store)
}

fn rung(stage: &Stage) -> Controller {
    stage.app.profile.read_untracked().rung(TIC_TAC_TOE)
}

#[wasm_bindgen_test]
async fn a_win_is_yours_is_cheered_and_leads_up() {
    let (stage, store) = finished(EASY, FIRST_WINS).await;
    assert_eq!(stage.texts(".result p"), ["You won", "A line of 3 along row 1, in 3 moves."]);
    assert_eq!(stage.texts(".result button"), ["Play again", "Review", "Try Medium"]);
    assert_eq!((stage.has(".cheered .confetti"), rung(&stage)), (true, MEDIUM));
    stage.press("Try Medium").await;
    let table = store.table_untracked();
    assert_eq!(
        (table.players()[Seat::Second], table.has_started(), table.score(Seat::First)),
        (MEDIUM, false, 0)
    );
}

#[wasm_bindgen_test]
async fn a_loss_is_the_computers_is_quiet_and_leads_down() {
    let (stage, _) = finished(EASY, SECOND_WINS).await;
    assert_eq!(
        stage.texts(".result p"),
        ["You lost to Easy", "A line of 3 down column B, in 3 moves."]
    );
    assert_eq!((stage.has(".cheered, .confetti"), rung(&stage)), (false, EASY));
    assert!(stage.has(".result.defeat"));
    stage.press("Try Beginner").await;
    assert_eq!(rung(&stage), Controller::Computer(Level::Beginner));
}

#[wasm_bindgen_test]
async fn there_is_no_rung_past_either_end_of_the_ladder_or_off_it() {
    let weakest = Controller::Computer(Level::Beginner);
    for (opponent, moves) in [
        (Controller::CLEVER, FIRST_WINS),
        (weakest, SECOND_WINS),
        (Controller::HOPELESS, FIRST_WINS),
    ] {
        let (stage, _) = finished(opponent, moves).await;
        assert_eq!(stage.texts(".result button"), ["Play again", "Review"]);
    }
}

#[wasm_bindgen_test]
async fn a_person_wins_under_the_name_that_they_typed_which_stays_text() {
    let (stage, _) = finished(Controller::Person, SECOND_WINS).await;
    assert_eq!(stage.text(".result .turn"), "Player 2 won");
    assert_eq!(stage.type_text(" <b>Bo</b> ").await.value(), "<b>Bo</b>");
    assert_eq!(stage.text(".result .turn"), "<b>Bo</b> won");
}
