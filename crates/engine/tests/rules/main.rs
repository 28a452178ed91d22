//! The rules of each game. What all games share is in `contract.rs`.

mod club;
mod dots;
mod firing;
mod four_in_a_row;
mod lines;
mod lineups;
mod names;
mod placing;
mod random_fleets;
mod ultimate;

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};
use quadrille_engine::battleship::{Draft, Ship, ShipKind};
use quadrille_engine::{Cell, Game};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn after<G: Game<Move = Cell, Refusal: Debug>>(mut game: G, moves: &str) -> G {
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

/// Each ship's cells, longest ship first, with commas between the ships.
fn draft(ships: &str) -> Draft {
    let mut draft = Draft::default();
    for (kind, names) in ShipKind::ALL.into_iter().zip(ships.split(',')) {
        draft.place(Ship::from_cells(kind, &cells(names)).unwrap(), true).unwrap();
    }
    draft
}

/// The ships lie side by side from the top left corner.
const PACKED: &str = "A1 B1 C1 D1 E1, A2 B2 C2 D2, A3 B3 C3, A4 B4 C4, A5 B5";
