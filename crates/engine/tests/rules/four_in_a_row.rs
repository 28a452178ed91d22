//! Four in a row.

use quadrille_engine::four_in_a_row::{FourInARow, Rules};
use quadrille_engine::protocol::answer_line;
use quadrille_engine::{Game, Outcome, Refusal, Seat};
use serde_json::{Value, json};

use crate::{cell, cells};

/// The columns of a game that fills the grid.
const DRAWN: &str = "AAAAAABBBBBBCCCCCCEDDDDDDEEEEEFFFFFFGGGGGG";

/// The position after a disc in each of these columns.
fn dropped(letters: &str) -> FourInARow {
    let mut game = FourInARow::new(Rules::Standard);
    for letter in letters.bytes() {
        game.play(game.landing(letter - b'A').unwrap()).unwrap();
    }
    game
}

fn legal(game: &str, moves: &[&str]) -> Value {
    let question = json!({"ask": "legal", "game": game, "moves": moves}).to_string();
    serde_json::from_str(&answer_line(&question, &|| 0.0)).unwrap()
}

#[test]
fn a_disc_lands_on_the_lowest_empty_cell() {
    let game = dropped("AAAAAADD");
    let landings = [0, 1, 3, 7, 255].map(|column| game.landing(column));
    assert_eq!(landings, [None, Some(cell("B6")), Some(cell("D4")), None, None]);
    assert_eq!(game.legal_moves(), cells("D4 B6 C6 E6 F6 G6"));
    let owners = ["D6", "D5", "D4", "Z99"].map(|name| game.owner(cell(name)));
    assert_eq!(owners, [Some(Seat::First), Some(Seat::Second), None, None]);
}

#[test]
fn a_refused_move_costs_no_turn() {
    let mut game = dropped("AAAAAAD");
    assert_eq!(game.play(cell("A1")), Err(Refusal::FullColumn(cell("A1"))));
    assert_eq!(game.play(cell("D6")), Err(Refusal::Taken(cell("D6"))));
    assert_eq!(game.play(cell("D2")), Err(Refusal::Floating(cell("D2"), cell("D5"))));
    for name in ["H6", "B7"] {
        assert_eq!(game.play(cell(name)), Err(Refusal::OffGrid(cell(name))));
    }
    assert_eq!(game, dropped("AAAAAAD"));
}

#[test]
fn four_or_more_win_in_any_direction() {
    for (letters, winner, line) in [
        ("ABABABA", Seat::First, "A3 A4 A5 A6"),
        ("AGAFBEBD", Seat::Second, "D6 E6 F6 G6"),
        ("ABBCCDCDDGD", Seat::First, "D3 C4 B5 A6"),
        ("GFFEEDEDDAD", Seat::First, "D3 E4 F5 G6"),
        ("AABBDDEEC", Seat::First, "A6 B6 C6 D6 E6"),
    ] {
        let mut game = dropped(letters);
        assert_eq!((game.outcome(), game.lines()), (Some(Outcome::Won(winner)), vec![cells(line)]));
        assert_eq!(game.play(cell("G1")), Err(Refusal::GameOver));
        assert!(dropped(&letters[..letters.len() - 1]).lines().is_empty());
    }
}

#[test]
fn a_line_does_not_run_from_the_top_of_one_column_into_the_next() {
    assert_eq!(dropped("BAAAAGAGA").outcome(), None);
}

#[test]
fn a_full_grid_without_a_line_is_a_draw() {
    let game = dropped(DRAWN);
    assert_eq!((game.outcome(), game.lines().len()), (Some(Outcome::Draw), 0));
}

#[test]
fn threats_include_cells_that_cannot_be_played_yet() {
    let game = dropped("BBCCEE");
    assert_eq!(Seat::BOTH.map(|seat| game.threats(seat)), [cells("D6"), cells("D5")]);
    assert_eq!(dropped("BBCCEEGD").threats(Seat::First), []);
}

#[test]
fn a_question_may_name_a_column_by_its_letter_alone() {
    let ask = |moves: &[&str]| legal("four-in-a-row", moves);
    assert_eq!(
        ask(&["d", "D5", " D ", "g"])["legal"],
        json!("D3 G5 A6 B6 C6 E6 F6".split(' ').collect::<Vec<_>>())
    );
    assert_eq!(ask(&["A"; 7])["why"]["fault"]["code"], "cell-in-full-column");
    for bad in ["H", "", "0", "8", "é", "D2"] {
        assert!(ask(&[bad])["error"].is_string(), "{bad}");
    }
    assert!(legal("gomoku", &["D"])["error"].is_string());
}

#[test]
fn a_question_may_give_its_moves_as_people_write_them() {
    let ask = |game, moves: Value| {
        answer_line(&json!({"ask": "legal", "game": game, "moves": moves}).to_string(), &|| 0.0)
    };
    let expected = r#"{"legal":["D4","C5","E5","A6","B6","F6","G6"],"outcome":null}"#;
    for moves in [
        json!("4453"),
        json!(4453),
        json!([4, 4, 5, 3]),
        json!("D D E C"),
        json!(["d1", "d2", "e1", "c1"]),
    ] {
        assert_eq!(ask("four-in-a-row", moves), expected);
    }
    let address = json!("https://www.gomocalc.com/#/h8i9");
    assert_eq!(ask("gomoku", address.clone()), ask("gomoku", json!(["H8", "I7"])));
    assert!(ask("four-in-a-row", address).contains("these are moves of gomoku"));
}

#[test]
fn the_computer_sees_the_discs_and_calls_a_grid_that_must_fill_a_draw() {
    let moves: Vec<char> = DRAWN.chars().take(40).collect();
    let question = json!({"ask": "value", "game": "four-in-a-row", "moves": moves});
    assert_eq!(answer_line(&question.to_string(), &|| 0.0), r#"{"value":"draw"}"#);
}
