use proptest::prelude::*;
use proptest::sample::Index;
use quadrille_engine::protocol::{self, Answer, Ask, Question, Value};
use quadrille_engine::ultimate::{GRID, Ninth, Rules, Ultimate};
use quadrille_engine::{
    Arrangement, BadArrangement, Cell, Game, Outcome, Record, Refusal, Seat, Setup, Variant,
};

use crate::{after, cell, cells, seeded};

const CENTRE: Ninth = Ninth::ALL[4];
const THREES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn standard(moves: &str) -> Ultimate {
    after(Ultimate::new(Rules::Standard), moves)
}

fn arranged(first: &str, second: &str) -> Result<Record, BadArrangement> {
    let setup = Setup::without_secrets(Variant::Ultimate(Rules::Standard), Seat::First).unwrap();
    let tokens = Arrangement { first: cells(first), second: cells(second), turn: Seat::Second };
    Record::arranged(setup, tokens)
}

fn sequences(game: &Ultimate, length: u32) -> usize {
    let from = |cell| {
        let mut next = game.clone();
        next.play(cell).unwrap();
        sequences(&next, length - 1)
    };
    let legal = game.legal_moves();
    if length == 1 { legal.len() } else { legal.into_iter().map(from).sum() }
}

/// How a 3×3 square stands, from how each of its places stands.
fn judge(places: [Option<Outcome>; 9]) -> Option<Outcome> {
    let has_line =
        |&won: &Outcome| THREES.iter().any(|three| three.iter().all(|&at| places[at] == Some(won)));
    let full = places.iter().all(Option::is_some).then_some(Outcome::Draw);
    Seat::BOTH.map(Outcome::Won).into_iter().find(has_line).or(full)
}

/// The ends of games that are all played the same way, by a seed.
fn endings(rules: Rules) -> impl Iterator<Item = Ultimate> {
    (1..200).map(move |seed: usize| {
        let mut game = Ultimate::new(rules);
        for turn in 0.. {
            let legal = game.legal_moves();
            let Some(pick) = (seed * (turn + seed) / 7).checked_rem(legal.len()) else { break };
            game.play(legal[pick]).unwrap();
        }
        game
    })
}

#[test]
fn the_numbers_of_move_sequences_are_the_known_ones() {
    let counts = [1, 2, 3, 4, 5, 6].map(|length| sequences(&standard(""), length));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn a_move_outside_the_board_sent_to_is_refused_by_name() {
    let refusal = standard("F4").play(cell("A1")).unwrap_err();
    assert_eq!(refusal, Refusal::WrongBoard(cell("A1"), Ninth::ALL[2]));
    assert!(refusal.to_string().ends_with("the top right board."));
    assert_eq!(Ninth::ALL[2].to_string(), "top right");
}

#[test]
fn a_move_that_wins_a_board_and_points_back_at_it_frees_the_opponent() {
    let mut game = standard("D4 B2 F6 H8 E5");
    assert_eq!(game.board_outcome(CENTRE), Some(Outcome::Won(Seat::First)));
    assert_eq!((game.sent_to(), game.legal_moves().len()), (None, 81 - 9 - 2));
    assert_eq!(game.play(cell("E4")), Err(Refusal::ClosedBoard(cell("E4"))));
}

#[test]
fn a_filled_cell_is_refused_and_costs_no_turn() {
    let mut game = standard("E5");
    assert_eq!(game.play(cell("E5")), Err(Refusal::Taken(cell("E5"))));
    assert_eq!((game.turn(), game.sent_to()), (Some(Seat::Second), Some(CENTRE)));
}

#[test]
fn a_cell_beyond_the_edge_has_no_owner() {
    assert_eq!(standard("A1").owner(cell("J1")), None);
}

#[test]
fn once_all_boards_are_closed_with_no_line_no_move_is_awaited() {
    let lineless = |rules| endings(rules).filter(|game| game.lines().is_empty());
    for game in lineless(Rules::Standard) {
        assert!(Ninth::ALL.iter().all(|&board| game.board_outcome(board).is_some()));
        assert_eq!((game.turn(), game.outcome()), (None, Some(Outcome::Draw)));
    }
    let mut seen = [false; 3];
    for game in lineless(Rules::Majority) {
        let lead = game.boards_won(Seat::First).cmp(&game.boards_won(Seat::Second));
        let case = (lead as i8 + 1) as usize;
        let expected = [Outcome::Won(Seat::Second), Outcome::Draw, Outcome::Won(Seat::First)][case];
        assert_eq!((game.turn(), game.outcome()), (None, Some(expected)));
        seen[case] = true;
    }
    assert_eq!(seen, [true; 3], "each way for the majority to fall was met");
}

#[test]
fn a_game_keeps_the_rules_that_it_started_with() {
    assert_eq!(Ultimate::new(Rules::Majority).rules(), Rules::Majority);
}

#[test]
fn tokens_that_are_set_up_may_win_boards_but_not_one_board_twice_nor_the_game() {
    let record = arranged("A1 B1 C1", "D1 E1 F1 E5").unwrap();
    assert_eq!((record.turn(), record.legal_moves().len()), (Some(Seat::Second), 81 - 2 * 9 - 1));
    assert_eq!(arranged("A1 B1 C1", "A2 B2 C2"), Err(BadArrangement::Line(cell("C2"))));
    assert_eq!(arranged("A1 B1 C1 D1 E1 F1 G1 H1 I1", ""), Err(BadArrangement::Line(cell("I1"))));
}

#[test]
fn a_game_that_has_been_won_is_a_loss_for_whoever_would_move_next() {
    let mut question = Question::new(Ask::Value, Variant::Ultimate(Rules::Standard));
    let first = cells("A1 B1 C1 D1 E1 F1 G1 H1");
    question.setup = Some(Arrangement { first, ..Arrangement::default() });
    question.moves = cells("I1");
    let answer = protocol::answer(&question, &|| 0.0).unwrap();
    assert_eq!(answer, Answer::Value { value: Value::Loss });
}

#[test]
fn each_cell_is_one_place_in_one_board() {
    for (index, cell) in GRID.cells().enumerate() {
        let (board, place) = (Ninth::board_of(cell), Ninth::place_of(cell));
        assert_eq!(board.index(), index / 27 * 3 + index % 9 / 3);
        assert_eq!(board.cell(place), cell);
    }
    assert!(Ninth::board_of(Cell::new(255, 255)).index() < 9);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn boards_lines_and_outcome_follow_from_the_tokens(picks in prop::collection::vec(any::<Index>(), 81)) {
        let mut game = standard("");
        for pick in picks {
            let Some(mover) = game.turn() else { break };
            let played = *pick.get(&game.legal_moves());
            game.play(played).unwrap();
            prop_assert_eq!(game.owner(played), Some(mover));

            let boards = Ninth::ALL
                .map(|board| judge(Ninth::ALL.map(|place| game.owner(board.cell(place)).map(Outcome::Won))));
            prop_assert_eq!(Ninth::ALL.map(|board| game.board_outcome(board)), boards);
            prop_assert_eq!(game.outcome(), judge(boards));
            let target = Ninth::place_of(played);
            prop_assert_eq!(game.sent_to(), boards[target.index()].is_none().then_some(target));

            let is_won = |at: &usize| boards[*at] == Some(Outcome::Won(mover));
            prop_assert_eq!(game.boards_won(mover) as usize, (0..9).filter(is_won).count());
            let lines = THREES.iter().filter(|three| three.iter().all(is_won));
            prop_assert_eq!(game.lines(), lines.map(|three| three.map(|at| Ninth::ALL[at])).collect::<Vec<_>>());
        }
    }
}
