use quadrille_engine::protocol::Level;
use quadrille_engine::{Seat, Variant};
use quadrille_table::format::{self, Reading, Stored, migration};
use quadrille_table::{
    Climb, Controller, Entry, Posting, Profile, Results, Setting, Table, best_beaten,
};

use crate::support::*;

const HARD: Controller = Controller::Computer(Level::Hard);
const EXPERT: Controller = Controller::Computer(Level::Expert);
const MASTER: Controller = Controller::Computer(Level::Master);
const GRANDMASTER: Controller = Controller::Computer(Level::Grandmaster);

fn entry(opponent: Controller, moves: &str, assisted: bool) -> Entry {
    Entry::new(1, 1, assisted, classic(opponent, moves).transcript().unwrap())
}

#[test]
fn only_an_unaided_win_at_or_above_the_rung_earns_the_next() {
    let mut profile = Profile::default();
    assert_eq!(profile.rung(page("tic-tac-toe")), Controller::Computer(Level::Easy));
    profile.set_rung(page("tic-tac-toe"), HARD);
    let earned =
        |opponent, moves, assisted| profile.rung_earned_by(&entry(opponent, moves, assisted));
    assert_eq!(earned(HARD, FIRST_WINS, false), Some(EXPERT));
    assert_eq!(earned(Controller::CLEVER, FIRST_WINS, false), Some(Controller::CLEVER));
    assert_eq!(earned(HARD, FIRST_WINS, true), None);
    for moves in [SECOND_WINS, DRAWN, "A1"] {
        assert_eq!(earned(HARD, moves, false), None);
    }
    for opponent in [Controller::FIRST_RUNG, Controller::HOPELESS, Controller::Person] {
        assert_eq!(earned(opponent, FIRST_WINS, false), None);
    }
    assert_eq!(profile.rung(page("gomoku")), Controller::FIRST_RUNG);
}

#[test]
fn a_win_leads_to_the_next_strength_that_the_game_has() {
    let earned = |game, opponent, moves| {
        let mut table = Table::new(page(game), 1);
        table.play_against(opponent, 2);
        play(&mut table, moves);
        Profile::default().rung_earned_by(&Entry::new(1, 1, false, table.transcript().unwrap()))
    };
    let (four, five) = ("A6 B6 A5 B5 A4 B4 A3", "A1 A2 B1 B2 C1 C2 D1 D2 E1");
    assert_eq!(earned("tic-tac-toe", EXPERT, FIRST_WINS), Some(Controller::CLEVER));
    assert_eq!(earned("four-in-a-row", EXPERT, four), Some(MASTER));
    assert_eq!(earned("four-in-a-row", MASTER, four), Some(Controller::CLEVER));
    assert_eq!(earned("gomoku", MASTER, five), Some(GRANDMASTER));
    let below_full = |game| Controller::CLEVER.weaker(page(game).default_variant());
    assert_eq!(["gomoku", "battleship"].map(below_full), [Some(GRANDMASTER), Some(EXPERT)]);
}

#[test]
fn rungs_merge_by_strength_and_not_by_their_numbers_in_codes() {
    let at = |rung| {
        let mut profile = Profile::default();
        profile.set_rung(page("gomoku"), rung);
        profile
    };
    for (low, high) in [(EXPERT, MASTER), (GRANDMASTER, Controller::CLEVER)] {
        for (mut here, imported) in [(at(low), at(high)), (at(high), at(low))] {
            here.merge(imported);
            assert_eq!(here.rung(page("gomoku")), high);
        }
    }
}

#[test]
fn a_board_without_a_strength_seats_the_next_above_and_keeps_its_score() {
    let mut table = Table::new(page("dots-and-boxes"), 1);
    table.play_against(MASTER, 2);
    assert_eq!(table.players()[Seat::Second], MASTER);
    table.change(Setting::Variant("dots-2-2".parse().unwrap()), 3);
    assert_eq!(table.players()[Seat::Second], Controller::CLEVER);

    let mut table = classic(Controller::CLEVER, FIRST_WINS);
    table.play_against(MASTER, 2);
    assert_eq!((table.players()[Seat::Second], scores(&table)), (Controller::CLEVER, [1, 0]));
}

#[test]
fn the_best_strength_beaten_leaves_out_help_losses_and_other_games() {
    let mut results = Results::default();
    let games = [
        entry(HARD, FIRST_WINS, false),
        entry(Controller::FIRST_RUNG, FIRST_WINS, false),
        entry(EXPERT, FIRST_WINS, true),
        entry(Controller::CLEVER, SECOND_WINS, false),
    ];
    for (id, entry) in (1..).zip(games) {
        results.post(&Posting::Add(Box::new(Entry { id, ..entry })));
    }
    assert_eq!(best_beaten(&results.tallies(), page("tic-tac-toe")), Some(HARD));
    assert_eq!(best_beaten(&results.tallies(), page("gomoku")), None);
}

