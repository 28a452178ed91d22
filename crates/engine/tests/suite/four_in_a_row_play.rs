//! The players and the coach of Four in a row.

use quadrille_engine::four_in_a_row::{FourInARow, Rules};
use quadrille_engine::protocol::{Level, Value, Verdict};
use quadrille_engine::{Cell, Game, Outcome, Seat};

use crate::lines_support::{
    Engine, Minimax, after, assert_coach_is_consistent, score, true_verdict, with,
};

fn start() -> FourInARow {
    FourInARow::new(Rules::Standard)
}

fn engine() -> Engine {
    Engine::of("four-in-a-row")
}

/// The moves that drop a disc in each of these columns.
fn drops(letters: &str) -> Vec<Cell> {
    letters.bytes().fold(Vec::new(), |moves, letter| {
        with(&moves, after(&start(), &moves).landing(letter - b'A').unwrap())
    })
}

/// Unfinished games with few enough empty cells for plain minimax.
fn endings() -> impl Iterator<Item = Vec<Cell>> {
    let games = (0..).map(|seed| engine().game(&start(), [Level::Medium; 2], seed));
    let long_games = games.filter(|moves| moves.len() > 33).zip((29..33).cycle());
    long_games.map(|(moves, discs)| moves[..discs].to_vec()).take(40)
}

#[test]
fn the_first_moves_have_their_published_values() {
    use Value::{Draw, Loss, Win};
    let mut marks = engine().hurried(0).advise(&[]).marks;
    assert_eq!((marks[0].cell, marks[0].plies), (drops("D")[0], Some(41)));
    marks.sort_by_key(|mark| mark.cell.column());
    let values: Vec<_> = marks.iter().map(|mark| mark.value).collect();
    assert_eq!(values, [Loss, Loss, Draw, Win, Draw, Loss, Loss]);
    assert_eq!(engine().value(&[]), Win);
}

#[test]
fn every_move_of_an_ending_gets_its_true_value_and_length() {
    for moves in endings() {
        let (game, mut truth) = (after(&start(), &moves), Minimax::new());
        let (best, marks) = (truth.of(&game), engine().advise(&moves).marks);
        assert_eq!(engine().value(&moves), best.0, "{moves:?}");
        assert_eq!((marks[0].value, marks[0].plies), (best.0, Some(best.1)), "{moves:?}");
        assert_eq!(marks.len(), game.legal_moves().len());
        for mark in marks {
            let (value, plies) = truth.of_move(&game, mark.cell);
            assert_eq!((mark.value, mark.plies), (value, Some(plies)), "{moves:?} {mark:?}");
            if best.0 != Value::Loss {
                let verdict = engine().grade(&with(&moves, mark.cell)).verdict;
                assert_eq!(verdict, true_verdict(best.0, value));
            }
        }
    }
}

#[test]
fn clever_wins_soonest_and_loses_latest_in_an_ending() {
    for moves in endings() {
        let (game, mut truth) = (after(&start(), &moves), Minimax::new());
        let cell = engine().choose(Level::Clever, 0, &moves);
        assert_eq!(truth.of_move(&game, cell), truth.of(&game), "{moves:?}");
    }
}

