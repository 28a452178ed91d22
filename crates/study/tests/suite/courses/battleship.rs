//! Battleship's lessons against the engine's exact odds.

use std::collections::BTreeSet;

use quadrille_engine::Cell;
use quadrille_engine::battleship::{Chart, GRID, Heading, Ship, ShipKind};
use quadrille_engine::protocol::{Answer, Mark, answer};
use quadrille_study::courses::battleship::{Chase, SeaGoal, SeaLesson, SeaTask, is_good};

/// No task may drag on for longer, however the good shots are chosen.
const MOST_SHOTS: usize = 7;

fn odds(sea: &Chase) -> Vec<Mark> {
    let Ok(Answer::Advice(advice)) = answer(&sea.question(), &|| 0.0) else { panic!("no odds") };
    advice.marks
}

fn lesson(slug: &str) -> SeaLesson {
    SeaLesson::all().into_iter().find(|lesson| lesson.slug == slug).unwrap()
}

fn right_choices(lesson: &SeaLesson, goal: SeaGoal, sea: &Chase) -> BTreeSet<Cell> {
    let choices = goal.choices(sea, &odds(sea));
    let good = choices.iter().filter(|&&choice| is_good(choice, choices[0], lesson.good_from));
    good.map(|choice| choice.cell).collect()
}

