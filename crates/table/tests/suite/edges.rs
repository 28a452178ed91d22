//! Game codes spelt out bit by bit from `docs/formats.md`, sound and unsound, against the reader.

use quadrille_engine::battleship::{Fleet, Rules, Turns};
use quadrille_engine::{BySeat, Outcome, Seat, Setup, Variant};
use quadrille_table::{BadLink, Controller, Sections, Token, Transcript};

const VERSION: &str = "00001";
const CLASSIC: &str = "0000 0011 0011 0011 0";
/// Ships across from A1, A3, A5 and A7, and down from J9.
const FLEET: &str = "0000000 0  0010100 0  0101000 0  0111100 0  1011001 1";
/// A person as X against Clever.
const SEATS: &str = "000 100 0";
const NO_MOVES: &str = "00000000";

/// The code for these fields, with the checksum found by long division.
fn code(fields: &[&str]) -> String {
    let mut bits: Vec<u8> =
        fields.concat().bytes().filter_map(|digit| digit.checked_sub(b'0')).collect();
    bits.resize(bits.len().next_multiple_of(5), 0);
    let mut dividend = [&bits[..], &[0; 25]].concat();
    dividend[..25].iter_mut().for_each(|bit| *bit ^= 1);
    for at in 0..bits.len() {
        let divisor = u32::from(dividend[at]) * (1 << 25 | 0x10c_9a6b);
        (0..26).for_each(|place| dividend[at + place] ^= (divisor >> (25 - place) & 1) as u8);
    }
    bits.extend_from_slice(&dividend[bits.len()..]);
    let value = |five: &[u8]| five.iter().fold(0, |value, &bit| 2 * value + usize::from(bit));
    bits.chunks(5)
        .map(|five| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[value(five)]))
        .collect()
}

/// Reads a sound code of version 1, whose game must survive being written in version 2.
fn read(setup: &str, seats: &str, moves: &str) -> Transcript {
    let code = code(&[VERSION, setup, seats, moves]);
    let game = Transcript::from_code(&code).unwrap();
    assert_eq!(Transcript::from_code(&game.to_code()).as_ref(), Ok(&game));
    assert_eq!(serde_json::to_value(&game).unwrap(), game.to_code());
    game
}

fn battle(rules: &str) -> String {
    format!("0011 {rules} {FLEET} {FLEET}")
}

#[test]
fn the_documented_example_of_version_1_is_read() {
    let game = read(CLASSIC, SEATS, "00000010 0100 0000");
    assert_eq!(format!("{:?}", game.record.moves()), "[B2, A1]");
    assert_eq!(
        (game.players.0, game.first_token),
        ([Controller::Person, Controller::CLEVER], Token::X)
    );
    assert_eq!(Transcript::from_code("10CSGG0J0C6PY9"), Ok(game));
}

#[test]
fn a_cell_takes_the_fewest_bits_that_hold_the_last_one() {
    for (setup, name, last, cell) in [
        ("0000 0100 0100 0011 1", "mnk-4-4-3", "1111", "D4"),
        ("0000 0110 0011 0011 1", "mnk-6-3-3", "10001", "F3"),
        ("0000 1111 1111 0101 1", "gomoku", "11100000", "O15"),
        ("0001 1", "misere", "1000", "C3"),
        ("0010 0 1", "ultimate", "1010000", "I9"),
        ("0010 1 1", "ultimate-majority", "1010000", "I9"),
    ] {
        let Transcript { record, first_token, .. } =
            read(setup, "000 000 1", &format!("00000001 {last}"));
        assert_eq!((record.setup().variant().to_string().as_str(), first_token), (name, Token::O));
        assert_eq!(
            (record.moves(), record.movers()),
            (&[cell.parse().unwrap()][..], &[Seat::Second][..])
        );
    }
}

#[test]
fn battleship_keeps_its_house_rules() {
    for (bits, touching, turns) in [
        ("1 00", true, Turns::OneShot),
        ("0 01", false, Turns::HitAgain),
        ("1 10", true, Turns::Salvo),
    ] {
        let game = read(&battle(bits), SEATS, NO_MOVES);
        assert_eq!(
            game.record.setup().variant(),
            Variant::Battleship(Rules { touching, turns, ..Rules::STANDARD })
        );
    }
}

