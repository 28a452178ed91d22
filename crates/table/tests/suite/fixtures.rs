//! What each released version wrote, which every later one must open. Never edit a fixture: a new
//! version adds a folder beside the old ones.

use quadrille_engine::battleship::{Rules, Turns};
use quadrille_engine::protocol::Level;
use quadrille_engine::{Outcome, Seat, Setup, Variant, mnk, ultimate};
use quadrille_table::{
    Controller, Opponent, Profile, Results, Route, Settings, Speed, Table, Theme, Token,
    WinningStreak,
};

use crate::released::*;

const V1_LINKS: &str = include_str!("../fixtures/v1/links.txt");
const V2_LINKS: &str = include_str!("../fixtures/v2/links.txt");
const LADDER: &str = include_str!("../fixtures/v2-ladder/backup.json");
const LADDER_LINKS: &str = include_str!("../fixtures/v2-ladder/links.txt");

fn scores(table: &Table) -> [u32; 2] {
    Seat::BOTH.map(|seat| table.score(seat))
}

#[test]
fn tic_tac_toe_keeps_its_seats_tokens_score_and_move() {
    let table: Table = saved(V1, "tic-tac-toe");
    assert_eq!((table.game().slug(), table.id()), ("tic-tac-toe", 9002));
    assert_eq!(table.players().0, [Controller::Person; 2]);
    assert_eq!((table.token(Seat::First), scores(&table)), (Token::O, [1, 0]));
    assert_eq!((table.moves(), table.turn()), (&cells("A1")[..], Some(Seat::Second)));
}

#[test]
fn battleship_keeps_its_house_rules_fleets_and_shots() {
    let table: Table = saved(V1, "battleship");
    assert_eq!(
        table.variant(),
        Variant::Battleship(Rules { touching: false, turns: Turns::Salvo })
    );
    assert_eq!(
        (table.players().0, scores(&table)),
        ([Controller::Person, Controller::Computer(Level::Medium)], [1, 0])
    );
    assert_eq!(table.moves(), cells("A1 C3 E5 G7 I9 B2 D4 F6 H8 J10"));
    let Setup::Battleship(setup) = table.record().unwrap().setup() else { panic!("not a battle") };
    assert_eq!(ends(setup.fleet(Seat::First)), "A6-A10 F10-I10 D8-F8 J6-J8 G1-H1");
    assert_eq!(ends(setup.fleet(Seat::Second)), "A10-E10 I1-I4 D6-F6 B5-B7 F1-G1");
    assert_eq!(ends(table.open_last_secret(Seat::First).unwrap()), FIRST_FLEET);
}

#[test]
fn ultimate_keeps_its_moves_to_redo() {
    let mut table: Table = saved(V1, "ultimate");
    assert_eq!(table.variant(), Variant::Ultimate(ultimate::Rules::Majority));
    assert_eq!(
        (table.players()[Seat::Second], table.is_assisted()),
        (Controller::Computer(Level::Easy), true)
    );
    assert_eq!(table.moves(), cells("E5 D4"));
    table.redo();
    assert_eq!(table.moves(), cells("E5 D4 B2 F6"));
}

#[test]
fn gomoku_keeps_a_cleared_game_to_take_back() {
    let mut table: Table = saved(V1, "gomoku");
    assert!(table.alternates() && !table.has_started());
    assert_eq!(table.turn(), Some(Seat::Second));
    table.take_back();
    assert_eq!((table.id(), table.moves()), (9006, &cells("H8 I9 O15")[..]));
}

#[test]
fn the_results_keep_their_tallies_and_recent_games() {
    let results: Results = saved(V1, "results");
    let finished: Vec<_> = results.finished().map(|entry| (entry.id, entry.at)).collect();
    assert_eq!(
        finished,
        [(9003, 1_798_000_120_000), (9001, 1_798_000_060_000), (9000, 1_798_000_000_000)]
    );
    let tallies = results.tallies();
    let counts = tallies.iter().map(|tally| {
        let games = [tally.wins, tally.draws, tally.losses, tally.abandoned];
        (tally.kind.rules.to_string(), tally.kind.opponent, tally.kind.assisted, games)
    });
    assert_eq!(
        counts.collect::<Vec<_>>(),
        [
            (
                "tic-tac-toe".to_owned(),
                Opponent::Seated(Controller::Computer(Level::Hopeless)),
                false,
                [3, 1, 1, 0]
            ),
            ("misere".to_owned(), Opponent::Seated(Controller::CLEVER), true, [0, 0, 1, 0]),
            ("tic-tac-toe".to_owned(), Opponent::Friend, false, [1, 0, 0, 0]),
            ("battleship".to_owned(), Opponent::Seated(Controller::CLEVER), false, [1, 0, 0, 0]),
            ("gomoku".to_owned(), Opponent::Friend, false, [0, 0, 0, 1]),
        ]
    );
    assert_eq!(results.winning_streak(mnk::TIC_TAC_TOE), WinningStreak { now: 1, best: 2 });
    assert_eq!((tallies[3].shots, tallies[3].hits, tallies[3].wins_by_shots[17]), (17, 17, 1));
}

