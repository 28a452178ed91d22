//! Exactly five, Renju and Swap2.

use quadrille_engine::mnk::{self, Ban, Mnk, Rules, Swap2};
use quadrille_engine::protocol::{self, Answer, Ask, Level, Question};
use quadrille_engine::{
    Arrangement, Choice, Game, Outcome, Position, Record, Refusal, Seat, Setup, Variant,
};

use crate::{after, cell, cells};

fn setup(rules: Rules) -> Setup {
    Setup::Mnk(mnk::Setup { rules, opener: Seat::First })
}

/// What comes of H8, given Black's and White's stones.
fn play_h8(rules: Rules, black: &str, white: &str, turn: Seat) -> Result<Option<Outcome>, Refusal> {
    let stones = Arrangement { first: cells(black), second: cells(white), turn };
    let mut record = Record::arranged(setup(rules), stones).unwrap();
    record.play(cell("H8")).map(|()| record.outcome())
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
fn a_forbidden_point_is_listed_and_refused_with_its_reason() {
    let mut game = after(Mnk::new(Rules::RENJU), "F8 A1 G8 A3 H6 A5 H7 A7");
    assert_eq!(game.bans(), [(cell("H8"), Ban::DoubleThree)]);
    assert_eq!(
        game.play(cell("H8")).unwrap_err().to_string(),
        "H8 is forbidden to Black: it would make two open threes."
    );
    assert_eq!(
        [Ban::DoubleFour, Ban::Overline].map(|ban| ban.to_string()),
        ["two fours", "more than five in a row"]
    );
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
        assert_eq!(record.has_swapped_sides(), black == B);
        let owners: Vec<_> = cells("H8 H9 J10").into_iter().map(|cell| board.owner(cell)).collect();
        assert_eq!(owners, [black, black.other(), black].map(Some));
    }
}

#[test]
fn a_choice_is_made_when_it_is_due_and_only_then() {
    let (mut game, a1) = (Mnk::new(Rules::GOMOKU_EXACT_SWAP2), cell("A1"));
    assert_eq!(game.play(Choice::TakeBlack.into()), Err(Refusal::NotOffered(Choice::TakeBlack)));
    cells("H8 H9 J10").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!(game.legal_moves(), cells("take-black Take-White PLACE-TWO"));
    assert_eq!(game.play(a1), Err(Refusal::ChoiceDue(a1)));
    cells("place-two A1 A2").into_iter().for_each(|cell| game.play(cell).unwrap());
    assert_eq!(game.play(Choice::PlaceTwo.into()), Err(Refusal::NotOffered(Choice::PlaceTwo)));
}

#[test]
fn in_swap2_the_stones_alternate_whoever_places_them() {
    use Seat::{First as A, Second as B};
    for (moves, stage, turn, stone) in [
        ("H8", Swap2::FirstThree, A, B),
        ("H8 H9", Swap2::FirstThree, A, A),
        ("H8 H9 J10 place-two A1", Swap2::TwoMore, B, A),
    ] {
        let game = after(Mnk::new(Rules::GOMOKU_SWAP2), moves);
        assert_eq!(
            (game.swap2(), game.turn(), game.next_token()),
            (Some(stage), Some(turn), stone)
        );
    }
}

#[test]
fn only_gomoku_can_open_with_swap2_and_not_under_renju() {
    assert_eq!(Rules::GOMOKU_EXACT.with_swap2(true), Rules::GOMOKU_EXACT_SWAP2);
    assert_eq!(Rules::GOMOKU_SWAP2.with_swap2(false), Rules::GOMOKU);
    for rules in [Rules::RENJU, Rules::CLASSIC] {
        assert_eq!(rules.with_swap2(true), rules);
    }
}

#[test]
fn the_last_choice_is_weighed_with_white_to_move_though_the_opener_chooses() {
    let mut question = Question::new(Ask::Move, Variant::Mnk(Rules::GOMOKU_SWAP2));
    (question.moves, question.level) = (cells("A1 H8 O15 place-two I9 A15"), Some(Level::Hard));
    let answer = protocol::answer(&question, &|| 0.0).unwrap();
    assert_eq!(answer, Answer::Move { cell: Choice::TakeWhite.into() });
}
