//! The 3×3 game's counts, and its computer players.

use std::collections::{BTreeSet, HashMap};

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{Level, Value};
use quadrille_engine::{Cell, Game, Outcome, Seat, Variant};

use crate::lines_support::{Engine, Minimax, after, cells, positions, with};

const BOTH_RULES: [(&str, Rules); 2] = [("tic-tac-toe", Rules::CLASSIC), ("misere", Rules::MISERE)];

#[test]
fn the_whole_tree_has_the_known_counts() {
    fn walk(game: &Mnk, games: &mut HashMap<Outcome, u32>) {
        if let Some(outcome) = game.outcome() {
            *games.entry(outcome).or_default() += 1;
        }
        game.legal_moves().into_iter().for_each(|cell| walk(&after(game, &[cell]), games));
    }
    let (start, mut games) = (Mnk::new(Rules::CLASSIC), HashMap::new());
    walk(&start, &mut games);
    let outcomes = [Outcome::Won(Seat::First), Outcome::Won(Seat::Second), Outcome::Draw];
    assert_eq!(outcomes.map(|outcome| games[&outcome]), [131_184, 77_904, 46_080]);

    let positions = positions(&start);
    assert_eq!(positions.len(), 5478);
    assert_eq!(positions.iter().filter(|(game, _)| game.outcome().is_some()).count(), 958);
}

const CERTAIN: u64 = 384 * 945;

/// Clever's chance to beat a random opponent, whose every line is tried. Panics if one wins.
fn odds(name: &str, game: &Mnk, moves: &[Cell], clever: Seat, seed: u64) -> u64 {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome, Outcome::Won(clever.other()), "{name} {moves:?}");
        return CERTAIN * u64::from(outcome == Outcome::Won(clever));
    }
    let choices = match game.turn() == Some(clever) {
        true => vec![Engine::of(name).choose(Level::Clever, seed, moves)],
        false => game.legal_moves(),
    };
    let next = |&cell| odds(name, &after(game, &[cell]), &with(moves, cell), clever, seed);
    choices.iter().map(next).sum::<u64>() / choices.len() as u64
}

#[test]
fn clever_never_loses_and_has_the_best_odds_against_random_play() {
    for seed in 0..5 {
        let odds = |seat| odds("tic-tac-toe", &Mnk::new(Rules::CLASSIC), &[], seat, seed);
        assert_eq!(odds(Seat::First) * 192, 191 * CERTAIN);
        assert_eq!(odds(Seat::Second) * 945, 866 * CERTAIN);
    }
}

#[test]
fn clever_never_loses_misere_where_only_the_centre_keeps_the_draw() {
    for seat in Seat::BOTH {
        assert!(odds("misere", &Mnk::new(Rules::MISERE), &[], seat, 7) > CERTAIN / 2);
    }
    let marks = Engine::of("misere").advise(&[]).marks;
    let kept = marks.iter().filter(|mark| mark.value != Value::Loss);
    assert!(kept.map(|mark| (mark.cell, mark.value)).eq([(cells("B2")[0], Value::Draw)]));
}

#[test]
fn clever_wins_soonest_and_loses_latest_everywhere() {
    for (name, rules) in BOTH_RULES {
        let (engine, mut minimax) = (Engine::of(name), Minimax::new());
        for (seed, (game, moves)) in (0..).zip(positions(&Mnk::new(rules))) {
            let Some(outcome) = game.outcome() else {
                let cell = engine.choose(Level::Clever, seed, &moves);
                assert_eq!(minimax.of_move(&game, cell), minimax.of(&game), "{name} {moves:?}");
                assert_eq!(engine.value(&moves), minimax.of(&game).0);
                continue;
            };
            let after_a_line = if rules.is_misere() { Value::Win } else { Value::Loss };
            let value = if outcome == Outcome::Draw { Value::Draw } else { after_a_line };
            assert_eq!(engine.value(&moves), value);
        }
    }
}

#[test]
fn clever_varies_among_equals() {
    let opening = |seed| Engine::of("tic-tac-toe").choose(Level::Clever, seed, &[]);
    assert_eq!(Vec::from_iter(BTreeSet::from_iter((0..40).map(opening))), cells("A1 C1 A3 C3"));
}

#[test]
fn from_medium_up_every_win_is_taken_and_every_threat_blocked() {
    let mut minimax = Minimax::new();
    let open =
        positions(&Mnk::new(Rules::CLASSIC)).into_iter().filter(|(game, _)| game.turn().is_some());
    for (seed, (game, moves)) in (0..).zip(open) {
        for level in [Level::Medium, Level::Hard, Level::Expert] {
            let cell = Engine::of("tic-tac-toe").choose(level, seed, &moves);
            let (best, played) = (minimax.of(&game), minimax.of_move(&game, cell));
            if best == (Value::Win, 1) || played == (Value::Loss, 2) {
                assert_eq!(played, best, "{level:?} {moves:?} {cell}");
            }
        }
    }
}

#[test]
fn each_level_loses_more_often_than_the_one_above() {
    for (name, rules) in BOTH_RULES {
        let start = Mnk::new(rules);
        let losses = Variant::Mnk(rules).levels().map(|level| {
            let is_lost = |&seed: &u64| {
                let (seat, mut levels) = (seed as usize % 2, [Level::Medium; 2]);
                levels[seat] = level;
                let moves = Engine::of(name).game(&start, levels, seed);
                after(&start, &moves).outcome() == Some(Outcome::Won(Seat::BOTH[1 - seat]))
            };
            (0..600).filter(is_lost).count()
        });
        let losses: Vec<_> = losses.collect();
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{name} {losses:?}");
    }
}