#[test]
fn a_true_checksum_does_not_excuse_a_false_game() {
    let overlapping = FLEET.replace("0010100", "0000001");
    let touching = FLEET.replace("0010100", "0001010");
    for (fields, why) in [
        (["00011", CLASSIC, SEATS, NO_MOVES], BadLink::Newer),
        ([VERSION, "0101", SEATS, NO_MOVES], BadLink::Newer),
        ([VERSION, "0000 0010 0011 0011 0", SEATS, NO_MOVES], BadLink::Damaged),
        ([VERSION, CLASSIC, "000 101 0", NO_MOVES], BadLink::Damaged),
        ([VERSION, &battle("1 11"), SEATS, NO_MOVES], BadLink::Damaged),
        ([VERSION, &format!("0100 1 {overlapping}"), SEATS, NO_MOVES], BadLink::Damaged),
        ([VERSION, &format!("0100 0 {touching}"), SEATS, NO_MOVES], BadLink::Damaged),
        ([VERSION, &format!("0011 0 00 {FLEET} {touching}"), SEATS, NO_MOVES], BadLink::Damaged),
        ([VERSION, CLASSIC, SEATS, "00000010 0100 0100"], BadLink::Illegal),
        ([VERSION, CLASSIC, SEATS, "00000001 1001"], BadLink::Illegal),
    ] {
        assert_eq!(Transcript::from_code(&code(&fields)), Err(why), "{fields:?}");
    }
}

#[test]
fn a_code_must_end_with_its_checksum() {
    for (code, why) in [
        ("10csgg0j0c6py", BadLink::CutOff),
        ("10csgg0j0c6py8", BadLink::Damaged),
        ("10csgg0j0c6py90", BadLink::Damaged),
        ("10csgg0j0c6pyu", BadLink::Damaged),
    ] {
        assert_eq!(Transcript::from_code(code), Err(why), "{code}");
    }
}

#[test]
fn only_a_hunt_for_a_computers_fleet_is_a_daily() {
    let hunt = format!("0100 1 {FLEET}");
    assert!(read(&hunt, "000 001 0", NO_MOVES).is_daily());
    assert!(!read(&hunt, "000 000 0", NO_MOVES).is_daily());
    assert!(!read(&battle("1 00"), "000 001 0", NO_MOVES).is_daily());
}

#[test]
fn the_only_person_is_a_hunter_or_a_computers_opponent() {
    let person = |seats| read(CLASSIC, seats, NO_MOVES).only_person();
    assert_eq!(["000 100 0", "010 000 0"].map(person), Seat::BOTH.map(Some));
    assert_eq!(["000 000 0", "001 011 0"].map(person), [None, None]);
    assert_eq!(
        read(&format!("0100 1 {FLEET}"), "000 000 0", NO_MOVES).only_person(),
        Some(Seat::First)
    );
}

#[test]
fn a_game_holds_secrets_only_while_a_ship_is_hunted() {
    assert!(!read(CLASSIC, SEATS, NO_MOVES).holds_secrets());
    assert!(read(&battle("1 00"), SEATS, NO_MOVES).holds_secrets());
    let fleet = Fleet::random(1, true);
    let mut hunt = Transcript::new(Setup::Hunt(fleet), BySeat([Controller::Person; 2]));
    for cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
        assert!(hunt.holds_secrets());
        hunt.record.play(cell).unwrap();
    }
    assert!(!hunt.holds_secrets());
}

const VERSION_2: &str = "00010";
// Each section is its tag, its length and its numbers.
const CLASSIC_2: &str = "00001 00101  00000 00011 00011 00011 00000";
const SEATS_2: &str = "00010 00011  00000 00100 00000";
/// B2 and A1.
const MOVES_2: &str = "00011 00010  00100 00000";
const FIRST_RESIGNS: &str = "00100 00001  00000";
const SECOND_IS_LATE: &str = "01000 00001  00001";
const END: &str = "00000";

fn code_2(sections: &[&str]) -> String {
    code(&[VERSION_2, &sections.concat(), END])
}

/// Reads a sound code of version 2, which must also be what is written for its game.
fn read_2(sections: &[&str]) -> Transcript {
    let game = Transcript::from_code(&code_2(sections)).unwrap();
    assert_eq!(game.to_code(), code_2(sections));
    game
}

