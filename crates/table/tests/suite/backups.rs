use proptest::prelude::*;
use quadrille_table::{Backup, BadBackup, Player, Settings, format};

use crate::support::*;

const NEWER: &str = r#"{"version":9,"data":"☃"}"#;

fn backup() -> Backup {
    let mut backup = Backup::default();
    backup.add("tic-tac-toe", &format::write(&classic(Player::Clever, "A1 B2")));
    backup.add("battleship", &format::write(&won_battle(1, true)));
    backup.add("settings", &format::write(&Settings::default()));
    backup.add("results", NEWER);
    backup
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let text = backup().to_json();
    let sorted_and_indented = format!("{:#}", text.parse::<serde_json::Value>().unwrap());
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 7] = [
        text.clone().into(),
        sorted_and_indented.replace('\n', "\r\n").into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in files {
        assert_eq!(Backup::read(&file), Ok(backup()));
    }
}

#[test]
fn what_cannot_be_read_is_carried_untouched() {
    let backup = backup();
    assert_eq!((backup.parts.len(), backup.set_aside[0].text.as_str()), (3, NEWER));
}

#[test]
fn a_game_saved_under_another_games_name_is_set_aside() {
    let mut backup = Backup::default();
    backup.add("gomoku", &format::write(&won_battle(1, true)));
    assert_eq!((backup.parts.len(), backup.set_aside.len()), (0, 1));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = backup().to_json();
    let refusal = |text: &str| Backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(&" ".repeat(Backup::LARGEST + 1)), BadBackup::TooLarge);
    assert_eq!(refusal(&"[".repeat(1_000_000)), BadBackup::TooDeep);
    assert_eq!(refusal(&format!(r#"["\"{}"]"#, "[".repeat(99))), BadBackup::NotABackup);
    assert_eq!(refusal("\u{feff}\r\n"), BadBackup::Empty);
    assert_eq!(refusal(&text[..200]), BadBackup::CutOff);
    assert_eq!(refusal("{\n  oops"), BadBackup::NotJson { line: 2, column: 3 });
    assert_eq!(refusal(&text.replacen("\"version\": 1", "\"version\": 2", 1)), BadBackup::Newer);
}

#[test]
fn the_preview_names_only_what_would_change() {
    let mut present = backup();
    assert!(backup().changes_to(&present).is_empty());
    present.parts[0].1 = format::write(&classic(Player::Human, FIRST_WINS));
    present.parts.pop();
    assert_eq!(
        backup().changes_to(&present),
        [
            "Tic-tac-toe: replaces what is here (a finished game, score 1–0) with the file’s \
             (a game in progress after 2 moves, score 0–0).",
            "Settings: adds the file’s (system theme, sound on).",
        ]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_with_a_changed_byte_is_refused_or_exports_again(at in any::<prop::sample::Index>(), byte in any::<u8>()) {
        let mut file = backup().to_json().into_bytes();
        *at.get_mut(&mut file) = byte;
        if let Ok(read) = Backup::read(&file) {
            prop_assert_eq!(Backup::read(read.to_json().as_bytes()), Ok(read));
        }
    }
}
