use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8};
use proptest::prelude::*;
use quadrille_engine::{Refusal, Seat};
use quadrille_study::analysis::Analysis;
use quadrille_study::analysis::records::{self, BadRecord, Format, LeftOut, Reading};

use crate::analysis::support::*;

const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,41\n10,10,7\nrenjubot.zip\nb.exe\n-1\n1,Freestyle15_1\n";
const SGF: &str = "(;GM[5]SZ[15]C[a (hard\\]; one)]\n;B[hh]\n(;W[ii];B[jj])\n(;W[ih]))";

fn reading(text: &str) -> Result<Reading, BadRecord> {
    records::read(text, "gomoku".parse().unwrap())
}

fn read(text: &str) -> Result<Analysis, BadRecord> {
    reading(text).map(|reading| reading.analysis)
}

fn game_of(text: &str, current: &str) -> String {
    records::read(text, current.parse().unwrap()).unwrap().analysis.variant().to_string()
}

/// Reads a file by the same standard as the browser, with which the page decodes it.
fn open(file: &[u8]) -> Result<Analysis, BadRecord> {
    let encoding = Encoding::for_label(records::encoding_label(file).as_bytes());
    read(&encoding.unwrap_or(UTF_8).decode(file).0)
}

fn outline_of(text: &str) -> String {
    outline(&read(text).unwrap())
}

#[test]
fn a_list_finds_its_own_rules() {
    for (text, current, game) in [
        ("b2 a1", "misere", "misere"),
        ("h8 i9", "misere", "gomoku"),
        ("h8 i9 j10 take-white a1", "gomoku-exact", "gomoku-exact-swap2"),
        ("h8 i9 j10 a1", "gomoku-swap2", "gomoku"),
        ("4453", "gomoku", "four-in-a-row"),
        ("D D E C", "ultimate", "four-in-a-row"),
        ("d6 d5", "misere", "four-in-a-row"),
        ("four-in-a-row: d6 d5", "gomoku", "four-in-a-row"),
        ("https://www.gomocalc.com/#/d6", "four-in-a-row", "gomoku"),
        ("https://www.gomocalc.com/#/d6", "renju", "renju"),
    ] {
        assert_eq!(game_of(text, current), game, "{text}");
    }
}

#[test]
fn only_a_bare_list_of_gomoku_may_be_the_other_way_up() {
    let other = |text| reading(text).unwrap().other_way_up.as_ref().map(outline);
    assert_eq!(other("h8i9a1").as_deref(), Some("H8 I7 A15"));
    for text in ["h8 i8", "gomoku: h8 i9", "gomocalc.com/#/h8i9", "4453", PSQ] {
        assert_eq!(other(text), None, "{text}");
    }
}

#[test]
fn other_programs_ways_are_read_and_what_is_left_out_is_said() {
    use LeftOut::*;
    let playok = "[Black \"[x]\"]\n[GameType \"61,15\"]\n\n1. h8 a1 2. k12 black 3. c3 0-1\n";
    for (text, moves, left_out) in [
        ("(;GaMe[4]SiZe[15];Black[aa];White[bb])", "A1 B2", vec![]),
        ("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[aa])", "H8 H7 J6 I7 A1", vec![]),
        ("(;B[aa];W[];B[cc])", "A1", vec![Pass(2)]),
        ("(;B[aa](;W[tt];B[cc])(;W[bb]))", "A1 B2", vec![Pass(2), MainLine]),
        ("(;PB[Ann];B[aa]TR[aa])(;B[bb])", "A1", vec![FurtherGames, Details, Comments]),
        ("(;RU[8]AB[h];B[aa]ZZ[bb])", "A1", vec![Rule("8".into()), Properties("AB, ZZ".into())]),
        (SGF, "H8 I9 | >I8 | J10", vec![Comments]),
        (&PSQ.repeat(2), "H8 I9 J10", vec![Details, FurtherGames]),
        (&playok.repeat(2), "H8 A15 K4 C13", vec![Details, Sides, FurtherGames]),
        ("1. h8 a1 2. k12 white 3. -- c3", "H8 A15 K4 C13", vec![Sides]),
    ] {
        let reading = reading(text).unwrap();
        assert_eq!((outline(&reading.analysis).as_str(), reading.left_out), (moves, left_out));
    }
}

#[test]
fn a_game_of_renju_opens_up_to_its_foul_in_every_format() {
    let moves = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    let freestyle = read(moves).unwrap();
    for format in Format::ALL {
        let text =
            format.write(&freestyle).replace("freestyle", "renju").replace("gomoku", "renju");
        let Reading { analysis, left_out, .. } = reading(&text).unwrap();
        assert_eq!(analysis.record().moves(), &freestyle.record().moves()[..8]);
        assert!(matches!(left_out[..], [LeftOut::Foul(9, Refusal::Forbidden(..))]), "{text}");
    }
}