#[test]
fn of_the_longest_losses_clever_picks_the_one_with_most_wrong_replies() {
    let mut choices = 0;
    let games = (0..150).map(|seed| engine().game(&start(), [Level::Hard; 2], seed));
    for moves in
        games.filter(|moves| moves.len() > 36).flat_map(|it| [30, 31].map(|n| it[..n].to_vec()))
    {
        let (game, mut truth) = (after(&start(), &moves), Minimax::new());
        let best = truth.of(&game);
        let mut longest = game.legal_moves();
        longest.retain(|&cell| best.0 == Value::Loss && truth.of_move(&game, cell) == best);
        // A reply that loses at once is too plain to be fallen for.
        let mut percent_wrong = |cell| {
            let next = after(&game, &[cell]);
            let results = next.legal_moves().into_iter().map(|reply| truth.of_move(&next, reply));
            let safe: Vec<_> = results.filter(|&result| result != (Value::Loss, 2)).collect();
            100 * safe.iter().filter(|result| result.0 != Value::Win).count() / safe.len()
        };
        let shares: Vec<_> = longest.into_iter().map(&mut percent_wrong).collect();
        if shares.iter().min() != shares.iter().max() {
            let share = percent_wrong(engine().choose(Level::Clever, 0, &moves));
            assert_eq!(Some(&share), shares.iter().max(), "{moves:?}");
            choices += 1;
        }
    }
    assert!(choices >= 3, "{choices}");
}

#[test]
fn clever_wins_when_it_opens() {
    for (seed, level) in (0..).zip([Level::Medium, Level::Hard, Level::Expert, Level::Expert]) {
        let moves = engine().game(&start(), [Level::Clever, level], seed);
        assert_eq!(after(&start(), &moves).outcome(), Some(Outcome::Won(Seat::First)), "{moves:?}");
    }
}

#[test]
fn clever_loses_to_itself_only_on_move_41() {
    assert_eq!(engine().game(&start(), [Level::Clever; 2], 0).len(), 41);
}

#[test]
fn the_book_answers_a_mirror_image_with_the_mirrored_move() {
    let column = |letters| engine().hurried(0).choose(Level::Clever, 0, &drops(letters)).column();
    for (letters, image) in [("A", "G"), ("B", "F"), ("C", "E"), ("DB", "DF")] {
        assert_eq!(column(letters), 6 - column(image), "{letters}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..7].windows(2) {
        let score = score(engine(), &start(), [pair[1], pair[0]], 150);
        assert!(score >= 0.7, "{pair:?} {score}");
    }
}

#[test]
fn only_beginner_overlooks_a_win_and_from_medium_up_a_block_is_certain() {
    let always = |letters| {
        let plays = |level, seed| engine().choose(level, seed, &drops(letters)).column() == 0;
        Level::ALL[1..6]
            .iter()
            .map(|&level| (0..60).all(|seed| plays(level, seed)))
            .collect::<Vec<_>>()
    };
    assert_eq!(always("AGAGAF"), [false, true, true, true, true]);
    assert_eq!(always("AGAGA"), [false, false, true, true, true]);
}

#[test]
fn outside_the_book_and_the_budget_a_hint_is_marked_as_an_estimate() {
    let (engine, moves) = (engine().hurried(10), drops("AG"));
    let advice = engine.advise(&moves);
    assert_eq!((advice.marks.len(), advice.marks[0].value), (7, Value::Unknown));
    assert_eq!(engine.value(&moves), Value::Unknown);
    assert_coach_is_consistent(engine, &moves, drops("B")[0]);
}

#[test]
fn a_hint_speaks_the_games_language() {
    for (letters, opening) in [
        ("AGAGAF", "A3 wins now."),
        ("AGAGA", "A3 blocks the opponent's line"),
        ("CCDD", "E6 makes two threats at once and forces a win in 2 moves."),
    ] {
        let reason = engine().hurried(10).advise(&drops(letters)).reason;
        assert!(reason.starts_with(opening), "{reason}");
    }
}

#[test]
fn a_review_names_the_threat_that_was_ignored_even_in_a_solved_position() {
    for (letters, threat) in [
        ("AGAGAG", "G4 ignores the threat to complete a line"),
        ("DDCG", "G6 ignores the opponent's chance to make two threats at once"),
        ("BBCCGDGDE", "E6 ignores the opponent's threat just above it, at E5"),
    ] {
        let grade = engine().hurried(100).grade(&drops(letters));
        assert!(grade.comment.starts_with(threat), "{}", grade.comment);
        assert_ne!(grade.verdict, Verdict::Good);
    }
}
