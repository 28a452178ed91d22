//! What each released version wrote, which every later one must open. Never edit a fixture: a new
//! version adds a folder beside the old ones.

use quadrille_engine::battleship::{Draft, Fleet, Rules, ShipKind, ShotResult, Turns};
use quadrille_engine::{Cell, Outcome, Seat, Setup, Variant, ultimate};
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{
    Backup, Challenges, Daily, Date, GameId, Memory, Opponent, PaperGame, Part, Player, Results,
    Route, SetAside, Settings, Speed, Table, Theme, Token,
};

const BACKUP: &str = include_str!("fixtures/v1/backup.json");
const LINKS: &str = include_str!("fixtures/v1/links.txt");

/// A part as storage held it, not as today's import would write it again.
fn saved<T: Stored>(name: &str) -> T {
    let file: serde_json::Value = BACKUP.parse().unwrap();
    match format::read(&file["saved"][name].to_string()) {
        Reading::Whole(value) => value,
        _ => panic!("{name} no longer opens whole"),
    }
}

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Each ship's first and last cell, longest ship first.
fn ends(fleet: impl Into<Draft>) -> String {
    let ships = fleet.into().ships();
    let ends = ships.map(|ship| format!("{}-{}", ship.origin, ship.cells().last().unwrap()));
    ends.collect::<Vec<_>>().join(" ")
}

fn scores(table: &Table) -> [u32; 2] {
    Seat::BOTH.map(|seat| table.score(seat))
}

const FIRST_FLEET: &str = "B5-B9 F2-F5 A5-A7 H4-J4 D1-E1";
const FRIENDS_FLEET: &str = "D1-H1 D8-G8 A9-C9 I8-I10 F4-F5";

#[test]
fn the_backup_imports_every_part_and_keeps_what_was_set_aside() {
    let backup = Backup::read(BACKUP.as_bytes()).unwrap();
    let names: Vec<_> = backup.parts.iter().map(|(part, _)| Part::name(*part)).collect();
    assert_eq!(
        names.join(" "),
        "tic-tac-toe battleship ultimate gomoku results memory daily challenges paper-game settings"
    );
    let text = r#"{"version":1,"data":{"game":"gom"#.to_owned();
    assert_eq!(backup.set_aside, [SetAside { name: "gomoku".to_owned(), text }]);
}

#[test]
fn tic_tac_toe_keeps_its_seats_tokens_score_and_move() {
    let table: Table = saved("tic-tac-toe");
    assert_eq!((table.game(), table.id()), (GameId::TicTacToe, 9002));
    assert_eq!(table.players().0, [Player::Human; 2]);
    assert_eq!((table.token(Seat::First), scores(&table)), (Token::O, [1, 0]));
    assert_eq!((table.moves(), table.turn()), (&cells("A1")[..], Some(Seat::Second)));
}

#[test]
fn battleship_keeps_its_house_rules_fleets_and_shots() {
    let table: Table = saved("battleship");
    assert_eq!(table.house_rules(), Some(Rules { touching: false, turns: Turns::Salvo }));
    assert_eq!((table.players().0, scores(&table)), ([Player::Human, Player::Medium], [1, 0]));
    assert_eq!(table.moves(), cells("A1 C3 E5 G7 I9 B2 D4 F6 H8 J10"));
    let Setup::Battleship(setup) = table.record().unwrap().setup() else { panic!("not a battle") };
    assert_eq!(ends(setup.fleet(Seat::First)), "A6-A10 F10-I10 D8-F8 J6-J8 G1-H1");
    assert_eq!(ends(setup.fleet(Seat::Second)), "A10-E10 I1-I4 D6-F6 B5-B7 F1-G1");
    assert_eq!(ends(table.last_fleet(Seat::First).unwrap()), FIRST_FLEET);
}

#[test]
fn ultimate_keeps_its_moves_to_redo() {
    let mut table: Table = saved("ultimate");
    assert_eq!(table.variant(), Variant::Ultimate(ultimate::Rules::Majority));
    assert_eq!((table.players()[Seat::Second], table.is_assisted()), (Player::Easy, true));
    assert_eq!(table.moves(), cells("E5 D4"));
    table.redo();
    assert_eq!(table.moves(), cells("E5 D4 B2 F6"));
}

#[test]
fn gomoku_keeps_a_cleared_game_to_take_back() {
    let mut table: Table = saved("gomoku");
    assert!(table.alternates() && !table.has_started());
    assert_eq!(table.turn(), Some(Seat::Second));
    table.take_back();
    assert_eq!((table.id(), table.moves()), (9006, &cells("H8 I9 O15")[..]));
}

