use leptos::prelude::*;
use quadrille_engine::battleship::{Fleet, Rules, Ship};
use quadrille_engine::protocol::Idea;
use quadrille_engine::{GameId, Seat};
use quadrille_table::battleship::hunt;
use quadrille_table::{Backup, Controller, Course, Entry, Posting, Setting, Transcript};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{DataTransfer, Event, File, HtmlInputElement};

use super::backup_panel::all_parts;
use super::histogram::Histogram;
use super::{BackupPanel, ProgressPage, SetAsidePanel};
use crate::browser::storage::Storage;
use crate::stage::{AGAINST_CLEVER, MemoryStorage, Stage, cells, moves, play, settle, tic_tac_toe};

async fn with_results(games: Vec<Transcript>) -> Stage {
    let stage = Stage::mount(|| view! { <ProgressPage /> }).await;
    for (game, id) in games.into_iter().zip(1..) {
        stage.app.post(&Posting::Add(Box::new(Entry::new(id, id, false, game))));
    }
    settle().await;
    stage
}

fn win() -> Transcript {
    tic_tac_toe(AGAINST_CLEVER, "A1 A2 B1 B2 C1")
}

async fn offer(stage: &Stage, bytes: impl AsRef<[u8]>) {
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes.as_ref()));
    let file = File::new_with_u8_array_sequence(&parts, "backup.json");
    let transfer = DataTransfer::new().unwrap();
    transfer.items().add_with_file(&file.unwrap()).unwrap();
    let input: HtmlInputElement = stage.find("[type=file]").unchecked_into();
    input.set_files(transfer.files().as_ref());
    input.dispatch_event(&Event::new("change").unwrap()).unwrap();
    while !stage.has(".import-preview, .message-line p") {
        settle().await;
    }
}

async fn backup_of_a_game() -> String {
    let (stage, store) = Stage::with_game(|_| ()).await;
    play(store, "A1 B2").await;
    stage.app.saved_data.export(&all_parts()).to_json()
}

#[wasm_bindgen_test]
async fn results_are_tallied_until_they_are_erased() {
    let loss = tic_tac_toe(AGAINST_CLEVER, "C3 A1 A2 B1 B2 C1");
    let stage = with_results(vec![win(), win(), loss]).await;
    assert_eq!(stage.texts(".result-bars h3, .counts span"), ["Full", "2 won", "1 lost"]);
    assert_eq!(stage.texts(".tile"), ["Quickest win 3 moves", "Best streak 2 now at 0"]);
    assert_eq!(stage.text(".ladder"), "Best win: Full");
    assert_eq!(stage.attribute(".trend svg", "aria-label"), "A line that goes from 0 to 1");
    stage.press("Erase statistics").await;
    stage.press("Yes, erase").await;
    assert!(!stage.has(".overview, .record, .recent"));
}

#[wasm_bindgen_test]
async fn a_newcomer_is_invited_and_a_game_gets_its_card_once_it_is_begun() {
    let stage = with_results(Vec::new()).await;
    assert!(stage.has(".welcome") && !stage.has(".overview"));
    assert_eq!(stage.all(".first-steps a[href*='#/course/']").len(), GameId::ALL.len());
    stage.app.syllabus(Course::Game(GameId::ALL[0])).finish(0);
    settle().await;
    assert_eq!(stage.texts(".overview h2, .lessons-done"), ["Tic-tac-toe", "1 of 3 lessons"]);
    assert_eq!(
        (stage.has(".welcome"), stage.all(".first-steps li").len()),
        (false, GameId::ALL.len() - 1)
    );
}

#[wasm_bindgen_test]
async fn results_that_are_imported_without_a_profile_set_the_rung() {
    let elsewhere = Stage::mount(|| ()).await;
    let posting = Posting::Add(Box::new(Entry::new(1, 1, false, win())));
    elsewhere.app.load_results().update(|results| results.post(&posting));
    let backup = elsewhere.app.saved_data.export(&all_parts()).to_json();
    let stage = with_results(Vec::new()).await;
    offer(&stage, backup).await;
    stage.press("Confirm import").await;
    let rung = stage.app.profile.read_untracked().rung(GameId::of(win().variant()));
    assert_eq!(rung, Controller::CLEVER);
}

