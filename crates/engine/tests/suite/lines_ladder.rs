//! The levels below full strength in the games of lines: what they see, and what they overlook.

use quadrille_engine::mnk::{self, Mnk};
use quadrille_engine::protocol::Level;
use quadrille_engine::ultimate::{self, Ninth, Ultimate};
use quadrille_engine::{Cell, Game, Outcome, Variant};

use crate::lines_support::{Engine, Lines, after, cells, score};

const RUNGS: [Level; 5] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert];
const TRIES: usize = 400;

/// In how many of [`TRIES`] a level plays one of some cells.
fn plays(game: &str, level: Level, moves: &str, wanted: &str) -> usize {
    let (engine, moves, wanted) = (Engine::of(game), cells(moves), cells(wanted));
    (0..TRIES as u64).filter(|&seed| wanted.contains(&engine.choose(level, seed, &moves))).count()
}

fn assert_is_a_ladder(name: &str, start: &impl Lines, clevers_ms: u32) {
    let engine = Engine::of(name).hurried(clevers_ms);
    for pair in Level::ALL[..6].windows(2) {
        let score = score(engine, start, [pair[1], pair[0]], 100);
        assert!(score >= 0.65, "{name} {pair:?} {score}");
    }
    for pair in Level::ALL[5..8].windows(2) {
        let score = score(engine, start, [pair[1], pair[0]], 16);
        assert!(score >= 0.65, "{name} {pair:?} {score}");
    }
    assert!(score(engine, start, [Level::Easy, Level::Hopeless], 400) >= 0.75, "{name}");
    assert!(score(engine, start, [Level::Clever, Level::Hard], 10) >= 0.75, "{name}");
}

#[test]
fn each_level_beats_the_one_below_at_gomoku() {
    assert_is_a_ladder("gomoku", &Mnk::new(mnk::Rules::GOMOKU), 60);
}

#[test]
fn each_level_beats_the_one_below_at_ultimate() {
    assert_is_a_ladder("ultimate", &Ultimate::new(ultimate::Rules::Standard), 12);
    assert_is_a_ladder("ultimate-majority", &Ultimate::new(ultimate::Rules::Majority), 12);
}

#[test]
fn only_beginner_overlooks_its_own_win() {
    for (game, moves, win) in [
        ("tic-tac-toe", "A1 A2 B1 C3", "C1"),
        ("mnk-5-5-4", "A1 A5 B1 C4 C1 E5", "D1"),
        ("gomoku", "H8 G8 I8 A1 J8 O1 K8 A15", "L8"),
    ] {
        assert!((TRIES / 3..TRIES * 3 / 4).contains(&plays(game, Level::Beginner, moves, win)));
        for &level in &RUNGS[1..] {
            assert_eq!(plays(game, level, moves, win), TRIES, "{game} {level:?}");
        }
    }
}

#[test]
fn a_master_takes_a_win_blocks_a_line_and_answers_an_open_three() {
    for (game, moves, wanted) in [
        ("gomoku", "H8 G8 I8 A1 J8 O1 K8 A15", "L8"),
        ("gomoku", "H8 G7 I9 A1 J10 O1 K11", "L12"),
        ("gomoku", "H8 H9 I8 G10 J8", "G8 K8"),
        ("four-in-a-row", "A6 B6 A5 B5 A4 B4", "A3"),
        ("four-in-a-row", "A6 D6 A5 D5 A4", "A3"),
    ] {
        assert_eq!(plays(game, Level::Master, moves, wanted), TRIES, "{game} {moves}");
    }
}

#[test]
fn a_game_that_lacks_a_level_plays_it_as_clever() {
    for (game, level) in [
        ("tic-tac-toe", Level::Master),
        ("mnk-7-7-5", Level::Master),
        ("dots-2-2", Level::Grandmaster),
        ("four-in-a-row", Level::Grandmaster),
    ] {
        assert!(game.parse::<Variant>().unwrap().levels().all(|had| had != level), "{game}");
        let engine = Engine::of(game).hurried(3);
        let openings = |level| Vec::from_iter((0..8).map(|seed| engine.choose(level, seed, &[])));
        assert_eq!(openings(level), openings(Level::Clever), "{game}");
    }
}