/// Checks the right shots of every position that right shots lead to, in each of a lesson's tasks.
fn in_every_position(slug: &str, holds: impl Fn(&Chart, &BTreeSet<Cell>) -> bool) {
    let (lesson, mut faults) = (lesson(slug), Vec::new());
    for (SeaTask { goal, sea }, number) in lesson.tasks.iter().zip(1..) {
        let (mut open, mut seen) = (vec![(sea.clone(), BTreeSet::new())], BTreeSet::new());
        while let Some((sea, fired)) = open.pop() {
            let right = right_choices(&lesson, *goal, &sea);
            if fired.len() == MOST_SHOTS || !holds(&sea.chart(false), &right) {
                faults.push(format!("task {number}, after {}: {}", names(&fired), names(&right)));
                break;
            }
            for cell in right {
                let next = sea.after(cell).unwrap();
                let fired = &fired | &BTreeSet::from([cell]);
                if !goal.is_met(&next) && seen.insert(fired.clone()) {
                    open.push((next, fired));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0], "{slug}");
}

fn names(cells: &BTreeSet<Cell>) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter_map(move |step| GRID.step(cell, step))
}

fn is_beside_a_wound(chart: &Chart, cell: Cell) -> bool {
    neighbours(cell).any(|it| {
        let is_wreck = chart.ships.iter().any(|ship| ship.covers(it));
        chart.report_at(it).is_some_and(|report| report.is_hit()) && !is_wreck
    })
}

fn afloat(chart: &Chart) -> impl Iterator<Item = ShipKind> {
    ShipKind::ALL.into_iter().filter(|&kind| !chart.is_sunk(kind))
}

/// In how many ways the ships afloat can lie over a cell, each counted as if it were alone.
fn ways_over(chart: &Chart, cell: Cell) -> usize {
    let places = |kind| {
        let both = move |origin| {
            [Heading::Across, Heading::Down].map(|heading| Ship { kind, origin, heading })
        };
        GRID.cells().flat_map(both)
    };
    let fits =
        |ship: &Ship| ship.is_on_grid() && ship.cells().all(|it| chart.report_at(it).is_none());
    afloat(chart).flat_map(places).filter(|ship| ship.covers(cell)).filter(fits).count()
}

#[test]
fn every_lesson_sets_three_to_five_positions_and_frames_only_good_shots() {
    for lesson in SeaLesson::all() {
        assert!((3..=5).contains(&lesson.tasks.len()), "{}", lesson.slug);
        assert!(!lesson.steps.is_empty(), "{}", lesson.slug);
        for (index, step) in lesson.steps.iter().enumerate() {
            let sea = lesson.sea_at(index).expect("its shots can be fired");
            assert!(sea.0.outcome().is_none(), "{}", lesson.slug);
            if !step.framed.is_empty() {
                let right = right_choices(&lesson, SeaGoal::Aim, &sea);
                let is_good = step.framed.iter().all(|cell| right.contains(cell));
                assert!(is_good, "{}, step {}: {}", lesson.slug, index + 1, names(&right));
            }
        }
    }
}

#[test]
fn the_middle_is_hit_over_twice_as_often_as_a_corner_and_a_good_first_shot_is_off_the_edge() {
    let empty = odds(&lesson("first-shots").sea);
    let chance = |name: &str| empty[GRID.index(name.parse().unwrap())].per_mille;
    assert!(chance("E5") > 2 * chance("A1"));
    in_every_position("first-shots", |chart, right| {
        let is_searching = chart.reports.iter().all(|report| !report.is_hit());
        let is_inside = |&cell: &Cell| neighbours(cell).count() == 4;
        if is_searching {
            right.len() >= 12 && right.iter().all(is_inside)
        } else {
            right.iter().all(|&cell| is_beside_a_wound(chart, cell))
        }
    });
}

#[test]
fn a_wounded_ship_is_finished_by_shots_beside_its_hits() {
    for slug in ["finishing", "touching"] {
        in_every_position(slug, |chart, right| {
            right.iter().all(|&cell| is_beside_a_wound(chart, cell))
        });
    }
}

#[test]
fn in_the_lesson_on_touching_every_sea_has_hits_side_by_side_on_two_ships() {
    let lesson = lesson("touching");
    for sea in lesson.tasks.iter().map(|task| &task.sea).chain([&lesson.sea]) {
        let chart = sea.chart(true);
        let struck =
            |cell| chart.report_at(cell).and(chart.ships.iter().find(|it| it.covers(cell)));
        let differ = |one, other| struck(one).zip(struck(other)).is_some_and(|(a, b)| a != b);
        assert!(GRID.cells().any(|cell| neighbours(cell).any(|other| differ(cell, other))));
    }
}

#[test]
fn in_the_lesson_on_gaps_a_shot_is_right_wherever_a_ship_fits() {
    in_every_position("gaps", |chart, right| {
        GRID.cells().all(|cell| right.contains(&cell) == (ways_over(chart, cell) > 0))
    });
}

#[test]
fn the_likeliest_cell_is_the_one_that_ships_can_cover_in_the_most_ways() {
    in_every_position("likeliest", |chart, right| {
        let most = GRID.cells().map(|cell| ways_over(chart, cell)).max().unwrap();
        GRID.cells().all(|cell| right.contains(&cell) == (ways_over(chart, cell) == most))
    });
}

#[test]
fn on_a_chessboard_the_right_shots_are_the_gaps_in_the_pattern() {
    in_every_position("chessboard", |chart, right| {
        let shortest = afloat(chart).map(ShipKind::size).min().unwrap();
        let stripe = |cell: Cell| (cell.row() + cell.column()) % shortest;
        let pattern = stripe(chart.reports[0].cell);
        let is_gap = |cell| stripe(cell) == pattern && chart.report_at(cell).is_none();
        GRID.cells().all(|cell| right.contains(&cell) == is_gap(cell))
    });
}

#[test]
fn the_safest_ship_lies_along_the_edge_and_the_riskiest_in_the_middle_or_by_a_hit() {
    let lesson = lesson("hiding");
    for (SeaTask { goal, sea }, number) in lesson.tasks.iter().zip(1..) {
        let right = right_choices(&lesson, *goal, sea);
        assert_eq!(right.len(), 1, "task {number}: {}", names(&right));
        let is_chosen = |ship: &Ship| ship.cells().any(|cell| right.contains(&cell));
        let ship = sea.unharmed_ships().into_iter().find(is_chosen).unwrap();
        let is_on_edge = ship.cells().all(|cell| neighbours(cell).count() < 4);
        assert_eq!(is_on_edge, *goal == SeaGoal::Safest, "task {number}");
        let chart = sea.chart(false);
        let is_by_hit = ship.cells().any(|cell| is_beside_a_wound(&chart, cell));
        assert_eq!(is_by_hit, !chart.reports.is_empty(), "task {number}");
    }
}

#[test]
fn a_picture_with_a_mistake_is_refused_with_the_reason() {
    let fault = |picture: String| Chase::try_from(picture).unwrap_err();
    assert!(fault(".".repeat(99)).contains("ten rows of ten"));
    assert!(fault(format!("{:.<100}", "aaaa.a")).contains("Carrier must be 5"));
    assert!(fault(format!("{:.<100}", "AAAAABBBB.CCCSSSDD")).contains("every ship is sunk"));
}
