use std::collections::HashSet;
use std::iter::successors;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, Variant};
use quadrille_puzzles::{DailyPuzzles, GAMES, Puzzle};
use quadrille_table::Date;

use crate::support::{puzzles_of, set_of};

#[test]
fn each_set_is_whole_and_runs_from_easy_to_very_hard() {
    for (game, (least, hardest)) in
        GAMES.into_iter().zip([(20, 1000), (500, 2000), (500, 2000), (500, 2000), (500, 1900)])
    {
        let (set, puzzles) = (set_of(game), puzzles_of(game));
        assert!(puzzles.len() >= least && puzzles.len() == set.0.lines().count(), "{game:?}");
        assert!(puzzles.is_sorted_by_key(|&(difficulty, _)| difficulty));
        assert!(puzzles[0].0 < 600 && puzzles[puzzles.len() - 1].0 >= hardest, "{game:?}");
        assert!(matches!(puzzles[0].1.goal, Goal::Win(1) | Goal::MostBoxes));
        for ((_, code), (_, puzzle)) in set.entries().zip(&puzzles) {
            assert_eq!((puzzle.game_id(), puzzle.to_code().as_str()), (game, code));
        }
        let names: HashSet<_> = set.entries().map(|(_, code)| &code[code.len() - 6..]).collect();
        assert_eq!(names.len(), puzzles.len());
    }
}

/// Rows of marks for the mover's tokens, the other side's and the legal moves.
fn picture(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let (record, size) = (&puzzle.game.record, puzzle.game.variant().size());
    let (legal, has_tokens) =
        (record.legal_moves(), !matches!(puzzle.game.variant(), Variant::Dots(_)));
    let mark = |cell| match record.moves().iter().position(|&played| played == cell) {
        Some(index) if has_tokens => 2 + u8::from(record.movers()[index] == puzzle.solver()),
        _ => u8::from(legal.contains(&cell)),
    };
    (0..size.height)
        .map(|row| (0..size.width).map(|column| mark(Cell::new(column, row))).collect())
        .collect()
}

#[test]
fn no_two_puzzles_are_one_position_turned_or_mirrored() {
    let mut seen = HashSet::new();
    for (_, puzzle) in GAMES.into_iter().flat_map(puzzles_of) {
        let (mut rows, mut images) = (picture(&puzzle), HashSet::new());
        for _ in 0..4 {
            rows.reverse();
            images.insert(rows.clone());
            rows = (0..rows[0].len())
                .map(|column| rows.iter().map(|row| row[column]).collect())
                .collect();
            images.insert(rows.clone());
        }
        assert!(images.into_iter().all(|image| seen.insert(image)), "{}", puzzle.to_code());
    }
}

#[test]
fn the_games_take_turns_at_the_daily_and_none_repeats_within_two_years() {
    let sets = GAMES.map(set_of);
    let dates: Vec<_> = successors(Date::new(2027, 12, 1), |date| date.next()).take(730).collect();
    let daily = |&date: &Date| {
        sets[GAMES.iter().position(|&game| game == DailyPuzzles::game(date)).unwrap()].daily(date)
    };
    let puzzles: Vec<_> = dates.iter().map(daily).collect();
    assert!(
        puzzles.windows(4).all(|days| GAMES[1..]
            .iter()
            .all(|&game| days.iter().any(|day| day.game_id() == game)))
    );
    assert_eq!(puzzles.iter().map(Puzzle::to_code).collect::<HashSet<_>>().len(), dates.len());
}
