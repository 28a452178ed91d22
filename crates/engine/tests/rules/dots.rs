//! Dots and Boxes.

use quadrille_engine::dots::{BadRules, Dots, Part, Rules};
use quadrille_engine::{Game, Outcome, Refusal, Seat, Size, UnknownGame, Variant};

use crate::{after, cell, cells};

fn board(width: u8, height: u8, moves: &str) -> Dots {
    after(Dots::new(Rules::new(width, height).unwrap()), moves)
}

#[test]
fn a_board_is_named_by_its_width_and_height_in_boxes() {
    let variant: Variant = "dots-6-2".parse().unwrap();
    assert_eq!(variant.size(), Size { width: 13, height: 5 });
    let rules = board(3, 6, "").rules();
    assert_eq!(rules.boxes(), Size { width: 3, height: 6 });
    assert_eq!(rules.size(), Size { width: 7, height: 13 });
    assert_eq!(Variant::Dots(Rules::default()).to_string(), "dots-4-4");
    for name in ["dots-1-4", "dots-4-7", "dots-260-4"] {
        assert_eq!(name.parse::<Variant>(), Err(UnknownGame::Boxes(BadRules::Side)));
    }
    for name in ["dots", "dots-4", "dots-4-4-4", "dots-W-H"] {
        assert!(matches!(name.parse::<Variant>(), Err(UnknownGame::Name(_))), "{name}");
    }
}

#[test]
fn only_an_undrawn_line_is_a_move() {
    let parts: Vec<_> = cells("A1 B1 A2 B2").into_iter().map(Part::of).collect();
    assert_eq!(parts, [Part::Dot, Part::LineAcross, Part::LineDown, Part::Box]);
    let mut game = board(2, 2, "B1");
    assert_eq!(game.play(cell("C3")), Err(Refusal::DotNotLine(cell("C3"))));
    assert_eq!(game.play(cell("B2")), Err(Refusal::BoxNotLine(cell("B2"))));
    assert_eq!(game.play(cell("B1")), Err(Refusal::AlreadyDrawn(cell("B1"))));
    let mut full = after(game, "D1 A2 C2 E2 B3 D3 A4 C4 E4 B5 D5");
    assert_eq!(full.play(cell("B1")), Err(Refusal::GameOver));
}

#[test]
fn a_line_borders_two_boxes_or_one_at_the_edge() {
    let beside = |name| Rules::new(3, 2).unwrap().boxes_beside(cell(name));
    assert_eq!(["C2", "F3", "B1", "G4"].map(beside), ["B2 D2", "F2 F4", "B2", "F4"].map(cells));
    for other in ["C3", "B2", "H1", "B7"] {
        assert_eq!(beside(other), [], "{other}");
    }
}

#[test]
fn one_line_can_win_two_boxes_and_keeps_the_turn() {
    let game = board(2, 2, "B1 D1 A2 E2 B3 D3");
    assert_eq!(game.completed_by(cell("C2")), cells("B2 D2"));
    for other in cells("C4 B1 A1 B2 Z99") {
        assert_eq!(game.completed_by(other), []);
    }
    let game = after(game, "C2");
    assert_eq!(game.turn(), Some(Seat::First));
    assert_eq!(Seat::BOTH.map(|seat| game.boxes_won(seat)), [2, 0]);
    let owners = ["B2", "D2", "C2", "D1", "B4", "C3", "Z99"].map(|name| game.owner(cell(name)));
    let [first, second] = Seat::BOTH.map(Some);
    assert_eq!(owners, [first, first, first, second, None, None, None]);
}

#[test]
fn whoever_has_more_boxes_wins() {
    let outcome = |rest| after(board(2, 2, "B1 D1 A2 E2 B3 D3"), rest).outcome();
    assert_eq!(outcome("C2 A4 B5 D5 E4"), None);
    assert_eq!(outcome("A4 B5 C4 C2 D5 E4"), Some(Outcome::Won(Seat::First)));
    assert_eq!(outcome("A4 D5 B5 C4 E4 C2"), Some(Outcome::Won(Seat::Second)));
    assert_eq!(outcome("A4 B5 D5 C2 E4 C4"), Some(Outcome::Draw));
}

#[test]
fn chains_and_loops_list_their_boxes_in_order() {
    let chains = |game: &Dots| -> Vec<_> {
        let chains = game.chains();
        chains.iter().map(|it| (it.boxes().to_vec(), it.is_loop(), it.is_long())).collect()
    };
    assert_eq!(chains(&board(3, 2, "B1")), []);
    let game = board(3, 2, "B1 D1 A2 E2 A4 E4 B5 D5 G2 G4");
    assert_eq!(chains(&game), [(cells("F2 F4"), false, false), (cells("B2 D2 D4 B4"), true, true)]);
    assert_eq!(chains(&after(game, "C2"))[0], (cells("B2 B4 D4 D2"), false, true));
}