#[test]
fn the_settings_keep_every_choice() {
    let Settings { theme, muted, confirm_shots, learning, speed, .. } = saved(V1, "settings");
    assert_eq!((theme, speed), (Theme::Dark, Speed::Fast));
    assert!(muted && confirm_shots && !learning);
}

#[test]
fn each_kind_of_link_shows_the_same_game() {
    let routes: Vec<_> = V1_LINKS.lines().map(Route::parse).collect();
    let [Route::Shared(position), Route::Review(battle), Route::Challenge(hunt)] = &routes[..]
    else {
        panic!("the links now read as {routes:?}")
    };
    assert_eq!(position.record.setup().variant(), Variant::Ultimate(ultimate::Rules::Majority));
    assert_eq!(position.record.moves(), cells("E5 D4"));
    assert_eq!(battle.players.0, [Controller::Person, Controller::CLEVER]);
    assert_eq!(battle.record.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(Seat::BOTH.map(|seat| battle.record.moves_by(seat)), [17, 16]);
    let Setup::Hunt(fleet) = hunt.record.setup() else { panic!("not a hunt") };
    assert_eq!((ends(*fleet).as_str(), fleet.touching()), (FRIENDS_FLEET, true));
}

#[test]
fn version_2_keeps_an_aim_and_whose_fleets_are_private() {
    let mut table: Table = saved(V2, "battleship");
    assert_eq!((table.people(), table.aimed()), (1, &cells("C3 E5")[..]));
    assert_eq!(ends(table.draft(Seat::First)), FIRST_FLEET);
    assert!(table.is_private(Seat::First) && table.open_last_secret(Seat::First).is_none());
    table.take_back();
    assert_eq!((table.people(), table.moves()), (2, &cells("A1 B1 C1 D1 E1")[..]));
}

#[test]
fn version_2_keeps_resigned_games_among_the_results() {
    let results: Results = saved(V2, "results");
    let games = Vec::from_iter(results.finished().map(|entry| (entry.id, entry.game.resigned)));
    assert_eq!(games, [(9103, None), (9102, Some(Seat::Second)), (9101, None)]);
}

#[test]
fn version_2_links_show_who_resigned() {
    let routes: Vec<_> = V2_LINKS.lines().map(Route::parse).collect();
    let [Route::Shared(classic), Route::Review(battle)] = &routes[..] else {
        panic!("the links now read as {routes:?}")
    };
    assert_eq!(
        (classic.record.moves(), classic.resigned),
        (&cells("B2 A1")[..], Some(Seat::First))
    );
    assert_eq!((battle.record.moves(), battle.resigned), (&cells("A1")[..], Some(Seat::Second)));
    assert_eq!(ends(battle.record.setup().secret(Seat::First)), FIRST_FLEET);
}

#[test]
fn version_2_keeps_the_strengths_that_version_1_lacks() {
    let strengths = [Level::Beginner, Level::Hard, Level::Expert].map(Controller::Computer);
    let table: Table = saved(LADDER, "tic-tac-toe");
    assert_eq!((table.players()[Seat::Second], table.moves()), (strengths[1], &cells("B2 A1")[..]));

    let results: Results = saved(LADDER, "results");
    let newest_first = results.finished().map(|entry| entry.game.players[Seat::Second]);
    assert!(newest_first.eq(strengths.into_iter().rev()));

    let linked = LADDER_LINKS.lines().map(|link| {
        let Route::Shared(game) = Route::parse(link) else { panic!("{link} no longer opens") };
        game.players[Seat::Second]
    });
    assert!(linked.eq(strengths));
}

#[test]
fn version_3_keeps_master_and_grandmaster() {
    let [master, grandmaster] = [Level::Master, Level::Grandmaster].map(Controller::Computer);
    let backup = include_str!("../fixtures/v3-masters/backup.json");
    let table: Table = saved(backup, "gomoku");
    assert_eq!((table.players().0, table.moves()), ([master, grandmaster], &cells("H8 I9")[..]));
    let profile: Profile = saved(backup, "profile");
    assert_eq!([mnk::GOMOKU, ultimate::ULTIMATE].map(|it| profile.rung(it)), [master, grandmaster]);
}

#[test]
fn version_3_keeps_names_and_a_game_that_is_only_a_row() {
    let backup = include_str!("../fixtures/v3/backup.json");
    let tallies = saved::<Results>(backup, "results").tallies();
    let named = tallies.iter().filter(|tally| !tally.kind.names[Seat::Second].is_empty());
    let named = named.map(|it| format!("{} {:?} {}", it.kind.rules, it.kind.names.0, it.wins));
    assert_eq!(
        Vec::from_iter(named),
        [r#"renju ["", "Cy"] 1"#, r#"four-in-a-row ["Ann", "Bo"] 1"#]
    );
    let table: Table = saved(backup, "four-in-a-row");
    assert_eq!((scores(&table), table.moves()), ([1, 0], &cells("D6")[..]));
}
