//! The players and the coach of Dots and Boxes.

use quadrille_engine::protocol::{self, Ask, Level, Value};
use quadrille_engine::{Cell, Game, Seat};

use crate::dots_support::{BruteForce, Played, value_of};
use crate::lines_support::{Engine, assert_coach_is_consistent, cells, true_verdict, with};

/// On 3×3: a chain of three, which has just been opened, and a chain of six.
const TWO_CHAINS: &str = "B1 D1 F1 B3 D3 F3 G4 B5 D5 G6 B7 D7 F7 A2";

fn three_by_three(moves: &str) -> Played {
    Played::new(3, 3).with(&cells(moves))
}

fn engine(played: &Played) -> Engine {
    Engine::of(&played.question(Ask::Legal).game.to_string())
}

/// Each position of the rest of a game in which one level plays both sides.
fn positions(start: &Played, level: Level, seed: u64) -> impl Iterator<Item = Played> {
    let next = move |played: &Played| Some(played.with(&[played.choose(level, seed)]));
    std::iter::successors(Some(start.clone()), next).take(start.game.legal_moves().len())
}

/// How many boxes the opponent can take in one run after a line that completes none.
fn gift(played: &Played, line: Cell) -> usize {
    let (mut game, mut boxes) = (played.with(&[line]).game, 0);
    while let Some(line) =
        game.legal_moves().into_iter().find(|&line| !game.completed_by(line).is_empty())
    {
        boxes += game.completed_by(line).len();
        game.play(line).unwrap();
    }
    boxes
}

#[test]
fn the_small_boards_have_their_known_values() {
    let values = [(2, 2), (3, 2), (3, 3)].map(|(width, height)| Played::new(width, height).value());
    assert_eq!(values, [Value::Win, Value::Loss, Value::Loss]);
}

#[test]
fn clever_and_value_agree_with_brute_force_on_small_boards_and_in_endings() {
    for (seed, (width, height)) in (0..).zip([(2, 2), (3, 2), (3, 3), (4, 4), (5, 5), (6, 6)]) {
        let start = Played::new(width, height).until(19, Level::Medium, seed);
        let truth = BruteForce::of(&start.game);
        for (seed, level) in (0..24).zip(Level::ALL[..4].iter().cycle()) {
            for played in positions(&start, *level, seed) {
                assert!(truth.agrees(&played, seed), "{width}x{height} {:?}", played.moves);
            }
        }
    }
}

#[test]
fn the_value_of_a_finished_game_is_for_whoever_drew_the_last_line() {
    for seed in 0..20 {
        let played = Played::new(2, 2).until(1, Level::Hopeless, seed);
        assert_eq!(played.with(&played.game.legal_moves()).value(), played.value());
    }
}

#[test]
fn the_largest_board_is_solved_once_no_line_is_safe() {
    for seed in 0..4 {
        let has_no_safe_line = |played: &Played| {
            played.game.legal_moves().into_iter().all(|line| gift(played, line) > 0)
        };
        let ending = positions(&Played::new(6, 6), Level::Medium, seed).find(has_no_safe_line);
        let ending = ending.unwrap();
        let marks = engine(&ending).advise(&ending.moves).marks;
        assert!(marks.len() > 30 && marks.iter().all(|mark| mark.value != Value::Unknown));
    }
}

#[test]
fn clever_takes_a_plain_box_without_thinking() {
    let played = Played::new(6, 6).with(&cells("B1 A2 B3"));
    let mut question = played.question(Ask::Move);
    (question.level, question.ms) = (Some(Level::Clever), Some(1000));
    // A search would go on reading the clock.
    let readings = std::cell::Cell::new(0);
    let answer = protocol::answer(&question, &|| readings.replace(readings.get() + 1).into());
    assert_eq!(answer, Ok(protocol::Answer::Move { cell: cells("C2")[0] }));
    assert_eq!(readings.get(), 1);
}

#[test]
fn only_the_levels_above_medium_decline_the_last_two_boxes() {
    let (played, decline) = (three_by_three(&format!("{TWO_CHAINS} C2")), cells("G2")[0]);
    let declines = |level| (0..100).filter(|&seed| played.choose(level, seed) == decline).count();
    assert_eq!([Level::Easy, Level::Medium, Level::Clever].map(declines), [0, 0, 100]);
    assert!(declines(Level::Hard) > 70 && declines(Level::Expert) > 85);
}

#[test]
fn easy_is_greedy_and_careless_and_medium_gives_away_the_least() {
    let mut easys_slips = 0;
    for seed in 0..10 {
        for played in positions(&Played::new(4, 4), Level::Easy, seed) {
            let is_capture = |line| !played.game.completed_by(line).is_empty();
            let [easy, medium] = [Level::Easy, Level::Medium].map(|it| played.choose(it, seed));
            let lines = played.game.legal_moves();
            if lines.iter().copied().any(is_capture) {
                assert!(is_capture(easy) && is_capture(medium), "{:?}", played.moves);
            } else {
                let least = lines.iter().map(|&line| gift(&played, line)).min().unwrap();
                assert_eq!(gift(&played, medium), least, "{:?}", played.moves);
                easys_slips += usize::from(gift(&played, easy) > least);
            }
        }
    }
    assert!(easys_slips > 20, "{easys_slips}");
}

