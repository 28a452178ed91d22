//! Battleship's own parts of the fixtures in `crates/table/tests/fixtures`.

use quadrille_engine::battleship::{Fleet, Rules, ShipKind, ShotResult};
use quadrille_engine::{Outcome, Seat};
use quadrille_table::battleship::{Challenges, Daily, Memory, PaperGame, hunted_fleet};
use quadrille_table::{Backup, Date, OnceADay, Part, SetAside, Streak};

use crate::released::*;

fn import(backup: &str) -> Backup {
    Backup::read(backup, &Part::general()).unwrap()
}

#[test]
fn the_backup_imports_every_part_and_keeps_what_was_set_aside() {
    let backup = import(V1);
    let names: Vec<_> = backup.parts.iter().map(|(name, _)| *name).collect();
    assert_eq!(
        names.join(" "),
        "tic-tac-toe battleship ultimate gomoku results settings memory daily challenges paper-game"
    );
    let text = r#"{"version":1,"data":{"game":"gom"#.to_owned();
    assert_eq!(backup.set_aside, [SetAside { name: "gomoku".to_owned(), text }]);
}

#[test]
fn clever_remembers_the_persons_fleet_and_shots() {
    let memory: Memory = saved(V1, "memory");
    let [game] = &memory.history(Rules::STANDARD)[..] else { panic!("one game was saved") };
    assert_eq!(ends(game.fleet.unwrap()), FIRST_FLEET);
    assert_eq!((game.fired.len(), &game.fired[..2]), (17, &cells("J6 J7")[..]));
    assert!(memory.history(Rules { touching: false, ..Rules::STANDARD }).is_empty());
}

#[test]
fn the_daily_keeps_its_streak_and_an_unfinished_try() {
    let daily: Daily = saved(V1, "daily");
    let december = |day| Date::new(2026, 12, day).unwrap();
    assert_eq!(Streak::of(daily.sunk()).days(december(24)), 2);
    assert_eq!(daily.game(december(23)).record.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(daily.date_to_show(december(25)), december(24));
    assert_eq!(daily.game(december(24)).record.moves(), cells("E5 F6"));
}

#[test]
fn challenges_keep_a_hunt_and_a_half_placed_fleet() {
    let challenges: Challenges = saved(V1, "challenges");
    assert_eq!((ends(challenges.draft).as_str(), challenges.touching), ("A1-E1 J9-J10", false));
    let hunted = challenges.unfinished().next().and_then(hunted_fleet).unwrap();
    assert_eq!(ends(hunted), FRIENDS_FLEET);
    assert_eq!(challenges.game(hunted).record.moves(), cells("A1 B2 C3"));
}

#[test]
fn the_game_on_paper_keeps_its_reports() {
    let game: PaperGame = saved(V1, "paper-game");
    let (fired, results): (Vec<_>, Vec<_>) =
        game.reports.iter().map(|report| (report.cell, report.result)).unzip();
    let sinking = ShotResult::Sunk { kind: ShipKind::Destroyer, outline: None };
    assert_eq!((game.touching, fired), (true, cells("E5 B2 B3")));
    assert_eq!(results, [ShotResult::Miss, ShotResult::Hit, sinking]);
}

#[test]
fn version_2_imports_with_nothing_set_aside() {
    let backup = import(V2);
    assert_eq!((backup.parts.len(), backup.set_aside), (5, vec![]));
}

#[test]
fn version_2_keeps_a_resigned_game_a_late_finish_and_a_sent_fleet() {
    let history = saved::<Memory>(V2, "memory").history(Rules::STANDARD);
    assert_eq!(Vec::from_iter(history.iter().map(|game| game.fired.len())), [17, 1, 17]);
    let december = |day| Date::new(2026, 12, day).unwrap();
    let daily: Daily = saved(V2, "daily");
    assert!(daily.is_sunk(december(25)));
    assert_eq!(daily.date_to_show(december(26)), december(25));
    assert!(saved::<Challenges>(V2, "challenges").is_own(Fleet::random(3, true)));
}
