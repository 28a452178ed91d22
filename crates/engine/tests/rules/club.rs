//! Exactly five, Renju and Swap2.

use quadrille_engine::mnk::{self, Ban, Mnk, Rules};
use quadrille_engine::{
    Arrangement, Cell, Choice, Game, Outcome, Position, Record, Refusal, Seat, Setup,
};

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn setup(rules: Rules) -> Setup {
    Setup::Mnk(mnk::Setup { rules, opener: Seat::First })
}

/// What comes of H8, given Black's and White's stones.
fn play_h8(rules: Rules, black: &str, white: &str, turn: Seat) -> Result<Option<Outcome>, Refusal> {
    let stones = Arrangement { first: cells(black), second: cells(white), turn };
    let mut record = Record::arranged(setup(rules), stones).unwrap();
    record.play(cells("H8")[0]).map(|()| record.outcome())
}

fn ban_on_h8(black: &str, white: &str) -> Option<Ban> {
    if let Err(Refusal::Forbidden(_, ban)) = play_h8(Rules::RENJU, black, white, Seat::First) {
        Some(ban)
    } else {
        None
    }
}

const SIX: &str = "E8 F8 G8 I8 J8";

#[test]
fn six_in_a_row_wins_only_in_freestyle_and_for_white_in_renju() {
    let wins = |seat| Ok(Some(Outcome::Won(seat)));
    assert_eq!(play_h8(Rules::GOMOKU, SIX, "", Seat::First), wins(Seat::First));
    assert_eq!(play_h8(Rules::GOMOKU_EXACT, SIX, "", Seat::First), Ok(None));
    assert_eq!(play_h8(Rules::GOMOKU_EXACT, "", SIX, Seat::Second), Ok(None));
    assert_eq!(play_h8(Rules::RENJU, "", SIX, Seat::Second), wins(Seat::Second));
    assert_eq!(ban_on_h8(SIX, ""), Some(Ban::Overline));
}

#[test]
fn two_threes_are_forbidden_only_if_both_are_open() {
    assert_eq!(ban_on_h8("F8 G8 H6 H7", ""), Some(Ban::DoubleThree));
    assert_eq!(ban_on_h8("E8 G8 H5 H6", ""), Some(Ban::DoubleThree));
    assert_eq!(ban_on_h8("F8 G8 H6 H7", "E8"), None);
    assert_eq!(ban_on_h8("F8 G8 H6 H7", "D8 J8"), None);
    assert_eq!(ban_on_h8("E8 F8 G8 H6 H7", "D8"), None);
    assert_eq!(play_h8(Rules::RENJU, "", "F8 G8 H6 H7", Seat::Second), Ok(None));
}

#[test]
fn a_three_is_no_three_if_its_fourth_stone_would_be_forbidden() {
    // Only F8 would make a straight four of E8, G8 and H8, and there it would make six down.
    assert_eq!(ban_on_h8("E8 G8 H9 H10 F5 F6 F7 F9 F10", "G7"), None);
    assert_eq!(ban_on_h8("E8 G8 H9 H10", "G7"), Some(Ban::DoubleThree));
}

#[test]
fn two_fours_can_lie_on_one_line() {
    for black in ["E8 G8 I8 K8", "E8 F8 I8 K8 L8", "D8 E8 F8 J8 K8 L8", "E8 F8 G8 H5 H6 H7"] {
        assert_eq!(ban_on_h8(black, ""), Some(Ban::DoubleFour), "{black}");
    }
    assert_eq!(ban_on_h8("E8 F8 G8", ""), None);
}

#[test]
fn a_five_outranks_any_ban() {
    for more in ["H5 H6 H7 H9 H10", "H5 H6 H7 E5 F6 G7", "H6 H7 F6 G7"] {
        let outcome = play_h8(Rules::RENJU, &format!("D8 E8 F8 G8 {more}"), "", Seat::First);
        assert_eq!(outcome, Ok(Some(Outcome::Won(Seat::First))), "{more}");
    }
}

#[test]
fn black_loses_with_only_forbidden_points_left() {
    let mut stones = Arrangement::default();
    for cell in Rules::RENJU.size().cells() {
        stones.set(cell, Some(Seat::BOTH[usize::from(cell.column() / 2 + cell.row()) % 2]));
    }
    for (name, owner) in [("A1 B1 C1 E1 F1", Some(Seat::First)), ("D1", None)] {
        cells(name).into_iter().for_each(|cell| stones.set(cell, owner));
    }
    let record = Record::arranged(setup(Rules::RENJU), stones).unwrap();
    assert_eq!(
        (record.outcome(), record.legal_moves()),
        (Some(Outcome::Won(Seat::Second)), vec![])
    );
}

#[test]
fn each_way_through_swap2_leaves_white_to_move() {
    use Seat::{First as A, Second as B};
    for (rest, movers, black) in [
        ("take-white", &[B][..], A),
        ("take-black", &[B], B),
        ("place-two A1 A2 take-black", &[B, B, B, A], A),
        ("place-two A1 A2 take-white", &[B, B, B, A], B),
    ] {
        let record =
            Record::replay(setup(Rules::GOMOKU_SWAP2), &cells(&format!("H8 H9 J10 {rest}")))
                .unwrap();
        let Position::Mnk(board) = record.position() else { panic!() };
        assert_eq!(record.movers(), [&[A; 3], movers].concat());
        assert_eq!(
            (board.black(), board.swap2(), record.turn()),
            (black, None, Some(black.other()))
        );
        let owners: Vec<_> = cells("H8 H9 J10").into_iter().map(|cell| board.owner(cell)).collect();
        assert_eq!(owners, [black, black.other(), black].map(Some));
    }
}

#[test]
fn a_choice_is_made_when_it_is_due_and_only_then() {
    let (mut game, a1) = (Mnk::new(Rules::GOMOKU_EXACT_SWAP2), cells("A1")[0]);
    assert_eq!(game.play(Choice::TakeBlack.into()), Err(Refusal::NotOffered(Choice::TakeBlack)));
    cells("H8 H9 J10").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!(game.legal_moves(), cells("take-black Take-White PLACE-TWO"));
    assert_eq!(game.play(a1), Err(Refusal::ChoiceDue(a1)));
    cells("place-two A1 A2").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!(game.play(Choice::PlaceTwo.into()), Err(Refusal::NotOffered(Choice::PlaceTwo)));
}
