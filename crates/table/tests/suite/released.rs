//! Reads the fixtures.

use quadrille_engine::Cell;
use quadrille_engine::battleship::Draft;
use quadrille_table::format::{self, Reading, Stored, migration};

pub(crate) const V1: &str = include_str!("../fixtures/v1/backup.json");
pub(crate) const V2: &str = include_str!("../fixtures/v2/backup.json");

pub(crate) const FIRST_FLEET: &str = "B5-B9 F2-F5 A5-A7 H4-J4 D1-E1";
pub(crate) const FRIENDS_FLEET: &str = "D1-H1 D8-G8 A9-C9 I8-I10 F4-F5";

/// A part as storage held it, not as today's import would write it again.
pub(crate) fn saved<T: Stored>(backup: &str, name: &str) -> T {
    let file: serde_json::Value = backup.parse().unwrap();
    let text = migration::current_text(name, |key| file["saved"].get(key).map(ToString::to_string));
    let Reading::Whole(value) = format::read(name, &text.unwrap()) else {
        panic!("{name} no longer opens whole")
    };
    value
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Each ship's first and last cell, longest ship first.
pub(crate) fn ends(fleet: impl Into<Draft>) -> String {
    let ships = fleet.into().ships();
    let ends = ships.map(|ship| format!("{}-{}", ship.origin, ship.cells().last().unwrap()));
    ends.collect::<Vec<_>>().join(" ")
}
