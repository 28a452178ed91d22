//! Shots, and whose turn it is to fire.

use proptest::prelude::*;
use proptest::sample::select;
use quadrille_engine::battleship::{
    Battleship, Draft, Fleet, GRID, Hunt, Report, Rules, Setup, Ship, ShipKind, ShotResult, Turns,
};
use quadrille_engine::{BySeat, Cell, Game, Outcome, Refusal, Seat};

use crate::{PACKED, after, cell, cells, draft, seeded};

fn start(rules: Rules, drafts: [Draft; 2]) -> Battleship {
    Battleship::start(&Setup::new(rules, &BySeat(drafts)).unwrap())
}

fn battle(turns: Turns, shots: &str) -> Battleship {
    after(start(Rules { touching: true, turns, ..Rules::STANDARD }, [draft(PACKED); 2]), shots)
}

fn hunt(shots: &str) -> Hunt {
    after(Hunt::start(&draft(PACKED).finish(true).unwrap()), shots)
}

/// Three ships of one cell, side by side in the last cells of the grid.
fn three_boats(turns: Turns) -> Battleship {
    let mut boats = Draft::default();
    for cell in cells("H10 I10 J10") {
        boats.add(Ship::from_cells(ShipKind::PatrolBoat, &[cell]).unwrap(), true).unwrap();
    }
    start(Rules { touching: true, turns, ships: "1 1 1".parse().unwrap() }, [boats; 2])
}

/// The shots that have been fired at one fleet, and what the rules say must follow.
struct Model {
    fleet: Fleet,
    reports: Vec<Report>,
}

impl Model {
    fn is_tried(&self, cell: Cell) -> bool {
        self.reports.iter().any(|report| report.cell == cell)
    }

    fn afloat(&self) -> usize {
        self.fleet
            .ships()
            .iter()
            .filter(|ship| !ship.cells().all(|cell| self.is_tried(cell)))
            .count()
    }

    fn is_hit_by(&mut self, cell: Cell) -> bool {
        let (afloat, ship) = (self.afloat(), self.fleet.ship_at(cell));
        self.reports.push(Report { cell, result: ShotResult::Miss });
        if let Some(ship) = ship {
            let sunk = ShotResult::Sunk { kind: ship.kind, outline: Some(ship) };
            let result = if self.afloat() < afloat { sunk } else { ShotResult::Hit };
            self.reports.last_mut().unwrap().result = result;
        }
        ship.is_some()
    }
}

#[test]
fn firing_at_one_cell_again_and_again_sinks_nothing_and_costs_no_turn() {
    let mut game = battle(Turns::OneShot, "A5 J10");
    for _ in 0..5 {
        assert_eq!(game.play(cell("A5")), Err(Refusal::AlreadyFired(cell("A5"))));
    }
    assert_eq!(game.turn(), Some(Seat::First));
    assert!(!game.view(Seat::First)[Seat::Second].is_sunk(ShipKind::Destroyer));
}

#[test]
fn sinking_one_of_two_touching_ships_leaves_the_other_hit_and_afloat() {
    let chart = hunt("A4 A5 B4 B5").view(Seat::First);
    assert_eq!(ShipKind::ALL.map(|kind| chart.is_sunk(kind)), [false, false, false, false, true]);
    assert_eq!(chart.ships, [draft(PACKED).ship(ShipKind::Destroyer).unwrap()]);
    assert_eq!(chart.report_at(cell("B4")).unwrap().result, ShotResult::Hit);
}

#[test]
fn of_several_ships_of_a_kind_only_the_one_that_was_hit_has_sunk() {
    let view = after(three_boats(Turns::OneShot), "I10").view(Seat::Second);
    let chart = &view[Seat::Second];
    let sunk: Vec<bool> = chart.ships.iter().map(|&ship| chart.has_sunk(ship)).collect();
    assert_eq!(sunk, [false, true, false]);
}

