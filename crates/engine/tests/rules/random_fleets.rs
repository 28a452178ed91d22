//! `Fleet::random`, on which the daily fleets depend.

use std::collections::HashSet;

use quadrille_engine::Variant;
use quadrille_engine::battleship::{Draft, Fleet, GRID, Heading, Rules, Ship, ShipKind};
use quadrille_engine::protocol::{self, Answer, Ask, Question};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::draft;

/// The mean square, over the cells, of how many standard errors lie between how often the fleets
/// cover a cell and how often all layouts do. For uniform fleets it is near 1.
fn misfit(touching: bool, draw: fn(u64, bool) -> Fleet) -> f64 {
    let fleets = if touching { 150_000 } else { 15_000 };
    let question =
        Question::new(Ask::Odds, Variant::Battleship(Rules { touching, ..Rules::STANDARD }));
    let Ok(Answer::Odds(odds)) = protocol::answer(&question, &|| 0.0) else { panic!("no odds") };
    let mut covered = [0.0; 100];
    for seed in 0..fleets {
        let cells = Draft::from(draw(seed, touching)).ships().flat_map(Ship::cells);
        cells.for_each(|cell| covered[GRID.index(cell)] += 1.0);
    }
    let squared_errors = covered.iter().zip(&odds.cells).map(|(seen, &layouts)| {
        let chance = layouts as f64 / odds.layouts as f64;
        let expected = chance * fleets as f64;
        (seen - expected).powi(2) / (expected * (1.0 - chance))
    });
    squared_errors.sum::<f64>() / 100.0
}

/// The usual mistake: on a clash, only the latest ship is drawn again.
fn ship_by_ship(seed: u64, touching: bool) -> Fleet {
    let (mut chance, mut draft) = (Xoshiro256PlusPlus::seed_from_u64(seed), Draft::default());
    for kind in ShipKind::ALL {
        while draft.ship(kind).is_none() {
            let place = chance.next_u32() as usize % 200;
            let heading = [Heading::Across, Heading::Down][place / 100];
            draft.place(Ship { kind, origin: GRID.cell(place % 100), heading }, touching).ok();
        }
    }
    draft.finish(touching).unwrap()
}

/// Players compare their results on a date's fleet, so these may never change.
#[test]
fn a_seed_gives_the_same_fleet_for_ever() {
    for (seed, touching, ships) in [
        (0, true, "A6 A7 A8 A9 A10, C4 D4 E4 F4, C7 C8 C9, H2 H3 H4, F3 G3"),
        (0, false, "A6 A7 A8 A9 A10, D10 E10 F10 G10, E1 E2 E3, G5 G6 G7, C2 C3"),
        (1, true, "B5 B6 B7 B8 B9, F2 F3 F4 F5, A5 A6 A7, H4 I4 J4, D1 E1"),
        (1, false, "D6 E6 F6 G6 H6, A3 B3 C3 D3, H1 H2 H3, B8 B9 B10, G9 H9"),
        (20_270_131, true, "C9 D9 E9 F9 G9, G8 H8 I8 J8, I5 I6 I7, D4 D5 D6, F6 G6"),
        (20_270_131, false, "A1 B1 C1 D1 E1, I7 I8 I9 I10, G4 G5 G6, E10 F10 G10, I5 J5"),
        (u64::MAX, true, "D2 D3 D4 D5 D6, E6 E7 E8 E9, B5 B6 B7, E3 F3 G3, B1 B2"),
        (u64::MAX, false, "J5 J6 J7 J8 J9, E10 F10 G10 H10, C2 C3 C4, G1 H1 I1, A1 A2"),
    ] {
        assert_eq!(Draft::from(Fleet::random(seed, touching)), draft(ships), "{seed} {touching}");
    }
}

#[test]
fn shuffling_does_not_bring_back_a_layout() {
    let fleets: HashSet<_> = (0..1000).map(|seed| Fleet::random(seed, true)).collect();
    assert_eq!(fleets.len(), 1000);
}

#[test]
fn random_fleets_are_uniform_by_a_measure_that_the_usual_mistake_fails() {
    for touching in [true, false] {
        let [ours, mistaken] = [Fleet::random, ship_by_ship].map(|draw| misfit(touching, draw));
        assert!(ours < 1.8 && mistaken > 10.0, "touching {touching}: {ours} and {mistaken}");
    }
}
