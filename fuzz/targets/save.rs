//! Any saved text is read without a panic, and what is read can be saved again and played on.
#![no_main]

use std::fmt::Debug;

use quadrille_fuzz::resealed;
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{Challenges, Daily, Memory, PaperGame, Results, Settings, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let text = &resealed(text);
    if let Some(table) = read::<Table>(text) {
        play_on(table);
    }
    read::<Results>(text).map(|results| results.tallies());
    read::<Memory>(text).map(|memory| memory.history(true));
    read::<Daily>(text);
    read::<Challenges>(text);
    read::<PaperGame>(text);
    read::<Settings>(text);
});

fn read<T: Stored + Clone + PartialEq + Debug>(text: &str) -> Option<T> {
    format::read(text).value().inspect(assert_survives)
}

fn assert_survives<T: Stored + Clone + PartialEq + Debug>(value: &T) {
    assert_eq!(format::read(&format::write(value)), Reading::Whole(value.clone()));
}

fn play_on(mut table: Table) {
    let first_legal_turn = |table: &mut Table| {
        let legal = table.current().map(|record| record.legal_moves()).unwrap_or_default();
        table.play(&legal[..table.cells_per_turn().min(legal.len())]).ok();
    };
    let new_game = |table: &mut Table| table.new_game(1);
    for command in [Table::redo, Table::undo, first_legal_turn, new_game, Table::take_back] {
        table.task();
        command(&mut table);
    }
    assert_survives(&table);
}
