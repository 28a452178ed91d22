//! Any record, typed cells or analysis code is read without a panic, and what is read can be written again.
#![no_main]

use quadrille_fuzz::resealed;
use quadrille_study::analysis::Analysis;
use quadrille_study::analysis::records::{self, Format};
use quadrille_table::Columns;

const GAMES: [&str; 5] = ["gomoku", "renju", "gomoku-swap2", "ultimate", "dots-3-3"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(cells) = Columns::default().read(text) {
        let written: String = cells.iter().map(ToString::to_string).collect();
        assert_eq!(Columns::default().read(&written), Some(cells));
    }
    let current = GAMES[text.len() % GAMES.len()].parse().unwrap();
    let record = records::read(text, current).ok().map(|reading| reading.analysis);
    let read = [record, Analysis::from_code(&resealed(text)).ok()];
    for analysis in read.into_iter().flatten() {
        assert_eq!(Analysis::from_code(&analysis.to_code()).as_ref(), Ok(&analysis));
        for format in Format::ALL.into_iter().filter(|format| format.can_hold(&analysis)) {
            records::read(&format.write(&analysis), analysis.variant()).unwrap();
        }
    }
});