#[test]
fn each_level_beats_the_one_below() {
    let (start, engine) = (Played::new(4, 4), Engine::of("dots-4-4").hurried(10));
    let points = |levels: [Level; 2], seed: u64| {
        let (seat, mut played) = (Seat::BOTH[seed as usize % 2], start.clone());
        while let Some(mover) = played.game.turn() {
            played.play(engine.choose(levels[usize::from(mover != seat)], seed, &played.moves));
        }
        let winner = played.game.outcome().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
    };
    let steps = Level::ALL[..8].windows(2).map(|pair| [pair[1], pair[0]]);
    // Clever is hurried here, which would put it below Grandmaster.
    for pair in steps.chain([[Level::Clever, Level::Expert]]) {
        let games = if pair[0] >= Level::Grandmaster { 12 } else { 100 };
        let total: f64 = (0..games).map(|seed| points(pair, seed)).sum();
        assert!(total / games as f64 >= 0.7, "{pair:?} {total}");
    }
}

#[test]
fn the_coach_gives_every_line_of_an_ending_its_true_value() {
    for seed in 0..6 {
        let start = Played::new(4, 3).until(17, Level::Medium, seed);
        let (truth, engine) = (BruteForce::of(&start.game), engine(&start));
        for played in positions(&start, Level::Easy, seed) {
            let value = |line| value_of(truth.margin_by(&played.game, line));
            let marks = engine.advise(&played.moves).marks;
            assert_eq!(truth.margin_by(&played.game, marks[0].cell), truth.margin(&played.game));
            assert_eq!(marks.len(), played.game.legal_moves().len());
            marks.iter().for_each(|mark| assert_eq!(mark.value, value(mark.cell)));
            let line = played.choose(Level::Hopeless, seed);
            let verdict = engine.grade(&with(&played.moves, line)).verdict;
            assert_eq!(verdict, true_verdict(marks[0].value, value(line)));
        }
    }
}

#[test]
fn the_coach_marks_every_line_of_an_open_board_even_in_no_time() {
    for (lines_left, ms) in [(60, 0), (50, 20), (40, 0), (36, 20)] {
        let played = Played::new(5, 5).until(lines_left, Level::Easy, 1);
        let engine = engine(&played).hurried(ms);
        let mut marked: Vec<_> =
            engine.advise(&played.moves).marks.iter().map(|mark| mark.cell).collect();
        marked.sort_by_key(|cell| (cell.row(), cell.column()));
        assert_eq!(marked, played.game.legal_moves());
        assert_coach_is_consistent(engine, &played.moves, marked[lines_left / 2]);
    }
}

#[test]
fn the_coach_explains_a_sacrifice() {
    let reason = |moves: &str| Engine::of("dots-3-3").advise(&cells(moves)).reason;
    let declining = reason(&format!("{TWO_CHAINS} C2"));
    assert!(declining.starts_with("G2 declines the last two boxes to keep control"), "{declining}");
    let giving = reason("F5 B5 D3 A4 D7 D5 A6 G4 C2");
    assert!(giving.starts_with("C6 sacrifices 2 boxes in the fight for control"), "{giving}");
}

#[test]
fn a_hint_names_the_motive_of_its_move() {
    let chains = "B1 D1 F1 B3 D3 F3 G4 B5 D5 G6 B7 D7 F7";
    for (code, moves) in [
        ("safe", "F1 E2 E6 E4 D7 F5 D3 B1 B7"),
        ("sacrifices", "F5 B5 D3 A4 D7 D5 A6 G4 C2"),
        ("opens-early", "D1 F5 F3 D7 G6 C4 B1 D3 A6 G2 A2"),
        ("opens-loop", "F7 D7 A4 E6 E4 D1 B5 A2 A6 B1 G4 E2 G2 C6 D5 B7"),
        ("declines-four", "B1 G2 A2 F7 D3 D1 A4 G6 C6 B7 G4 F3 C4 D7 E6"),
        ("one-box", "B1 A2 C4 A4 B7 A6 D1 D3 F1 G2 G4 G6 F7 D7"),
        ("gives-least", chains),
        ("takes-box", &format!("{chains} A2")),
        ("declines-two", &format!("{chains} A2 C2")),
        ("takes-two", &format!("{chains} A2 C2 G2")),
    ] {
        let question = serde_json::json!({"ask": "advise", "game": "dots-3-3", "moves": moves});
        let answer = protocol::answer_line(&question.to_string(), &|| 0.0);
        assert!(answer.contains(&format!("dots-{code}")), "{code}: {answer}");
    }
}
