//! Games of Battleship.

use std::fmt::Debug;

use quadrille_engine::battleship::{self, Fleet, Turns};
use quadrille_engine::{Cell, GameId, Seat, Variant};
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{Entry, Posting, Setting, Table};

pub(crate) fn page(slug: &str) -> GameId {
    GameId::from_slug(slug).unwrap()
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn play(table: &mut Table, moves: &str) {
    moves.split_whitespace().for_each(|name| table.play(&[cell(name)]).unwrap());
}

/// A person against Clever, with both fleets placed and no shot fired.
pub(crate) fn battle(id: u64, rules: battleship::Rules) -> Table {
    let mut table = Table::new(page("battleship"), id);
    table.change(Setting::Variant(Variant::Battleship(rules)), id);
    table.arrange(Fleet::random_under(1, rules).unwrap().into());
    table.hide(Seat::Second, Fleet::random_under(2, rules).unwrap().into());
    table
}

pub(crate) fn cells_of(fleet: Fleet) -> Vec<Cell> {
    fleet.ships().iter().flat_map(|ship| ship.cells()).collect()
}

/// The person never misses, and the computer fires in reading order.
pub(crate) fn won_battle(id: u64, touching: bool) -> Table {
    let mut table = battle(
        id,
        battleship::Rules { touching, turns: Turns::OneShot, ..battleship::Rules::STANDARD },
    );
    for (aimed, reply) in
        cells_of(Fleet::random(2, touching)).into_iter().zip(battleship::GRID.cells())
    {
        table.play(&[aimed]).unwrap();
        if table.outcome().is_none() {
            table.play(&[reply]).unwrap();
        }
    }
    table
}

pub(crate) fn finishing(id: u64, touching: bool) -> Posting {
    let before = battle(
        id,
        battleship::Rules { touching, turns: Turns::OneShot, ..battleship::Rules::STANDARD },
    );
    Posting::between(&before, &won_battle(id, touching), 0).remove(0)
}

/// The computer gives up after one shot.
pub(crate) fn resigning(id: u64, at: u64) -> Posting {
    let mut table = battle(id, battleship::Rules::STANDARD);
    play(&mut table, "A1");
    let mut game = table.transcript().unwrap();
    game.resigned = Some(Seat::Second);
    Posting::Add(Box::new(Entry::new(id, at, false, game)))
}

#[track_caller]
pub(crate) fn assert_survives<T: Stored + PartialEq + Debug>(name: &str, value: &T) {
    assert_eq!(format::read(name, &format::write(value)), Reading::Whole(value.clone()));
}
