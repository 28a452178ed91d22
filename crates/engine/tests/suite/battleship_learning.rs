//! What Clever learns from earlier games, and what it says about it.

use quadrille_engine::Cell;
use quadrille_engine::battleship::{Draft, Fleet, GRID, Heading};
use quadrille_engine::protocol::{Answer, Ask, Level, PastGame};

use crate::battleship_support::{ask, belief, hide, history, hunt, mean, mover, question};

fn is_rim(cell: Cell) -> bool {
    [cell.row(), cell.column()].iter().any(|place| place % 9 == 0)
}

fn fleet_where(seed: u64, suits: impl Fn(&Fleet) -> bool) -> Fleet {
    (seed << 20..).map(|seed| Fleet::random(seed, true)).find(suits).unwrap()
}

fn on_the_rim(seed: u64) -> Fleet {
    fleet_where(seed, |fleet| fleet.ships().iter().all(|ship| ship.cells().any(is_rim)))
}

fn apart(seed: u64) -> Fleet {
    Fleet::random(seed, false)
}

fn uniform(seed: u64) -> Fleet {
    Fleet::random(seed, true)
}

fn shots(fleet: &Fleet, seed: u64, history: Vec<PastGame>) -> f64 {
    let mut mover = mover(Level::Clever, seed, true);
    mover.history = history;
    hunt(&mover, fleet, false).len() as f64
}

/// The shots that five earlier fleets of a kind save against a sixth.
fn saving(kind: fn(u64) -> Fleet, games: u64) -> (f64, f64) {
    mean((0..games).map(|game| {
        let (fleet, earlier) = (kind(10 * game), (1..6).map(|back| kind(10 * game + back)));
        shots(&fleet, game, Vec::new()) - shots(&fleet, game, history(earlier))
    }))
}

fn noticed(history: Vec<PastGame>, touching: bool) -> String {
    let mut question = question(Ask::Habits, &[], touching);
    question.history = history;
    let Answer::Habits { noticed } = ask(&question) else { panic!("not habits") };
    noticed
}

#[test]
fn a_habit_saves_shots_and_its_lack_costs_few() {
    for (kind, games) in [(apart as fn(u64) -> Fleet, 150), (on_the_rim, 20)] {
        let (saved, error) = saving(kind, games);
        assert!(saved > 3.0 * error, "{saved} ± {error}");
    }
    let (saved, error) = saving(uniform, 40);
    assert!(saved > -3.0 * error, "{saved} ± {error}");
}

#[test]
fn a_fleet_used_again_and_again_is_sunk_without_a_miss() {
    assert_eq!(shots(&uniform(1), 0, history([uniform(1); 3])), 17.0);
    assert!(shots(&uniform(2), 0, history([1, 2, 3, 1, 2, 3].map(uniform))) < 22.0);
}

#[test]
fn a_broken_habit_costs_a_few_shots_and_is_soon_forgotten() {
    let games = (0..30).map(|seed| shots(&uniform(seed), seed, history([apart(99); 10])));
    let (needed, error) = mean(games);
    assert!(needed < 46.0 + 2.0 * error, "{needed} ± {error}");
    let reformed = (0..10).map(on_the_rim).chain((0..8).map(uniform));
    assert!(!noticed(history(reformed), true).contains("rim"));
}

#[test]
fn clevers_belief_shows_what_it_has_learned() {
    let rim_share = |history: &[PastGame]| -> u32 {
        belief(&[], true, history)
            .iter()
            .filter(|mark| is_rim(mark.cell))
            .map(|it| it.per_mille)
            .sum()
    };
    assert!(rim_share(&history((0..5).map(on_the_rim))) > rim_share(&[]) * 3 / 2);
    for mark in belief(&[], true, &history([uniform(1); 4])) {
        assert!((1..1000).contains(&mark.per_mille), "a habit is never a certainty");
        assert_eq!(mark.per_mille > 500, uniform(1).ship_at(mark.cell).is_some());
    }
}

#[test]
fn clever_hides_where_the_opponent_looks_last() {
    let top_first = PastGame { fleet: None, fired: GRID.cells().take(50).collect() };
    for touching in [true, false] {
        let fleets =
            (0..50).map(|seed| hide(Level::Clever, seed, touching, &vec![top_first.clone(); 4]));
        let ships: Vec<_> = fleets.flat_map(|fleet| fleet.ships().to_vec()).collect();
        assert!(ships.iter().filter(|ship| ship.origin.row() >= 4).count() > ships.len() * 4 / 5);
    }
}