#[test]
fn the_documented_resignation_is_read_and_written() {
    let game = read_2(&[CLASSIC_2, SEATS_2, MOVES_2, FIRST_RESIGNS]);
    assert_eq!(game.to_code(), "215033302304032404100rpf9b");
    assert_eq!(
        (game.resigned, game.outcome()),
        (Some(Seat::First), Some(Outcome::Won(Seat::Second)))
    );
    assert_eq!((game.after(2), game.after(1).outcome()), (game.clone(), None));
}

#[test]
fn tag_8_lists_who_ran_out_of_time() {
    let game = read_2(&[CLASSIC_2, SEATS_2, MOVES_2, SECOND_IS_LATE]);
    assert_eq!((game.outcome(), game.after(1).outcome()), (Some(Outcome::Won(Seat::First)), None));
    let both = read_2(&[CLASSIC_2, SEATS_2, MOVES_2, "01000 00010  00000 00001"]);
    assert_eq!(both.outcome(), Some(Outcome::Draw));
}

#[test]
fn both_versions_of_a_game_are_the_same_game() {
    let game = read_2(&[CLASSIC_2, SEATS_2, MOVES_2]);
    assert_eq!(Transcript::from_code("10csgg0j0c6py9"), Ok(game));
}

#[test]
fn the_strengths_that_version_1_lacks_have_their_numbers_in_version_2() {
    for (number, id) in [
        ("00101", "beginner"),
        ("00110", "hard"),
        ("00111", "expert"),
        ("01001", "master"),
        ("01010", "grandmaster"),
    ] {
        let game = read_2(&[CLASSIC_2, "00010 00011 00000", number, "00000", MOVES_2]);
        assert_eq!(game.players.0.map(Controller::id), ["human", id]);
    }
}

#[test]
fn four_in_a_row_is_kind_5_and_its_moves_are_the_cells_where_discs_land() {
    let setup = "00001 00010  00101 00001";
    let Transcript { record, .. } =
        read_2(&[setup, SEATS_2, "00011 00010  10010 00110  10001 01111"]);
    assert_eq!(record.setup().variant().to_string(), "four-in-a-row");
    assert_eq!(format!("{:?}", record.moves()), "[D6, D5]");
    assert_eq!(record.movers(), [Seat::Second, Seat::First]);
}

#[test]
fn dots_and_boxes_is_kind_6_and_its_moves_are_cells_of_the_lattice() {
    let setup = "00001 00100  00110 00011 00010 00001";
    let Transcript { record, .. } = read_2(&[setup, SEATS_2, "00011 00010  00001 00111"]);
    assert_eq!(record.setup().variant().to_string(), "dots-3-2");
    assert_eq!(format!("{:?}", record.moves()), "[B1, A2]");
    assert_eq!(record.movers(), [Seat::Second, Seat::First]);
    let too_wide = "00001 00100  00110 00111 00010 00001";
    assert_eq!(Transcript::from_code(&code_2(&[too_wide, SEATS_2])), Err(BadLink::Damaged));
}

#[test]
fn an_empty_section_is_left_out() {
    let game = read_2(&[CLASSIC_2, "00010 00011  00001 00000 00001", "00100 00001  00001"]);
    assert_eq!(
        (game.record.moves(), game.first_token, game.resigned),
        (&[][..], Token::O, Some(Seat::Second))
    );
}

#[test]
fn a_number_above_fifteen_takes_more_digits() {
    let gomoku = "00001 00101  00000 01111 01111 00101 00000";
    let moves = "00011 00011  01111  10001 00000  11110 00000";
    let game = read_2(&[gomoku, SEATS_2, moves, FIRST_RESIGNS]);
    assert_eq!(format!("{:?}", game.record.moves()), "[A2, B2, O15]");

    // Twelve numbers: the kind, the touching rule, and each ship's cell and heading.
    let hunt = "00001 01100  00100 00001  00000 00000  10001 00100 00000  10010 01000 00000 \
                10011 01100 00000  10101 01001 00001";
    let game = read_2(&[hunt, SEATS_2, FIRST_RESIGNS]);
    assert_eq!(game.record, read(&format!("0100 1 {FLEET}"), SEATS, NO_MOVES).record);
}