#[test]
fn an_sgf_is_decoded_by_its_label() {
    let sgf = |label: &str, comment| format!("(;CA[{label}];B[aa]C[{comment}];W[bb])");
    // Each of these characters ends in the byte of a backslash.
    for (encoding, comment) in [(SHIFT_JIS, "表"), (BIG5, "功"), (GBK, "乗")] {
        let text = sgf(encoding.name(), comment);
        assert_eq!(outline(&open(&encoding.encode(&text).0).unwrap()), "A1 B2");
        assert_eq!(outline(&open(format!("\u{feff}{text}").as_bytes()).unwrap()), "A1 B2");
        let unlabelled = text.replace(encoding.name(), "");
        assert_eq!(open(&encoding.encode(&unlabelled).0), Err(BadRecord::WrongEncoding));
    }
    assert_eq!(open(sgf("GBK", "好").as_bytes()), Err(BadRecord::WrongEncoding));
    for label in ["UTF-16", "no such thing"] {
        assert_eq!(outline(&open(sgf(label, "好").as_bytes()).unwrap()), "A1 B2");
    }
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
    let rules = |text| game_of(text, "gomoku-exact");
    assert_eq!([rules(PSQ), rules(SGF)], ["gomoku", "gomoku-exact"]);
    assert_eq!(["(;RU[Renju];B[hh])", "(;RU[4];B[hh])"].map(rules), ["renju"; 2]);
    assert_eq!(rules("(;RU[0];B[hh])"), "gomoku");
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
    let bad_line = |line, text: &str| BadRecord::BadLine { line, text: text.into() };
    for (text, fault) in [
        (" \n", BadRecord::NoMoves),
        ("4483", not_a_move(3, "4483")),
        ("h8 oops i9", not_a_move(2, "oops")),
        ("h8 i9 h8", BadRecord::Illegal { number: 3, refusal: Refusal::Taken(h8) }),
        (&PSQ.replace("15x15", "20x19"), BadRecord::OtherSize("20×19".into())),
        (&PSQ.replace("9,9,41", "9,x,41"), bad_line(3, "9,x,41")),
        (&PSQ.replace("10,10,7", "10,10,7 ms"), bad_line(4, "10,10,7 ms")),
        (&PSQ.replace("10,10,7", "\r\n10,x"), bad_line(5, "10,x")),
        ("[GameType \"61,13\"] 1. h8", BadRecord::OtherSize("13×13".into())),
        ("(;B[aa]);W[bb])", BadRecord::NotSgf),
        ("(;B[aa];Wbb];B[cc])", BadRecord::NotSgf),
        (&SGF.replace("SZ[15]", "SZ[9]"), BadRecord::OtherSize("9×9".into())),
        (&SGF.replace("SZ[15]", "SZ[19]RU[Renju]"), BadRecord::RenjuSize("19×19".into())),
        (&SGF[..SGF.len() - 1], BadRecord::CutOff),
        ("(;B[aa];B[hh])", BadRecord::OutOfTurn { number: 2, cell: h8 }),
        ("(;B[aa];W[b])", not_a_move(2, "W[b]")),
        ("(;B[aa];AW[bb])", BadRecord::LateSetUp),
    ] {
        assert_eq!(read(text), Err(fault), "{text:?}");
    }
}

#[test]
fn a_record_brings_its_own_board() {
    let (psq, sgf) = (PSQ.replace("15x15", "20x20"), SGF.replace("SZ[15]", "SZ[19]"));
    for (text, current, game) in [
        (&*psq, "gomoku", "gomoku-20"),
        (&sgf, "gomoku-exact-20", "gomoku-exact-19"),
        (&sgf, "renju", "gomoku-19"),
        (SGF, "gomoku-20", "gomoku"),
        ("(;B[hh])", "gomoku-20", "gomoku"),
        ("[GameType \"61,19\"] 1. h8", "gomoku", "gomoku-exact-19"),
        ("h8 t20", "gomoku-20", "gomoku-20"),
        ("h8 i9", "gomoku-20", "gomoku-20"),
        ("j10 k11 p16 q17", "gomoku", "gomoku-19"),
        ("h8 t20", "gomoku-exact", "gomoku-exact-20"),
        ("p16 q17", "misere", "gomoku-19"),
    ] {
        assert_eq!(game_of(text, current), game, "{text:?} on {current}");
    }
}

#[test]
fn a_full_board_of_the_largest_size_is_read_back() {
    // Pairs of one colour, shifted from row to row, make no line of three.
    let (black, white): (Vec<_>, Vec<_>) = (0..20_u8)
        .flat_map(|row| (0..20_u8).map(move |column| (column, row)))
        .partition(|&(column, row)| (column / 2 + row).is_multiple_of(2));
    let point =
        |(column, row): (u8, u8)| String::from_iter([column, row].map(|at| char::from(b'a' + at)));
    let round = |(black, white)| format!(";B[{}];W[{}]", point(black), point(white));
    let moves: String = black.into_iter().zip(white).map(round).collect();
    let analysis = read(&format!("(;SZ[20]{moves})")).unwrap();
    assert_eq!(analysis.move_count(), 400);
    assert_eq!(read(&Format::Sgf.write(&analysis)), Ok(analysis));
}

#[test]
fn the_old_pass_is_a_point_of_the_largest_board() {
    assert_eq!(outline_of("(;SZ[20];B[aa];W[tt])"), "A1 T20");
    assert_eq!(reading("(;SZ[19];B[aa];W[tt])").unwrap().left_out, [LeftOut::Pass(2)]);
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
    fn what_is_written_is_read_back(mut analysis in trees(&["gomoku", "gomoku-exact", "renju", "gomoku-19", "gomoku-exact-20"])) {
        prop_assume!(!analysis.is_blank());
        analysis.go_to(analysis.end_of_line(0));
        prop_assert_eq!(read(&Format::Sgf.write(&analysis)), Ok(analysis.clone()));
        for format in [Format::MoveList, Format::Psq] {
            prop_assert_eq!(read(&format.write(&analysis)).map(|it| it.record()), Ok(analysis.record()));
        }
    }

    #[test]
    fn a_copied_list_says_its_game(mut analysis in trees(&every_kind())) {
        prop_assume!(!analysis.is_blank());
        analysis.go_to(analysis.end_of_line(0));
        prop_assert_eq!(read(&Format::MoveList.write(&analysis)).map(|it| it.record()), Ok(analysis.record()));
    }
}