#[test]
fn the_climb_ends_with_a_win_against_full_or_in_tic_tac_toe_an_unaided_tie() {
    let (full, game) = (Controller::CLEVER, page("tic-tac-toe"));
    let after = |moves, assisted| {
        let mut results = Results::default();
        results.post(&Posting::Add(Box::new(entry(full, moves, assisted))));
        results.tallies()
    };
    assert_eq!(Climb::at(full, &after(SECOND_WINS, false), game), Climb::ToTie);
    assert_eq!(Climb::at(full, &after(DRAWN, true), game), Climb::ToTie);
    assert_eq!(Climb::at(full, &after(DRAWN, false), game), Climb::Tied);
    let won = after(FIRST_WINS, false);
    assert_eq!(Climb::at(full, &won, game), Climb::BeatenFull);
    assert_eq!(Climb::at(HARD, &won, game), Climb::ToBeat(HARD));
    assert_eq!(Climb::at(full, &won, page("gomoku")), Climb::ToBeat(full));
}

#[test]
fn a_board_that_anyone_wins_earns_no_rung_and_no_best_win() {
    let mut table = classic(Controller::CLEVER, "");
    table.change(Setting::Variant("mnk-9-9-3".parse().unwrap()), 1);
    play(&mut table, FIRST_WINS);
    let (entry, mut results) =
        (Entry::new(1, 1, false, table.transcript().unwrap()), Results::default());
    assert_eq!(Profile::default().rung_earned_by(&entry), None);
    results.post(&Posting::Add(Box::new(entry)));
    let tallies = results.tallies();
    assert_eq!((tallies[0].wins, best_beaten(&tallies, page("tic-tac-toe"))), (1, None));
    let ranked = ["mnk-4-4-4", "misere", "renju", "dots-3-3", "mnk-4-4-3", "dots-2-6"]
        .map(|name| name.parse::<Variant>().unwrap().is_ranked());
    assert_eq!(ranked, [true, true, true, true, false, false]);
}

#[test]
fn a_name_is_the_same_however_it_is_typed_or_pasted() {
    let mut profile = Profile::default();
    for typed in ["Zoë Ann", "  Zoë \t Ann\n", "\u{feff}Zoë\u{a0}\u{202e}Ann\u{200b}"] {
        profile.set_name(Seat::First, typed);
        assert_eq!(profile.name(Seat::First), "Zoë Ann");
    }
    profile.set_name(Seat::Second, &"é".repeat(99));
    assert_eq!(profile.name(Seat::Second).chars().count(), Profile::LONGEST_NAME);
}

#[test]
fn stones_left_off_are_no_choice_but_x_and_o_chosen_are_kept_by_an_import() {
    let with = |style: &str| {
        let data = format!(r#"{{"names":["",""],"rungs":{{}},"one_tap":false,"gomoku":{style}}}"#);
        let text = format!(r#"{{"version":3,"data":{data}}}"#);
        let Reading::Whole(profile) = format::read::<Profile>(Profile::NAME, &text) else {
            panic!()
        };
        profile
    };
    let [mut unchosen, stones, tokens] =
        [r#"{"stones":false}"#, r#"{"stones":true}"#, r#"{"tokens":true}"#].map(with);
    let choices = [&unchosen, &stones, &tokens].map(|profile| profile.gomoku.wants_stones());
    assert_eq!(choices, [None, Some(true), Some(false)]);
    assert!(format::Stored::conflicts_with(&stones, &tokens));
    format::Stored::merge(&mut unchosen, tokens.clone());
    assert_eq!(unchosen, tokens);
}

#[test]
fn a_saved_profile_opens_whole_and_keeps_the_rungs_of_games_to_come() {
    let data = r#"{"names":["Ann",""],"rungs":{"gomoku":"hard","later":"easy"},"one_tap":true}"#;
    let text = format!(r#"{{"version":1,"data":{data}}}"#);
    let text =
        migration::current_text(Profile::NAME, |key| (key == Profile::NAME).then(|| text.clone()))
            .unwrap();
    let Reading::Whole(profile) = format::read::<Profile>(Profile::NAME, &text) else { panic!() };
    assert_eq!((profile.name(Seat::First), profile.rung(page("gomoku"))), ("Ann", HARD));
    assert!(format::write(&profile).contains(r#""later":"easy""#));
}
