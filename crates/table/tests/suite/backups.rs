use proptest::prelude::*;
use quadrille_table::format;
use quadrille_table::{Backup, BadBackup, Controller, Part, Settings};

use crate::support::*;

const NEWER: &str = r#"{"version":9,"data":"☃"}"#;

fn export(saved: &[(&str, String)]) -> Backup {
    let texts = saved.iter().map(|(name, text)| (name.to_string(), text.clone()));
    Backup::new(texts.collect(), &Part::general())
}

fn import(file: &[u8]) -> Result<Backup, BadBackup> {
    Backup::read(&String::from_utf8_lossy(file), &Part::general())
}

fn backup() -> Backup {
    export(&[
        ("tic-tac-toe", format::write(&classic(Controller::CLEVER, "A1 B2"))),
        ("battleship", format::write(&won_battle(1, true))),
        ("settings", format::write(&Settings::default())),
        ("results", NEWER.to_owned()),
    ])
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let text = backup().to_json();
    let sorted_and_indented = format!("{:#}", text.parse::<serde_json::Value>().unwrap());
    let marked = format!("\u{feff}{text}");
    for file in [text, sorted_and_indented.replace('\n', "\r\n"), marked] {
        assert_eq!(import(file.as_bytes()), Ok(backup()));
    }
}

#[test]
fn what_cannot_be_read_is_carried_untouched() {
    let backup = backup();
    assert_eq!((backup.parts.len(), backup.set_aside[0].text.as_str()), (3, NEWER));
}

#[test]
fn a_game_saved_under_another_games_name_is_set_aside() {
    let backup = export(&[("gomoku", format::write(&won_battle(1, true)))]);
    assert_eq!((backup.parts.len(), backup.set_aside.len()), (0, 1));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let text = backup().to_json();
    let refusal = |text: &str| import(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(&"[".repeat(1_000_000)), BadBackup::TooDeep);
    assert_eq!(refusal(&format!(r#"["\"{}"]"#, "[".repeat(99))), BadBackup::NotABackup);
    assert_eq!(refusal("\u{feff}\r\n"), BadBackup::Empty);
    assert_eq!(refusal(&text[..200]), BadBackup::CutOff);
    assert_eq!(refusal("{\n  oops"), BadBackup::NotJson { line: 2, column: 3 });
    assert_eq!(refusal(&text.replacen("\"version\": 1", "\"version\": 2", 1)), BadBackup::Newer);
}

#[test]
fn a_picture_is_not_text_however_many_brackets_it_holds() {
    let png = [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01"[..], &[b'['; 99]].concat();
    assert_eq!(import(&png), Err(BadBackup::NotText));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_with_a_changed_byte_is_refused_or_exports_again(at in any::<prop::sample::Index>(), byte in any::<u8>()) {
        let mut file = backup().to_json().into_bytes();
        *at.get_mut(&mut file) = byte;
        if let Ok(read) = import(&file) {
            prop_assert_eq!(import(read.to_json().as_bytes()), Ok(read));
        }
    }
}