#[wasm_bindgen_test]
async fn ideas_missed_in_games_travel_in_a_backup_and_are_erased_with_the_statistics() {
    let elsewhere = Stage::mount(|| ()).await;
    elsewhere.app.note_missed_ideas(&win(), &[(1, Idea::Block), (3, Idea::Block)]);
    let backup = elsewhere.app.saved_data.export(&all_parts()).to_json();
    let stage = with_results(Vec::new()).await;
    offer(&stage, backup).await;
    assert_eq!(
        stage.text(".import-preview li"),
        "Ideas missed in games: adds the file’s (2 moves)."
    );
    stage.press("Confirm import").await;
    assert_eq!(stage.text(".missed-ideas li").trim_end(), "2× Block the line");
    assert!(stage.attribute(".missed-ideas a", "href").ends_with("#/course/tic-tac-toe/block"));
    stage.press("Erase statistics").await;
    stage.press("Yes, erase").await;
    assert!(!stage.has(".missed-ideas"));
}

#[wasm_bindgen_test]
async fn ten_recent_games_are_listed_and_the_rest_on_request() {
    let stage = with_results(vec![win(); 12]).await;
    assert_eq!(stage.all(".recent a[href*='#/review/']").len(), 10);
    stage.press("Show all").await;
    assert_eq!(stage.all(".recent a[href*='#/review/']").len(), 12);
}

#[wasm_bindgen_test]
async fn the_histogram_spans_only_the_bins_in_use() {
    let mut wins_by_shots = vec![0; 101];
    (wins_by_shots[40], wins_by_shots[46], wins_by_shots[50]) = (1, 1, 1);
    let stage = Stage::mount(|| view! { <Histogram wins_by_shots /> }).await;
    assert_eq!(stage.texts("li"), ["36–40 shots1 win", "41–45 shots", "46–50 shots2 wins"]);
}

#[wasm_bindgen_test]
async fn each_fleet_has_its_own_figures_and_the_trend_names_the_latest() {
    let sunk = |(seed, rules): (u64, Rules)| {
        let fleet = Fleet::random_under(seed, rules).unwrap();
        let mut game = hunt(fleet, Controller::Person);
        for cell in fleet.ships().iter().copied().flat_map(Ship::cells) {
            game.record.play(cell).unwrap();
        }
        game
    };
    let rules = [Rules::STANDARD, Rules::RUSSIAN, Rules::RUSSIAN, Rules::RUSSIAN];
    let stage = with_results((1..).zip(rules).map(sunk).collect()).await;
    assert_eq!(
        stage.texts(".record figcaption"),
        [
            "Shots in your last 3 wins: lower is better (ten ships of 4 to 1)",
            "Shots to win",
            "Shots to win (ten ships of 4 to 1)"
        ]
    );
    assert_eq!(stage.texts(".histogram li"), ["16–20 shots1 win", "16–20 shots3 wins"]);
    let mut accuracies = stage.texts(".tile");
    accuracies.retain(|tile| tile.starts_with("Accuracy"));
    assert_eq!(
        accuracies,
        ["Accuracy 100% of shots hit", "Accuracy 100% of shots hit, ten ships of 4 to 1"]
    );
}

#[wasm_bindgen_test]
async fn an_import_asks_which_of_two_games_to_keep_and_keeps_this_one_unless_told() {
    let backup = backup_of_a_game().await;
    let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
    store.change(Setting::Alternates(true));
    play(store, "C3 B2").await;
    offer(&stage, &backup).await;
    let game = "Human against Human, a game in progress after 2 moves, score 0–0, move 1 was";
    assert_eq!(
        stage.texts(".import-preview label"),
        [format!("Keep this browser’s: {game} C3"), format!("Take the file’s: {game} A1")]
    );
    stage.press("Confirm import").await;
    assert_eq!(moves(store), cells("C3 B2"));

    stage.app.announcer.clear_message();
    settle().await;
    offer(&stage, &backup).await;
    stage.click(".import-preview label:last-child input").await;
    stage.press("Confirm import").await;
    assert_eq!((moves(store), stage.spoken()), (cells("A1 B2"), "Imported.".into()));
}

#[wasm_bindgen_test]
async fn the_preview_follows_a_move_that_is_made_meanwhile() {
    let backup = backup_of_a_game().await;
    let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
    offer(&stage, &backup).await;
    assert!(stage.text(".import-preview li").starts_with("Tic-tac-toe: adds the file’s"));
    play(store, "C3").await;
    assert_eq!(stage.text(".import-preview legend"), "Tic-tac-toe: which should stay?");
    stage.press("Confirm import").await;
    assert_eq!(moves(store), cells("C3"));
}

#[wasm_bindgen_test]
async fn the_next_game_after_an_import_is_not_the_other_devices() {
    let (elsewhere, other_store) = Stage::with_game(|_| ()).await;
    play(other_store, "A1 A2 B1 B2 C1").await;
    other_store.new_game();
    let backup = elsewhere.app.saved_data.export(&all_parts()).to_json();
    let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
    // Both stages start from one seed.
    stage.app.fresh_id();
    offer(&stage, backup).await;
    stage.press("Confirm import").await;
    assert_eq!(store.table_untracked().score(Seat::First), 1);
    assert_ne!(store.table_untracked().id(), other_store.table_untracked().id());
}

