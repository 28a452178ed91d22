use std::collections::HashSet;
use std::iter::successors;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, GameId, Variant};
use quadrille_study::puzzles::{DailyLevel, DailyPuzzles, GAMES, Puzzle};
use quadrille_table::Date;

use crate::puzzles::support::{puzzles_of, set_of};

#[test]
fn the_games_that_have_puzzles_are_those_that_have_recipes() {
    for game in GameId::ALL {
        assert_eq!(GAMES.contains(game), !game.recipes().is_empty(), "{}", game.slug());
        assert!(game.recipes().iter().all(|recipe| GameId::of(recipe.game) == *game));
    }
}

#[test]
fn each_set_is_whole_and_runs_from_easy_to_very_hard() {
    let mut known = [1000, 2000, 2000, 2000, 1900].into_iter();
    for game in GAMES {
        let wanted: usize = game.recipes().iter().map(|recipe| recipe.count).sum();
        let hardest = known.next().unwrap_or(1000);
        let (set, puzzles) = (set_of(game), puzzles_of(game));
        assert!(puzzles.len() == wanted && puzzles.len() == set.0.lines().count(), "{game:?}");
        assert!(puzzles.is_sorted_by_key(|&(difficulty, _)| difficulty));
        assert!(puzzles[0].0 < 600 && puzzles[puzzles.len() - 1].0 >= hardest, "{game:?}");
        assert!(matches!(puzzles[0].1.goal, Goal::Win(1) | Goal::MostBoxes));
        for (listed, (_, puzzle)) in set.entries().zip(&puzzles) {
            assert_eq!((puzzle.game_id(), puzzle.to_code().as_str()), (game, listed.code));
        }
        let names: HashSet<_> = set.entries().map(|listed| listed.name).collect();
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
        sets[GAMES.iter().position(|&game| game == DailyPuzzles::game(date)).unwrap()]
            .daily(DailyLevel::Middling.on(date))
    };
    let puzzles: Vec<_> = dates.iter().map(daily).collect();
    assert!(
        puzzles.windows(4).all(|days| GAMES[1..5]
            .iter()
            .all(|&game| days.iter().any(|day| day.game_id() == game)))
    );
    assert_eq!(puzzles.iter().map(Puzzle::to_code).collect::<HashSet<_>>().len(), dates.len());
}

/// Players have solved these and shared them by date, so they may never change.
#[test]
fn each_date_keeps_its_daily_puzzle() {
    let daily = |date| {
        let (game, set) = (DailyPuzzles::game(date), set_of(DailyPuzzles::game(date)));
        format!(
            "{} {}",
            game.slug(),
            set.find(&set.daily(DailyLevel::Middling.on(date))).unwrap().name
        )
    };
    let days = |first| successors(first, |date: &Date| date.next()).take(4).map(daily);
    let puzzles: Vec<_> =
        days(Date::new(2026, 12, 28)).chain(days(Date::new(2030, 6, 1))).collect();
    assert_eq!(
        puzzles,
        [
            "ultimate re9whg",
            "dots-and-boxes 0b3gdb",
            "four-in-a-row 03d9s2",
            "gomoku mxwnyg",
            "gomoku dy3jvz",
            "ultimate 8xgdt8",
            "dots-and-boxes 0zespx",
            "four-in-a-row 0hnn6c"
        ]
    );
}