#[test]
fn a_number_has_at_most_eight_digits() {
    for (digits, why) in [(3, BadLink::Illegal), (8, BadLink::Illegal), (9, BadLink::Damaged)] {
        let moves = format!("00011 00001 {} 01111", "11111".repeat(digits - 1));
        assert_eq!(Transcript::from_code(&code_2(&[CLASSIC_2, SEATS_2, &moves])), Err(why));
    }
    let endless = format!("00011 {} 01111", "11111".repeat(7));
    assert_eq!(Transcript::from_code(&code(&[VERSION_2, &endless])), Err(BadLink::CutOff));
}

#[test]
fn what_is_reserved_for_a_later_release_is_newer() {
    let read = |sections: &[&str]| Transcript::from_code(&code_2(sections));
    for tag in ["00101", "00110", "00111", "10001 10000 00000"] {
        assert_eq!(read(&[CLASSIC_2, SEATS_2, tag, "00001 00000"]), Err(BadLink::Newer));
    }
    for player in ["01011", "01100"] {
        assert_eq!(read(&[CLASSIC_2, "00010 00011 00000", player, "00000"]), Err(BadLink::Newer));
    }
    let longer_setup = "00001 00110  00000 00011 00011 00011 00000 00001";
    for setup in ["00001 00001  01111", "00001 00001  10001 00000", longer_setup] {
        assert_eq!(read(&[setup, SEATS_2]), Err(BadLink::Newer));
    }
    // The setup of a battle with an unknown fleet is short, which must not pass for damage.
    assert_eq!(
        read(&["00001 00011  00011 00001 00000", SEATS_2, "00111 00001 00011"]),
        Err(BadLink::Newer)
    );
}

#[test]
fn a_true_checksum_does_not_excuse_false_sections() {
    let won = "00011 00101  00000 00011 00001 00100 00010";
    for (sections, why) in [
        (&[SEATS_2][..], BadLink::Damaged),
        (&[CLASSIC_2], BadLink::Damaged),
        (&["00001 00010  00000 00011", SEATS_2], BadLink::Damaged),
        (&["00001 00010  00001 00010", SEATS_2], BadLink::Damaged),
        // 259 columns, which a byte would take for 3.
        (&["00001 00101  00000 10001 10000 00011 00011 00011 00000", SEATS_2], BadLink::Damaged),
        (&[CLASSIC_2, "00010 00011  00000 00100 00010"], BadLink::Damaged),
        (&[CLASSIC_2, SEATS_2, MOVES_2, MOVES_2], BadLink::Damaged),
        (&[CLASSIC_2, SEATS_2, "00100 00001  00010"], BadLink::Damaged),
        (&[CLASSIC_2, SEATS_2, "00011 00001  01001"], BadLink::Illegal),
        (&[CLASSIC_2, SEATS_2, "00011 00010  00100 00100"], BadLink::Illegal),
        (&[CLASSIC_2, SEATS_2, won, FIRST_RESIGNS], BadLink::Illegal),
        (&[CLASSIC_2, SEATS_2, won, SECOND_IS_LATE], BadLink::Illegal),
        (&[CLASSIC_2, SEATS_2, FIRST_RESIGNS, SECOND_IS_LATE], BadLink::Illegal),
        (&[CLASSIC_2, SEATS_2, "01000 00001  00010"], BadLink::Damaged),
    ] {
        assert_eq!(Transcript::from_code(&code_2(sections)), Err(why), "{sections:?}");
    }
}

#[test]
fn a_code_of_version_2_is_refused_wherever_it_is_cut_off_or_changed() {
    let code = code_2(&[CLASSIC_2, SEATS_2, MOVES_2, FIRST_RESIGNS]);
    for at in 0..code.len() {
        assert_eq!(Transcript::from_code(&code[..at]), Err(BadLink::CutOff));
        for letter in ('0'..='9').chain('a'..='z').filter(|&letter| !code[at..].starts_with(letter))
        {
            let changed = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
            let why = Transcript::from_code(&changed).unwrap_err();
            assert!(at == 0 || matches!(why, BadLink::Damaged | BadLink::CutOff), "{changed}");
        }
    }
    assert_eq!(Transcript::from_code(&(code + "0")), Err(BadLink::Damaged));
}

#[test]
fn a_code_can_be_read_from_the_start_of_a_longer_text() {
    let text = code_2(&[CLASSIC_2]) + "abc";
    let (sections, rest) = Sections::from_start_of(&text).unwrap();
    assert_eq!((sections.to_code(), rest), (code_2(&[CLASSIC_2]), "abc"));
}
