use proptest::prelude::*;
use quadrille_analysis::Analysis;
use quadrille_analysis::records::{self, BadRecord, Format};
use quadrille_engine::{Refusal, Seat};

use crate::support::*;

const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,41\n10,10,7\nrenjubot.zip\nb.exe\n-1\n1,Freestyle15_1\n";
const SGF: &str = "(;GM[5]SZ[15]C[a (hard\\]; one)]\n;B[hh]\n(;W[ii];B[jj])\n(;W[ih]))";

fn read(text: &str) -> Result<Analysis, BadRecord> {
    records::read(text, "gomoku".parse().unwrap())
}

fn outline_of(text: &str) -> String {
    outline(&read(text).unwrap())
}

#[test]
fn a_list_reads_however_it_is_written() {
    for text in [
        "h8i9j10",
        " H8 I9 J10\r\n",
        "h8,i9, j10",
        "1. h8 i9 2. j10",
        "1.h8\n2.i9\n\n3.j10 1-0",
        "H 8; I-9; Ｊ１０",
    ] {
        assert_eq!(outline_of(text), "H8 I9 J10", "{text:?}");
    }
}

#[test]
fn a_list_finds_its_own_rules() {
    let rules = |text, current: &str| {
        records::read(text, current.parse().unwrap()).unwrap().variant().to_string()
    };
    assert_eq!(rules("b2 a1", "misere"), "misere");
    assert_eq!(rules("h8 i9", "misere"), "gomoku");
    assert_eq!(rules("h8 i9 j10 take-white a1", "gomoku-exact"), "gomoku-exact-swap2");
    assert_eq!(rules("h8 i9 j10 a1", "gomoku-swap2"), "gomoku");
}

#[test]
fn line_endings_letter_case_and_blank_lines_make_no_difference() {
    for (text, expected) in [(PSQ, "H8 I9 J10"), (SGF, "H8 I9 | >I8 | J10")] {
        let endings = ["\r\n", "\r", "\n\n \n"].map(|ending| text.replace('\n', ending));
        let others =
            [text.to_uppercase(), text.to_lowercase(), format!("\u{feff}\n{text}\n\u{1a}")];
        for text in endings.into_iter().chain(others) {
            assert_eq!(outline_of(&text), expected, "{text:?}");
        }
    }
}

#[test]
fn an_sgf_may_say_any_game_number_or_none() {
    for game in ["GM[1]", "GM[4]", ""] {
        assert_eq!(outline_of(&SGF.replace("GM[5]", game)), "H8 I9 | >I8 | J10");
    }
}

#[test]
fn a_record_that_names_its_rules_gets_them() {
    let rules = |text: &str| {
        records::read(text, "gomoku-exact".parse().unwrap()).unwrap().variant().to_string()
    };
    assert_eq!([rules(PSQ), rules(SGF)], ["gomoku", "gomoku-exact"]);
    assert_eq!(rules("(;RU[Renju];B[hh])"), "renju");
}

#[test]
fn set_up_stones_are_read_and_written() {
    let analysis = read("(;SZ[15]AB[hh][ii]AW[aa];W[bb];B[cc])").unwrap();
    assert_eq!((analysis.start().tokens().len(), analysis.start().turn()), (3, Some(Seat::Second)));
    assert_eq!(Format::ALL.map(|format| format.can_hold(&analysis)), [false, false, true]);
    assert_eq!(read(&Format::Sgf.write(&analysis)), Ok(analysis));
}

#[test]
fn a_fault_is_named() {
    let h8 = "H8".parse().unwrap();
    let not_a_move = |number, text: &str| BadRecord::NotAMove { number, text: text.into() };
    for (text, fault) in [
        (" \n", BadRecord::NoMoves),
        ("h8 oops i9", not_a_move(2, "oops")),
        ("h8 i9 h8", BadRecord::Illegal { number: 3, refusal: Refusal::Taken(h8) }),
        (&PSQ.replace("15x15", "20x20"), BadRecord::OtherSize("20×20".into())),
        (&PSQ.replace("9,9,41", "9,x,41"), not_a_move(2, "9,x,41")),
        (&SGF.replace("SZ[15]", "SZ[19]"), BadRecord::OtherSize("19×19".into())),
        (&SGF[..SGF.len() - 1], BadRecord::CutOff),
        ("(;B[aa];B[hh])", BadRecord::OutOfTurn { number: 2, cell: h8 }),
        ("(;B[aa];W[])", not_a_move(2, "W[]")),
        ("(;B[aa];AW[bb])", BadRecord::LateSetUp),
    ] {
        assert_eq!(read(text), Err(fault), "{text:?}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(read(&" ".repeat(records::LARGEST + 1)), Err(BadRecord::TooLarge));
    assert_eq!(read(&"(;".repeat(100_000)), Err(BadRecord::TooDeep));
    assert_eq!(read(&format!("({})", ";".repeat(100_000))), Err(BadRecord::TooDeep));
    let replies =
        |row: char| ('b'..='o').map(|column| format!("(;W[{column}{row}])")).collect::<String>();
    let lines: String = ('a'..='o')
        .map(|row| format!("(;B[a{row}]{})", ('a'..='o').map(replies).collect::<String>()))
        .collect();
    assert_eq!(read(&format!("(;{lines})")), Err(BadRecord::TooManyMoves));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read_back(mut analysis in trees(&["gomoku", "gomoku-exact", "renju"])) {
        prop_assume!(!analysis.is_blank());
        analysis.go_to(analysis.end_of_line(0));
        prop_assert_eq!(read(&Format::Sgf.write(&analysis)), Ok(analysis.clone()));
        for format in [Format::MoveList, Format::Psq] {
            let read = records::read(&format.write(&analysis), analysis.variant());
            prop_assert_eq!(read.map(|it| it.record()), Ok(analysis.record()));
        }
    }
}