#[test]
fn a_threat_is_missed_more_often_if_it_is_diagonal_broken_or_distant() {
    for level in [Level::Beginner, Level::Easy] {
        let blocks = |moves, block| plays("gomoku", level, moves, block);
        let plain = blocks("H8 G8 I8 A1 J8 O1 K8", "L8");
        assert!((TRIES / 4..TRIES * 3 / 4).contains(&plain), "{level:?} {plain}");
        for (moves, block) in [
            ("H8 G7 I9 A1 J10 O1 K11", "L12"),
            ("H8 G8 I8 A1 L8 O1 K8", "J8"),
            ("H8 G8 I8 A1 J8 O1 K8 A15 C12", "L8"),
        ] {
            assert!(blocks(moves, block) + TRIES / 20 < plain, "{level:?} {moves}");
        }
    }
}

#[test]
fn each_rung_up_to_hard_answers_an_open_three_more_often() {
    let answers = RUNGS.map(|level| plays("gomoku", level, "H8 H9 I8 G10 J8", "G8 K8"));
    assert!(answers[..4].is_sorted_by(|weaker, stronger| weaker < stronger), "{answers:?}");
    assert_eq!(answers[3..], [TRIES; 2]);
}

#[test]
fn every_rung_opens_in_the_middle_and_stays_near_the_play() {
    let apart = |a: Cell, b: Cell| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()));
    let start = Mnk::new(mnk::Rules::GOMOKU);
    for (level, seed) in RUNGS.into_iter().flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        let moves = Engine::of("gomoku").game(&start, [level; 2], seed);
        assert!(apart(moves[0], Cell::new(7, 7)) <= 1);
        for (ply, &cell) in moves.iter().enumerate().skip(1) {
            assert!(moves[..ply].iter().any(|&it| apart(it, cell) <= 2), "{level:?} {moves:?}");
        }
    }
}

#[test]
fn every_rung_finishes_a_game_on_boards_of_every_shape() {
    for (width, height, line) in
        [(3, 4, 3), (4, 4, 4), (3, 15, 6), (15, 3, 3), (6, 6, 6), (9, 8, 4)]
    {
        let start = Mnk::new(mnk::Rules::new(width, height, line).unwrap());
        for level in RUNGS {
            let moves =
                Engine::of(&format!("mnk-{width}-{height}-{line}")).game(&start, [level; 2], 1);
            assert!(after(&start, &moves).outcome().is_some());
        }
    }
}

#[test]
fn at_misere_only_beginner_makes_a_line_that_it_could_avoid() {
    let blunders = RUNGS.map(|level| plays("misere", level, "A1 A2 B1 C3", "C1") > 0);
    assert_eq!(blunders, [true, false, false, false, false]);
}

#[test]
fn at_ultimate_beginner_often_overlooks_a_small_board_and_easy_seldom_does() {
    let (engine, start) = (Engine::of("ultimate"), Ultimate::new(ultimate::Rules::Standard));
    let (mut chances, mut taken) = (0, [0; 2]);
    for seed in 0..30 {
        let record = engine.game(&start, [Level::Hopeless; 2], seed);
        for moves in (0..record.len()).map(|plies| &record[..plies]) {
            let game = after(&start, moves);
            let wins_board = |cell| {
                after(&game, &[cell]).board_outcome(Ninth::board_of(cell))
                    == game.turn().map(Outcome::Won)
            };
            if game.legal_moves().into_iter().any(wins_board) {
                chances += 1;
                for (taken, level) in taken.iter_mut().zip(RUNGS) {
                    *taken += u32::from(wins_board(engine.choose(level, seed, moves)));
                }
            }
        }
    }
    let [beginner, easy] = taken.map(|taken| 100 * taken / chances);
    assert!((40..75).contains(&beginner) && easy > 90, "{beginner} {easy}");
}

#[test]
fn a_rung_varies_by_seed_and_takes_no_notice_of_the_clock() {
    fn check(name: &str, start: &impl Lines) {
        let levels = name.parse::<Variant>().unwrap().levels();
        for level in levels.filter(|level| (Level::Beginner..=Level::Master).contains(level)) {
            let game = |engine: Engine, seed| engine.game(start, [level; 2], seed);
            let first = game(Engine::of(name), 0);
            assert_eq!(game(Engine::of(name).hurried(0), 0), first, "{name} {level:?}");
            assert!((1..4).any(|seed| game(Engine::of(name), seed) != first), "{name} {level:?}");
        }
    }
    check("tic-tac-toe", &Mnk::new(mnk::Rules::CLASSIC));
    check("gomoku", &Mnk::new(mnk::Rules::GOMOKU));
    check("ultimate", &Ultimate::new(ultimate::Rules::Standard));
}