#[wasm_bindgen_test]
async fn the_preview_says_that_the_language_will_change() {
    let elsewhere = Stage::mount(|| ()).await;
    elsewhere.app.profile.update(|profile| profile.language = Some("de".to_owned()));
    let stage = Stage::mount(|| view! { <BackupPanel /> }).await;
    offer(&stage, elsewhere.app.saved_data.export(&all_parts()).to_json()).await;
    assert!(stage.text(".import-preview li:last-child").starts_with("The language will change"));
}

#[wasm_bindgen_test]
async fn an_import_that_only_partly_fits_changes_nothing() {
    let (elsewhere, other_store) = Stage::with_game(|_| ()).await;
    play(other_store, "A1 A2 B1 B2 C1").await;
    let backup = elsewhere.app.saved_data.export(&all_parts());
    let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
    play(store, "A1").await;
    let before = stage.app.saved_data.export(&all_parts());
    stage.storage.room.set(Some(backup.part("tic-tac-toe").unwrap().len() + 1));
    offer(&stage, backup.to_json()).await;
    stage.press("Confirm import").await;
    assert!(stage.text("[data-notice]").contains("nothing was imported"));
    assert_eq!((moves(store), stage.storage.keys()), (cells("A1"), vec!["tic-tac-toe".to_owned()]));
    assert_eq!(stage.app.saved_data.export(&all_parts()), before);
}

#[wasm_bindgen_test]
async fn two_people_keep_the_names_that_they_had_typed() {
    let (stage, store) = Stage::with_game(|_| view! { <ProgressPage /> }).await;
    stage.app.profile.update(|profile| profile.set_name(Seat::First, "Ann"));
    play(store, "A1 A2 B1 B2 C1").await;
    stage.app.profile.update(|profile| profile.set_name(Seat::First, "Cy"));
    settle().await;
    assert_eq!(stage.texts(".result-bars h3, .counts span"), ["Ann and Player 2", "1 to Ann"]);
    assert_eq!(stage.text(".recent p:first-child"), "Tic-tac-toe: Ann won");
}

#[wasm_bindgen_test]
async fn a_resignation_sets_no_record_and_no_line_denies_the_win() {
    let mut game = tic_tac_toe(AGAINST_CLEVER, "");
    (game.players[Seat::Second], game.resigned) = (Controller::Remote, Some(Seat::Second));
    let stage = with_results(vec![game]).await;
    assert_eq!(stage.texts(".counts span, .tile, .ladder"), ["Next: beat Easy", "1 won"]);
}

/// Never edit the fixture: it is what a release wrote.
#[wasm_bindgen_test]
fn a_backup_of_version_3_opens_whole() {
    let text = include_str!("../../../crates/table/tests/fixtures/v3/backup.json");
    let backup = Backup::read(text, &all_parts()).unwrap();
    // It carries one piece that had been set aside before.
    assert_eq!((backup.parts.len(), backup.set_aside.len()), (17, 1));
}

#[wasm_bindgen_test]
async fn a_file_that_is_no_backup_is_refused_with_the_reason() {
    let stage = Stage::mount(|| view! { <BackupPanel /> }).await;
    offer(&stage, "[1, 2]").await;
    let reason = "This file is JSON, but not a Quadrille backup. Nothing was changed.";
    assert_eq!(stage.text("[data-notice]"), reason);
}

#[wasm_bindgen_test]
async fn set_aside_data_is_offered_until_it_is_deleted() {
    let storage = MemoryStorage::holding("settings", "{oops");
    let stage = Stage::mount_on(storage, || view! { <SetAsidePanel /> }).await;
    stage.press("Delete set-aside data").await;
    stage.press("Yes, delete").await;
    assert!(stage.app.saved_data.set_aside().is_empty() && !stage.has("button"));
}

#[wasm_bindgen_test]
async fn a_file_reads_the_same_in_utf_8_and_in_any_encoding_with_a_mark() {
    let backup = backup_of_a_game().await;
    let marked = format!("\u{feff}{backup}");
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 4] = [
        backup.into(),
        marked.as_bytes().into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ];
    for bytes in files {
        let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
        offer(&stage, bytes).await;
        stage.press("Confirm import").await;
        assert_eq!(moves(store), cells("A1 B2"));
    }
}

#[wasm_bindgen_test]
async fn a_file_past_the_limit_is_refused_unread() {
    let stage = Stage::mount(|| view! { <BackupPanel /> }).await;
    offer(&stage, vec![b' '; Backup::LARGEST + 1]).await;
    assert!(stage.text("[data-notice]").starts_with("This file is over 5 MB"));
}
