//! Ultimate's move counts, players and coach.

use std::collections::BTreeSet;

use quadrille_engine::protocol::{Level, Value};
use quadrille_engine::ultimate::{GRID, Ninth, Rules, Ultimate};
use quadrille_engine::{Game, Outcome};

use crate::lines_support::{Engine, Minimax, after, assert_coach_is_consistent, true_verdict};

const BOTH_RULES: [(&str, Rules); 2] =
    [("ultimate", Rules::Standard), ("ultimate-majority", Rules::Majority)];
const SEQUENCES: [u64; 6] = [81, 720, 6336, 55_080, 473_256, 4_020_960];

#[test]
fn the_rules_give_the_known_move_counts() {
    fn walk(game: &Ultimate, counts: &mut [u64]) {
        let moves = game.legal_moves();
        counts[0] += moves.len() as u64;
        if counts.len() > 1 {
            moves.into_iter().for_each(|cell| walk(&after(game, &[cell]), &mut counts[1..]));
        }
    }
    let mut counts = [0; 6];
    walk(&Ultimate::new(Rules::Standard), &mut counts);
    assert_eq!(counts, SEQUENCES);
}

#[cfg(feature = "bench")]
#[test]
fn the_bitboards_give_the_known_counts_and_random_results() {
    use quadrille_engine::ultimate::bench::{playouts, sequences};

    assert_eq!([1, 2, 3, 4, 5, 6].map(sequences), SEQUENCES);
    for (count, known) in playouts(100_000, 1).into_iter().zip([41_200, 22_200, 36_600]) {
        assert!(count.abs_diff(known) < 600, "{count} against {known}");
    }
}

fn cells_left(game: &Ultimate) -> usize {
    let is_open = |cell| game.board_outcome(Ninth::board_of(cell)).is_none();
    GRID.cells().filter(|&cell| is_open(cell) && game.owner(cell).is_none()).count()
}

#[test]
fn endgames_agree_with_minimax() {
    for (name, rules) in BOTH_RULES {
        let (engine, start, mut values) = (Engine::of(name), Ultimate::new(rules), Vec::new());
        for seed in 0..25 {
            let (record, mut minimax) =
                (engine.game(&start, [Level::Easy; 2], seed), Minimax::new());
            for moves in (0..record.len()).map(|plies| &record[..plies]) {
                let game = after(&start, moves);
                if cells_left(&game) > 10 {
                    continue;
                }
                let best = minimax.of(&game).0;
                assert_eq!(engine.value(moves), best, "{name} {moves:?}");
                assert_eq!(
                    minimax.of_move(&game, engine.choose(Level::Clever, seed, moves)).0,
                    best
                );
                for mark in engine.advise(moves).marks {
                    let (value, plies) = minimax.of_move(&game, mark.cell);
                    assert_eq!(mark.value, value, "{name} {moves:?} {mark:?}");
                    assert!(
                        mark.plies.is_none_or(|said| said == plies),
                        "{name} {moves:?} {mark:?}"
                    );
                }
                let played = minimax.of_move(&game, record[moves.len()]).0;
                assert_eq!(
                    engine.grade(&record[..=moves.len()]).verdict,
                    true_verdict(best, played)
                );
                values.push(best);
            }
        }
        assert!([Value::Win, Value::Draw, Value::Loss].iter().all(|value| values.contains(value)));
    }
}

#[test]
fn the_opening_is_not_guessed_at() {
    assert_eq!(Engine::of("ultimate").hurried(30).value(&[]), Value::Unknown);
}

#[test]
fn a_win_is_taken_and_not_handed_over_even_with_no_time() {
    let can_win = |game: &Ultimate| {
        let wins = |cell| after(game, &[cell]).outcome() == game.turn().map(Outcome::Won);
        game.legal_moves().into_iter().any(wins)
    };
    let (engine, start) = (Engine::of("ultimate").hurried(0), Ultimate::new(Rules::Standard));
    let mut dangers = 0;
    for seed in 0..20 {
        let record = engine.game(&start, [Level::Hopeless; 2], seed);
        for moves in (30..record.len()).map(|plies| &record[..plies]) {
            let game = after(&start, moves);
            let is_safe = |cell| !can_win(&after(&game, &[cell]));
            for level in [Level::Medium, Level::Hard, Level::Expert, Level::Clever] {
                let cell = engine.choose(level, seed, moves);
                let has_won = after(&game, &[cell]).outcome() == game.turn().map(Outcome::Won);
                assert_eq!(has_won, can_win(&game), "{level:?} {moves:?}");
                assert_eq!(is_safe(cell), game.legal_moves().into_iter().any(is_safe));
            }
            dangers += u32::from(!game.legal_moves().into_iter().all(is_safe));
        }
    }
    assert!(dangers > 20);
}

#[test]
fn clever_varies_by_seed() {
    let (engine, start) = (Engine::of("ultimate").hurried(4), Ultimate::new(Rules::Standard));
    let opening = |seed| engine.game(&start, [Level::Clever; 2], seed)[..8].to_vec();
    assert!(BTreeSet::from_iter((0..5).map(opening)).len() >= 4);
    assert_eq!(opening(9), opening(9));
}

#[test]
fn the_coach_does_not_contradict_itself() {
    let engine = Engine::of("ultimate");
    let record = engine.game(&Ultimate::new(Rules::Standard), [Level::Medium, Level::Easy], 5);
    for plies in [20, record.len() - 1] {
        assert_coach_is_consistent(engine, &record[..plies], record[plies]);
    }
}