#[test]
fn each_side_lists_its_ships_with_their_cells_and_the_attacks_with_their_results() {
    let view = battle(Turns::OneShot, "J1 A5 A1 B5").view(Seat::First);
    let ships: Vec<Vec<Cell>> =
        view[Seat::First].ships.iter().map(|ship| ship.cells().collect()).collect();
    assert_eq!(ships, PACKED.split(',').map(cells).collect::<Vec<_>>());
    let attacks = |seat| -> Vec<_> {
        view[seat].reports.iter().map(|shot| (shot.cell, shot.is_hit(), shot.sunk())).collect()
    };
    let sinking = (cell("B5"), true, Some(ShipKind::Destroyer));
    assert_eq!(attacks(Seat::First), [(cell("A5"), true, None), sinking]);
    assert_eq!(attacks(Seat::Second), [(cell("J1"), false, None), (cell("A1"), true, None)]);
    assert_eq!(view[Seat::Second].report_at(cell("A5")), None);
}

#[test]
fn a_report_can_name_a_sunk_ship_without_showing_it() {
    let reports = hunt("J1 A5 B5").view(Seat::First).reports;
    let bare: Vec<_> = reports.iter().map(|report| report.without_outline()).collect();
    assert_eq!(bare[..2], reports[..2]);
    assert_eq!(bare[2].result, ShotResult::Sunk { kind: ShipKind::Destroyer, outline: None });
}

#[test]
fn a_hunt_ends_with_the_last_cell_of_the_last_ship() {
    let all_but_one = PACKED.replace(',', "").replace("B5", "");
    assert_eq!(hunt(&all_but_one).outcome(), None);
    assert_eq!(after(hunt(&all_but_one), "B5").outcome(), Some(Outcome::Won(Seat::First)));
}

#[test]
fn a_hit_earns_another_shot_only_under_that_rule() {
    assert_eq!(battle(Turns::OneShot, "A5").turn(), Some(Seat::Second));
    assert_eq!(battle(Turns::HitAgain, "A5 B5").turn(), Some(Seat::First));
    assert_eq!(battle(Turns::HitAgain, "A5 B5 C5").turn(), Some(Seat::Second));
}

#[test]
fn a_salvo_shrinks_as_the_shooters_ships_sink() {
    let game = battle(Turns::Salvo, "A5 B5 J1 J2 J3");
    assert_eq!((game.turn(), game.shots_to_aim()), (Some(Seat::Second), 4));
    assert_eq!(after(game, "J1 J2 J3 J4").shots_to_aim(), 5);
}

#[test]
fn a_salvo_has_no_more_shots_than_there_are_untried_cells() {
    let mut game = three_boats(Turns::Salvo);
    // The first seat's 33rd salvo sinks two boats, so the reply is a single shot, which misses.
    for _ in 0..33 * 3 + 32 * 3 + 1 {
        game.play(game.legal_moves()[0]).unwrap();
    }
    assert_eq!((game.turn(), game.legal_moves()), (Some(Seat::First), cells("J10")));
    assert_eq!(game.shots_to_aim(), 1);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn shots_turns_and_the_winner_follow_the_house_rules(
        touching: bool,
        turns in select(&[Turns::OneShot, Turns::HitAgain, Turns::Salvo]),
        seeds: [u64; 2],
        aims in prop::array::uniform2(Just(GRID.cells().collect::<Vec<_>>()).prop_shuffle()),
    ) {
        let fleets = seeds.map(|seed| Fleet::random(seed, touching));
        let mut game = start(Rules { touching, turns, ..Rules::STANDARD }, fleets.map(Draft::from));
        prop_assert_eq!(game.rules(), Rules { touching, turns, ..Rules::STANDARD });
        let mut waters = BySeat(fleets.map(|fleet| Model { fleet, reports: Vec::new() }));
        let (mut aims, mut shooter) = (BySeat(aims), Seat::First);
        'game: loop {
            let target = shooter.other();
            let count = if turns == Turns::Salvo { waters[shooter].afloat().min(aims[shooter].len()) } else { 1 };
            let mut has_hit = false;
            for fired in 0..count {
                let state = (game.turn(), game.fired_this_turn(), game.shots_to_aim());
                prop_assert_eq!(state, (Some(shooter), fired, count - fired));
                let cell = aims[shooter].pop().unwrap();
                game.play(cell).unwrap();
                has_hit = waters[target].is_hit_by(cell);
                prop_assert_eq!(&game.view(shooter)[target].reports, &waters[target].reports);
                if waters[target].afloat() == 0 {
                    break 'game;
                }
                prop_assert_eq!(game.outcome(), None);
            }
            if !(turns == Turns::HitAgain && has_hit) {
                shooter = target;
            }
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won(shooter)));
    }
}
