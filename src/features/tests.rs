//! What holds on every page with a grid: a tap that is refused, or out of turn, writes nothing.

use quadrille_distant::{Command, Link};
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{GameId, Seat};
use quadrille_table::Controller;
use quadrille_table::battleship::hunt;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{analysis, challenge, daily, distant};
use crate::components::Loader;
use crate::stage::{Stage, settle};
use crate::store::AppStore;
use crate::store::distant::SavedGames;

async fn open<Input: 'static>(load: Loader<Input>, input: Input) -> Stage {
    let page = load().await.unwrap();
    Stage::mount(move || page(input)).await
}

async fn writes_for(stage: &Stage, cell: &str) -> usize {
    let before = stage.storage.writes.get();
    stage.click_cells(cell).await;
    stage.storage.writes.get() - before
}

#[wasm_bindgen_test]
async fn a_refused_tap_writes_nothing_in_any_game() {
    for &game in GameId::ALL {
        let stage = Stage::open(game).await;
        stage.computer.answer_all().await;
        // A column of Four in a row takes several.
        let mut taps = 0;
        while writes_for(&stage, "B1").await > 0 && !stage.has("[data-notice]") {
            taps += 1;
            assert!(taps < 10, "{}", game.slug());
        }
        assert_eq!(writes_for(&stage, "B1").await, 0, "{}", game.slug());
        assert!(
            stage.has("[data-notice]") && stage.has("[data-state~=refused]"),
            "{}",
            game.slug()
        );
    }
}

#[wasm_bindgen_test]
async fn nor_does_a_tap_while_the_computer_is_thinking() {
    let stage = Stage::open(BATTLESHIP).await;
    stage.computer.answer_all().await;
    stage.press("Random fleet").await;
    assert_eq!([writes_for(&stage, "A1").await, writes_for(&stage, "B2").await], [1, 0]);
}

#[wasm_bindgen_test]
async fn nor_a_second_tap_on_a_cell_in_a_hunt_or_an_analysis() {
    async fn check(stage: Stage) {
        assert_eq!([writes_for(&stage, "B2").await, writes_for(&stage, "B2").await], [1, 0]);
        assert!(stage.has("[data-cell=B2][data-state~=refused]"));
    }
    check(open(daily::PAGE, ()).await).await;
    check(open(challenge::HUNTING_PAGE, hunt(Fleet::random(4, true), Controller::Person)).await)
        .await;
    check(open(analysis::PAGE, None).await).await;
}

#[wasm_bindgen_test]
async fn nor_a_tap_on_a_distant_friends_turn() {
    for game in [TIC_TAC_TOE, BATTLESHIP] {
        let page = distant::GAME_PAGE().await.unwrap();
        let stage = Stage::mount(move || {
            let games = SavedGames::of(AppStore::from_context());
            let invitation = games.invite(game.default_variant(), Seat::Second, None).unwrap();
            page((game, Link::Invitation(invitation).to_code()))
        })
        .await;
        // The invitation is stamped and saved once the page knows that it has no relays.
        while !stage.has("[data-delivery=by-hand]") {
            settle().await;
        }
        assert_eq!(writes_for(&stage, "B2").await, 0);
        assert!(stage.has("[data-notice]") && !stage.text("[data-notice]").contains("relay"));
    }
}

#[wasm_bindgen_test]
async fn a_tap_on_a_closed_distant_game_is_not_told_to_wait_its_turn() {
    let page = distant::GAME_PAGE().await.unwrap();
    let stage = Stage::mount(move || {
        let games = SavedGames::of(AppStore::from_context());
        let invitation = games.invite(TIC_TAC_TOE.default_variant(), Seat::First, None).unwrap();
        games.update(invitation, |game| game.run(Command::Close)).unwrap().unwrap();
        page((TIC_TAC_TOE, Link::Invitation(invitation).to_code()))
    })
    .await;
    while !stage.has("[data-delivery=by-hand]") {
        settle().await;
    }
    stage.click_cells("B2").await;
    assert!(stage.texts("[data-notice]").iter().all(|words| !words.contains("not your turn")));
}
