use proptest::prelude::*;
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{Arrangement, BySeat, Record, Refusal, Seat, Setup};
use quadrille_study::analysis::{Analysis, BadMove};
use quadrille_table::{BadLink, Controller, Token, Transcript};

use crate::analysis::support::*;

const LINES: [&str; 3] = ["B2 A1 C3 A3", "B2 B1 A1", "B2 B1 C1"];

#[test]
fn another_move_starts_a_variation_and_a_known_one_is_followed() {
    let analysis = with_lines("tic-tac-toe", &LINES);
    assert_eq!(outline(&analysis), "B2 A1 | >B1 A1 | >>C1 | C3 A3");
    assert_eq!(format!("{:?}", analysis.record().moves()), "[B2, B1, C1]");
    assert_eq!(analysis.move_count(), 7);
}

#[test]
fn a_refused_move_changes_nothing() {
    let before = with_lines("tic-tac-toe", &LINES);
    let (mut analysis, cell) = (before.clone(), "B2".parse().unwrap());
    assert_eq!(analysis.play(cell), Err(BadMove::Refused(Refusal::Taken(cell))));
    assert_eq!(analysis, before);
}

#[test]
fn a_variation_can_become_the_main_line_or_be_deleted() {
    let mut analysis = with_lines("tic-tac-toe", &LINES);
    let shown = analysis.record();
    assert!(!analysis.is_on_main_line());
    analysis.promote();
    assert_eq!(outline(&analysis), "B2 B1 | >A1 C3 A3 | C1 | >A1");
    assert!(analysis.is_on_main_line() && analysis.record() == shown);
    analysis.go_to(2);
    analysis.delete();
    assert_eq!((outline(&analysis).as_str(), analysis.current()), ("B2 A1 C3 A3", 1));
}

#[test]
fn a_games_code_opens_with_each_seat_and_token_as_it_was() {
    let record = with_lines("tic-tac-toe", &["B2 A1"]).record();
    let players = BySeat([Controller::Person; 2]);
    let game = Transcript::of(record, players, Token::O);
    let analysis = Analysis::from_code(&format!("{}/1", game.to_code())).unwrap();
    assert_eq!((analysis.record().movers(), analysis.move_count()), (&[Seat::First][..], 2));
    assert_eq!(analysis.first_token(), Token::O);
    assert_eq!(Analysis::from_code(&analysis.to_code()), Ok(analysis));
    let hunt = Transcript::new(Setup::Hunt(Fleet::random(1, true)), players);
    assert_eq!(Analysis::from_code(&hunt.to_code()), Err(BadLink::HasSecrets));
}

#[test]
fn a_set_up_position_survives_its_code() {
    let cells = |text: &str| text.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let tokens = Arrangement { first: cells("A1 E5"), second: cells("B1"), turn: Seat::Second };
    let setup = empty("ultimate").start().setup().clone();
    let mut analysis = Analysis::of(&Record::arranged(setup, tokens).unwrap());
    analysis.play("I9".parse().unwrap()).unwrap();
    assert_eq!(Analysis::from_code(&analysis.to_code()), Ok(analysis));
}

/// Never edit this: it is what a release wrote.
#[test]
fn the_first_released_link_still_opens() {
    let expected = with_lines("gomoku-swap2", &["H8 H9 J10 take-white G7", "H8 H9 J10 place-two"]);
    assert_eq!(Analysis::from_code("2137206c0q00qf0s00y20p02y300adnh/6"), Ok(expected));
}

#[test]
fn swap2s_choices_have_no_number() {
    let analysis = with_lines("gomoku-swap2", &["H8 H9 J10 take-white G7"]);
    assert_eq!([3, 4, 5].map(|id| analysis.stone_number(id)), [Some(3), None, Some(4)]);
}

#[test]
fn other_rules_keep_every_move_that_they_allow() {
    let under = |analysis: &Analysis, game: &str| analysis.under(game.parse().unwrap()).unwrap();
    let whole = with_lines("tic-tac-toe", &LINES);
    assert_eq!(under(&whole, "misere"), with_lines("misere", &LINES));
    assert!(!under(&whole, "misere").is_less_than(&whole));
    assert_eq!(under(&whole, "mnk-4-4-3"), empty("mnk-4-4-3"));

    let whole = with_lines("gomoku", &["F8 A1 G8 A3 H6 A5 H7 A7 H8 A9", "F8 B2"]);
    let part = under(&whole, "renju");
    assert_eq!(part, with_lines("renju", &["F8 A1 G8 A3 H6 A5 H7 A7", "F8 B2"]));
    assert!(part.is_less_than(&whole));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_tree_survives_its_code(analysis in trees(&every_kind())) {
        prop_assert_eq!(Analysis::from_code(&analysis.to_code()), Ok(analysis));
    }

    #[test]
    fn every_move_is_written_once(analysis in trees(&every_kind())) {
        let mut written: Vec<usize> = analysis.runs().into_iter().flat_map(|run| run.nodes).collect();
        written.sort_unstable();
        prop_assert_eq!(written, Vec::from_iter(1..=analysis.move_count()));
    }

    #[test]
    fn a_cut_off_code_says_so(analysis in trees(&every_kind()), at in any::<prop::sample::Index>()) {
        let code = analysis.to_code();
        let cut = &code[..at.index(code.find('/').unwrap())];
        prop_assert_eq!(Analysis::from_code(cut), Err(BadLink::CutOff));
    }
}