#[test]
fn the_results_keep_their_tallies_and_recent_games() {
    let results: Results = saved("results");
    let finished: Vec<_> = results.finished().map(|entry| (entry.id, entry.at)).collect();
    assert_eq!(
        finished,
        [(9003, 1_798_000_120_000), (9001, 1_798_000_060_000), (9000, 1_798_000_000_000)]
    );
    let tallies = results.tallies();
    let counts = tallies.iter().map(|tally| {
        let games = [tally.wins, tally.draws, tally.losses, tally.abandoned];
        (tally.rules.to_string(), tally.opponent, tally.assisted, games)
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [
            ("tic-tac-toe".to_owned(), Opponent::Hopeless, false, [3, 1, 1, 0]),
            ("misere".to_owned(), Opponent::Clever, true, [0, 0, 1, 0]),
            ("tic-tac-toe".to_owned(), Opponent::Friend, false, [1, 0, 0, 0]),
            ("battleship".to_owned(), Opponent::Clever, false, [1, 0, 0, 0]),
            ("gomoku".to_owned(), Opponent::Friend, false, [0, 0, 0, 1]),
        ]
    );
    assert_eq!((tallies[0].streak, tallies[0].best_streak), (1, 2));
    assert_eq!((tallies[3].shots, tallies[3].hits, tallies[3].wins_by_shots[17]), (17, 17, 1));
}

#[test]
fn clever_remembers_the_persons_fleet_and_shots() {
    let memory: Memory = saved("memory");
    let [game] = &memory.history(true)[..] else { panic!("one game was saved") };
    assert_eq!(ends(game.fleet.unwrap()), FIRST_FLEET);
    assert_eq!((game.fired.len(), &game.fired[..2]), (17, &cells("J6 J7")[..]));
    assert!(memory.history(false).is_empty());
}

#[test]
fn the_daily_keeps_its_streak_and_an_unfinished_try() {
    let daily: Daily = saved("daily");
    let december = |day| Date::new(2026, 12, day).unwrap();
    assert_eq!(daily.streak(december(24)), 2);
    assert_eq!(daily.game(december(23)).record.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(daily.date_to_show(december(25)), december(24));
    assert_eq!(daily.game(december(24)).record.moves(), cells("E5 F6"));
}

#[test]
fn challenges_keep_a_hunt_and_a_half_placed_fleet() {
    let challenges: Challenges = saved("challenges");
    assert_eq!((ends(challenges.draft).as_str(), challenges.touching), ("A1-E1 J9-J10", false));
    let hunted: Fleet = challenges.unfinished().unwrap();
    assert_eq!(ends(hunted), FRIENDS_FLEET);
    assert_eq!(challenges.game(hunted).record.moves(), cells("A1 B2 C3"));
}

#[test]
fn the_game_on_paper_keeps_its_reports() {
    let game: PaperGame = saved("paper-game");
    let (fired, results): (Vec<_>, Vec<_>) =
        game.reports.iter().map(|report| (report.cell, report.result)).unzip();
    let sinking = ShotResult::Sunk { kind: ShipKind::Destroyer, outline: None };
    assert_eq!((game.touching, fired), (true, cells("E5 B2 B3")));
    assert_eq!(results, [ShotResult::Miss, ShotResult::Hit, sinking]);
}

#[test]
fn the_settings_keep_every_choice() {
    let Settings { theme, muted, confirm_shots, learning, speed, .. } = saved("settings");
    assert_eq!((theme, speed), (Theme::Dark, Speed::Fast));
    assert!(muted && confirm_shots && !learning);
}

#[test]
fn each_kind_of_link_shows_the_same_game() {
    let routes: Vec<_> = LINKS.lines().map(Route::parse).collect();
    let [Route::Shared(position), Route::Review(battle), Route::Challenge(fleet)] = &routes[..]
    else {
        panic!("the links now read as {routes:?}")
    };
    assert_eq!(position.record.setup().variant(), Variant::Ultimate(ultimate::Rules::Majority));
    assert_eq!(position.record.moves(), cells("E5 D4"));
    assert_eq!(battle.players.0, [Player::Human, Player::Clever]);
    assert_eq!(battle.record.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(Seat::BOTH.map(|seat| battle.record.moves_by(seat)), [17, 16]);
    assert_eq!((ends(*fleet).as_str(), fleet.touching()), (FRIENDS_FLEET, true));
}