#[test]
fn a_fleet_is_found_even_if_the_opponent_left_room_for_only_one_ship() {
    let fired: Vec<_> = GRID.cells().skip(5).collect();
    let history = vec![PastGame { fleet: None, fired }; 30];
    assert_ne!(hide(Level::Clever, 1, false, &history), hide(Level::Clever, 2, false, &history));
}

#[test]
fn the_sentence_names_the_habit_with_true_counts() {
    let across = |seed| {
        fleet_where(seed, |it| it.ships().iter().all(|ship| ship.heading == Heading::Across))
    };
    let middle: Vec<_> = GRID.cells().filter(|&cell| !is_rim(cell)).collect();
    let cases = [
        (history((0..5).map(apart)), "you keep your ships apart (5 of your last 5 fleets)"),
        (history((0..4).map(on_the_rim)), "put ships on the rim (20 of your last 20 ships)"),
        (history((0..4).map(across)), "lay ships across (20 of your last 20 ships)"),
        (history([uniform(1); 2]), "same fleet more than once (2 of your last 2 fleets)"),
        (history([1, 2, 1, 1].map(uniform)), "more than once (3 of your last 4 fleets)"),
        (
            vec![PastGame { fleet: None, fired: middle }; 2],
            "away from the rim first (20 of your last 20",
        ),
        (Vec::new(), "no finished games"),
        (history([apart(1)]), "not noticed any habit"),
    ];
    for (history, words) in cases {
        let sentence = noticed(history, true);
        assert!(sentence.contains(words), "{sentence}");
    }
    assert!(!noticed(history((0..5).map(apart)), false).contains("apart"), "a rule is no habit");
}

#[test]
fn a_favoured_half_is_named_and_searched_until_it_is_given_up() {
    let halves = [
        ("left", (|cell| cell.column() < 5) as fn(Cell) -> bool),
        ("right", |cell| cell.column() >= 5),
        ("top", |cell| cell.row() < 5),
        ("bottom", |cell| cell.row() >= 5),
    ];
    for (name, holds) in halves {
        let in_half =
            |seed| fleet_where(seed, |it| it.ships().iter().all(|ship| ship.cells().all(holds)));
        let fleets: Vec<_> = (0..3).map(in_half).collect();
        let sentence = noticed(history(fleets.clone()), true);
        assert!(
            sentence.contains(&format!("favour the {name} half (15 of your last 15 ships)")),
            "{sentence}"
        );
        assert_eq!(sentence.matches("half").count(), 1, "{sentence}");

        let marks = belief(&[], true, &history(fleets.clone()));
        let believed: u32 = marks.iter().filter(|it| holds(it.cell)).map(|it| it.per_mille).sum();
        assert!(believed > 17_000 * 6 / 10, "{believed}");

        let reformed = fleets.repeat(3).into_iter().chain((0..6).map(uniform));
        assert!(!noticed(history(reformed), true).contains("half"));
    }
}

#[test]
fn ships_that_return_are_counted_from_the_second_game() {
    let first = uniform(1);
    let moved_destroyer = |seed: u64| {
        let mut draft = Draft::from(first);
        let mut places = (seed << 20..).map(|seed| uniform(seed).ships()[4]);
        places.find(|&ship| draft.relocate(ship, true).is_ok());
        draft.finish(true).unwrap()
    };
    let fleets = [1, 2, 3].map(moved_destroyer);
    let returns = fleets.windows(2).flat_map(|pair| {
        pair[1]
            .ships()
            .iter()
            .filter(|ship| ship.cells().any(|cell| pair[0].ship_at(cell).is_some()))
    });
    let words = format!("the game before ({} of your last 10 ships)", returns.count());
    let sentence = noticed(history(fleets), true);
    assert!(sentence.contains(&words), "{sentence}");
}

#[test]
fn habits_are_seldom_seen_in_uniform_fleets() {
    let sentences = (0..100)
        .map(|player| noticed(history((0..8).map(|game| uniform(8 * player + game))), true));
    assert!(sentences.filter(|sentence| sentence.contains("noticed that")).count() <= 5);
}
