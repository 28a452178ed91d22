use quadrille_engine::GameId;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{DRAWN, FIRST_WINS};
use super::site::{BOARD, ENEMY, HOPELESS, NOTICE, OWN, PAGE, Site, TURN, run_on};
use crate::browser::storage::Storage;
use crate::stage::MemoryStorage;

#[wasm_bindgen_test]
async fn a_half_placed_fleet_a_shot_and_the_pending_reply_survive_a_reload() {
    let site = Site::open("battleship").await;
    site.place("Destroyer", "C3").await;
    let site = site.reload().await;
    site.assert_shows(OWN, "ship", "C3 D3");
    site.press("Random fleet").await;
    site.computer.answer_all().await;
    site.play(ENEMY, "E5").await;
    let site = site.reload().await;
    site.assert_shows(ENEMY, "last", "E5");
    site.expect_counters("moves", [1, 1]).await;
}

#[wasm_bindgen_test]
async fn a_countdown_and_a_game_between_two_computers_come_back_paused() {
    let site = Site::open("tic-tac-toe").await;
    site.choose("Player 2", HOPELESS).await;
    site.choose("Player 1", HOPELESS).await;
    let site = site.reload().await;
    assert!(site.says(TURN, "Paused"));
    site.press("Start now").await;
    site.until("a move", || site.tokens() > 0).await;
    assert!(site.reload().await.button("Resume").is_some());
}

#[wasm_bindgen_test]
async fn a_stray_reset_game_can_be_taken_back_after_a_reload() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, FIRST_WINS).await;
    site.press("Reset Game").await;
    let site = site.reload().await;
    site.press("Take back").await;
    site.expect_counters("score", [1, 0]).await;
}

#[wasm_bindgen_test]
async fn statistics_count_every_kind_of_ending_outlive_reset_game_and_are_erased_on_consent() {
    let site = Site::open("tic-tac-toe").await;
    for moves in [FIRST_WINS, FIRST_WINS, DRAWN, "B2"] {
        site.play(BOARD, moves).await;
        site.press("Reset Game").await;
    }
    site.go("statistics").await;
    assert_eq!(site.texts(".counts span"), ["2 to Player 1", "1 tied", "1 abandoned"]);
    site.follow(".recent", "Review").await;
    assert_eq!(site.all(".move-list li").len(), 9);
    site.go("statistics").await;
    site.press("Erase statistics").await;
    site.press("Cancel").await;
    assert_eq!(site.all(".recent li").len(), 3);
    site.press("Erase statistics").await;
    site.press("Yes, erase").await;
    assert!(site.reload().await.says(PAGE, "Your progress starts here"));
}

#[wasm_bindgen_test]
async fn several_damaged_saves_make_one_sentence() {
    let storage = MemoryStorage::default();
    for game in GameId::ALL {
        storage.set(game.slug(), "{").unwrap();
    }
    let site = Site::open_on(storage, "").await;
    assert_eq!(site.texts(NOTICE).concat().matches("damaged").count(), 1);
}

#[wasm_bindgen_test]
async fn a_bad_backup_is_refused_with_its_cause_and_nothing_changes() {
    let site = Site::open("statistics").await;
    for (contents, cause) in [
        ("'['.repeat(1e6)", "nested too deeply"),
        (r#"'{"format": "quadrille-backup", "ver'"#, "cut off"),
        ("'<img src=x>'", "not JSON"),
        (r#"'{"format": "quadrille-backup", "version": 99}'"#, "newer version"),
    ] {
        let choose_file = format!(
            "const chosen = new DataTransfer();
            chosen.items.add(new File([{contents}], 'backup.json'));
            it.files = chosen.files;
            it.dispatchEvent(new Event('change'))"
        );
        run_on(&site.field("Import"), &choose_file).await;
        site.expect(NOTICE, cause).await;
    }
    assert!(site.storage.keys().is_empty());
}
