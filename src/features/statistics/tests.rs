use leptos::prelude::*;
use quadrille_table::{Backup, Entry, Posting, Transcript};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{DataTransfer, Event, File, HtmlInputElement};

use super::backup_panel::all_parts;
use super::histogram::Histogram;
use super::{BackupPanel, SetAsidePanel, StatisticsPage};
use crate::stage::{AGAINST_CLEVER, MemoryStorage, Stage, cells, moves, play, settle, tic_tac_toe};

async fn with_results(games: Vec<Transcript>) -> Stage {
    let stage = Stage::mount(|| view! { <StatisticsPage /> }).await;
    for (game, id) in games.into_iter().zip(1..) {
        stage.app.post(&Posting::Add(Box::new(Entry { id, at: id, assisted: false, game })));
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
    assert_eq!(stage.texts(".result-bars h3, .counts span"), ["Clever (Full)", "2 won", "1 lost"]);
    assert_eq!(stage.texts(".tile"), ["Quickest win 3 moves", "Best streak 2 now at 0"]);
    assert_eq!(stage.text(".ladder"), "Best win: Full");
    assert_eq!(stage.attribute(".trend svg", "aria-label"), "A line that goes from 0 to 1");
    stage.press("Erase statistics").await;
    stage.press("Yes, erase").await;
    assert!(!stage.has(".record, .recent"));
}

#[wasm_bindgen_test]
async fn ten_recent_games_are_listed_and_the_rest_on_request() {
    let stage = with_results(vec![win(); 12]).await;
    assert_eq!(stage.all(".recent a[href^='#/review/']").len(), 10);
    stage.press("Show all").await;
    assert_eq!(stage.all(".recent a[href^='#/review/']").len(), 12);
}

#[wasm_bindgen_test]
async fn the_histogram_spans_only_the_bins_in_use() {
    let mut wins_by_shots = vec![0; 101];
    (wins_by_shots[40], wins_by_shots[46], wins_by_shots[50]) = (1, 1, 1);
    let stage = Stage::mount(|| view! { <Histogram wins_by_shots /> }).await;
    assert_eq!(stage.texts("li"), ["36–40 shots1 win", "41–45 shots", "46–50 shots2 wins"]);
}

#[wasm_bindgen_test]
async fn an_import_says_what_it_will_replace_and_waits() {
    let backup = backup_of_a_game().await;
    let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
    play(store, "C3").await;
    offer(&stage, &backup).await;
    assert_eq!(
        stage.texts(".import-preview li"),
        ["Tic-tac-toe: replaces what is here (a game in progress after 1 move, score 0–0) \
          with the file’s (a game in progress after 2 moves, score 0–0)."]
    );
    assert_eq!(moves(store).len(), 1);
    stage.press("Confirm import").await;
    assert_eq!((moves(store).len(), stage.spoken()), (2, "Imported.".into()));
}

#[wasm_bindgen_test]
async fn an_import_into_full_storage_says_that_it_will_not_last() {
    let backup = backup_of_a_game().await;
    let stage = Stage::mount(|| view! { <BackupPanel /> }).await;
    stage.storage.is_full.set(true);
    offer(&stage, &backup).await;
    stage.press("Confirm import").await;
    assert!(stage.text("[data-notice]").contains("the import lasts only until you leave"));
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
async fn a_file_reads_the_same_in_any_encoding_with_or_without_a_mark() {
    let backup = backup_of_a_game().await;
    for text in [format!("\u{feff}{backup}"), backup] {
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.as_bytes().to_vec(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
        {
            let (stage, store) = Stage::with_game(|_| view! { <BackupPanel /> }).await;
            offer(&stage, bytes).await;
            stage.press("Confirm import").await;
            assert_eq!(moves(store), cells("A1 B2"));
        }
    }
}

#[wasm_bindgen_test]
async fn a_file_past_the_limit_is_refused_unread() {
    let stage = Stage::mount(|| view! { <BackupPanel /> }).await;
    offer(&stage, vec![b' '; Backup::LARGEST + 1]).await;
    assert!(stage.text("[data-notice]").starts_with("This file is over 5 MB"));
}
