//! Tic-tac-toe on any board, misère and Gomoku.

use quadrille_engine::mnk::{BadRules, Mnk, Rules, Setup};
use quadrille_engine::{Arrangement, BadArrangement, Game, Outcome, Record, Refusal, Seat};

use crate::{after, cell, cells};

const FIRST_WINS: Option<Outcome> = Some(Outcome::Won(Seat::First));
const SECOND_WINS: Option<Outcome> = Some(Outcome::Won(Seat::Second));

fn classic(moves: &str) -> Mnk {
    after(Mnk::new(Rules::CLASSIC), moves)
}

/// How many games from here the first seat wins, the second wins, and nobody wins.
fn endings(game: &Mnk) -> [u32; 3] {
    let mut counts =
        [FIRST_WINS, SECOND_WINS, Some(Outcome::Draw)].map(|end| u32::from(game.outcome() == end));
    for cell in game.legal_moves() {
        let mut next = game.clone();
        next.play(cell).unwrap();
        counts.iter_mut().zip(endings(&next)).for_each(|(count, more)| *count += more);
    }
    counts
}

#[test]
fn tic_tac_toe_has_the_known_numbers_of_games() {
    assert_eq!(endings(&classic("")), [131_184, 77_904, 46_080]);
}

#[test]
fn a_full_board_with_no_line_is_a_draw() {
    let game = classic("A1 B1 C1 B2 A2 C2 B3 A3 C3");
    assert_eq!((game.outcome(), game.lines().len()), (Some(Outcome::Draw), 0));
}

#[test]
fn a_line_made_by_a_players_fourth_token_is_seen() {
    assert_eq!(classic("A1 B1 C3 A2 A3 C1 B2").outcome(), FIRST_WINS);
    assert_eq!(classic("A1 B2 C1 B1 B3 A2 A3 C2").outcome(), SECOND_WINS);
}

#[test]
fn the_ninth_token_can_win_and_both_its_lines_are_given() {
    let game = classic("A1 B1 C1 A2 A3 C2 C3 B3 B2");
    assert_eq!(game.outcome(), FIRST_WINS);
    assert_eq!(game.lines(), [cells("A1 B2 C3"), cells("A3 B2 C1")]);
}

#[test]
fn an_occupied_cell_is_refused_and_costs_no_turn() {
    let mut game = classic("B2");
    assert_eq!(game.play(cell("B2")), Err(Refusal::Taken(cell("B2"))));
    assert_eq!((game.turn(), game.owner(cell("B2"))), (Some(Seat::Second), Some(Seat::First)));
}

#[test]
fn a_cell_beyond_the_edge_has_no_owner() {
    let game = classic("A2");
    assert_eq!([cell("D1"), cell("A4")].map(|cell| game.owner(cell)), [None, None]);
}

#[test]
fn the_opener_moves_first_whichever_seat_it_is() {
    let start = Mnk::start(&Setup { rules: Rules::CLASSIC, opener: Seat::Second });
    assert_eq!(after(start, "A1 A2 B1 B2 C1").outcome(), SECOND_WINS);
}

#[test]
fn in_misere_whoever_makes_a_line_loses() {
    let outcome = |moves| after(Mnk::new(Rules::MISERE), moves).outcome();
    assert_eq!(outcome("A1 A2 B1 B2 C1"), SECOND_WINS);
    assert_eq!(outcome("A1 A2 B1 B2 C3 C2"), FIRST_WINS);
}

#[test]
fn in_gomoku_four_do_not_win_and_six_do() {
    let game = after(Mnk::new(Rules::GOMOKU), "J15 A1 K15 A2 L15 A3 N15 A4 O15 C1");
    assert_eq!(game.outcome(), None);
    assert_eq!(after(game, "M15").lines(), [cells("J15 K15 L15 M15 N15 O15")]);
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    let game = after(Mnk::new(Rules::new(4, 3, 3).unwrap()), "C1 A3 D1 C3 A2");
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_board_outside_the_limits_is_refused_with_the_reason() {
    for (width, height) in [(2, 5), (5, 2), (16, 5), (5, 16)] {
        assert_eq!(Rules::new(width, height, 3), Err(BadRules::Side));
    }
    assert_eq!([2, 7].map(|line| Rules::new(9, 9, line)), [Err(BadRules::Line); 2]);
    assert_eq!(Rules::new(4, 3, 5), Err(BadRules::LineTooLong(5)));
    assert_eq!(
        [Rules::new(3, 3, 3), Rules::new(15, 15, 5)],
        [Ok(Rules::default()), Ok(Rules::GOMOKU)]
    );
}

#[test]
fn a_game_that_was_set_up_goes_back_to_its_tokens_which_may_hold_no_line() {
    let arranged =
        |tokens| Record::arranged(quadrille_engine::Setup::Mnk(Setup::default()), tokens);
    let tokens = Arrangement { first: cells("A1 B1"), second: cells("C3"), turn: Seat::Second };
    let start = arranged(tokens.clone()).unwrap();
    let mut record = start.clone();
    record.play(cell("C1")).unwrap();
    assert_eq!(record.arrangement(), Some(&tokens));
    assert_eq!(record.after(0), start);
    let won = Arrangement { first: cells("A1 B1 C1"), ..tokens };
    assert_eq!(arranged(won), Err(BadArrangement::Line(cell("A1"))));
}

#[test]
fn gomoku_is_five_in_a_row_on_one_of_three_boards_and_renju_has_only_the_usual_one() {
    let [six, small] = [Rules::new(15, 15, 6), Rules::new(9, 9, 5)].map(Result::unwrap);
    assert_eq!([Rules::RENJU, six, small].map(Rules::is_gomoku), [true, false, false]);
    let sides =
        |rules: Rules| [15, 18, 19].map(|side| rules.on_side(side).map(|it| it.size().width));
    assert_eq!(sides(Rules::GOMOKU_EXACT), [Some(15), None, Some(19)]);
    assert_eq!(sides(Rules::RENJU), [Some(15), None, None]);
    assert_eq!([six, small].map(sides), [[None; 3]; 2]);
    let large = Rules::GOMOKU_EXACT.on_side(20).unwrap();
    assert_eq!([large, small].map(Rules::on_usual_board), [Rules::GOMOKU_EXACT, small]);
    assert_eq!(Mnk::new(large).rules(), large);
}
