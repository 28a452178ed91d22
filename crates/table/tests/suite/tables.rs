use quadrille_engine::protocol::{Ask, Level};
use quadrille_engine::{BySeat, Refusal, Seat, Variant, dots, mnk};
use quadrille_table::{Controller, Objection, Setting, Table, Token};

use crate::support::*;

#[test]
fn changing_one_token_swaps_the_other_and_player_one_still_opens() {
    let mut table = classic(Controller::Person, "");
    table.change(Setting::Token(Seat::Second, Token::X), 2);
    assert_eq!(Seat::BOTH.map(|seat| table.token(seat)), [Token::O, Token::X]);
    assert_eq!(table.turn(), Some(Seat::First));
}

#[test]
fn in_swap2_whoever_takes_black_has_the_first_token() {
    let tokens = |choice: &str| {
        let mut table = Table::new(page("gomoku"), 1);
        table.change(Setting::Variant(Variant::Mnk(mnk::Rules::GOMOKU_SWAP2)), 1);
        play(&mut table, &format!("H8 H9 J10 {choice}"));
        Seat::BOTH.map(|seat| table.transcript().unwrap().token(seat))
    };
    assert_eq!(tokens("take-white"), [Token::X, Token::O]);
    assert_eq!(tokens("take-black"), [Token::O, Token::X]);
}

#[test]
fn settings_are_locked_from_the_first_move() {
    let mut table = classic(Controller::Person, "B2");
    let before = table.clone();
    table.change(Setting::Player(Seat::Second, Controller::CLEVER), 2);
    assert_eq!(table, before);
}

#[test]
fn a_page_takes_only_its_own_variants() {
    let mut table = Table::new(page("ultimate"), 1);
    table.change(Setting::Variant(Variant::Mnk(mnk::Rules::CLASSIC)), 2);
    assert_eq!(table, Table::new(page("ultimate"), 1));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut table = classic(Controller::Person, "B2");
    let before = table.clone();
    assert_eq!(table.play(&[cell("B2")]), Err(Objection::Refused(Refusal::Taken(cell("B2")))));
    assert_eq!(table, before);
}

#[test]
fn a_win_scores_once_for_its_seat_and_a_draw_for_neither() {
    let mut table = classic(Controller::Person, SECOND_WINS);
    assert_eq!(scores(&table), [0, 1]);
    table.new_game(2);
    play(&mut table, DRAWN);
    table.new_game(3);
    table.new_game(4);
    assert_eq!(scores(&table), [0, 1]);
}

#[test]
fn reset_restores_players_and_scores_but_keeps_tokens_and_rules() {
    let mut table = classic(Controller::Computer(Level::Easy), "");
    table.change(Setting::Token(Seat::First, Token::O), 2);
    table.change(Setting::Variant(Variant::Mnk(mnk::Rules::MISERE)), 3);
    play(&mut table, FIRST_WINS);
    table.reset(4);
    assert_eq!((table.players(), scores(&table)), (BySeat([Controller::Person; 2]), [0, 0]));
    assert_eq!(
        (table.token(Seat::First), table.variant()),
        (Token::O, Variant::Mnk(mnk::Rules::MISERE))
    );
}

#[test]
fn clearing_can_be_taken_back_even_after_a_double_press() {
    for clear in [Table::new_game, Table::reset] {
        let before = classic(Controller::CLEVER, FIRST_WINS);
        let mut table = before.clone();
        clear(&mut table, 2);
        clear(&mut table, 3);
        table.take_back();
        assert_eq!(table, before);
    }
}

#[test]
fn resetting_an_empty_board_can_be_taken_back_for_its_players() {
    let mut table = classic(Controller::CLEVER, "");
    table.reset(2);
    table.take_back();
    assert_eq!(table.players()[Seat::Second], Controller::CLEVER);
}

#[test]
fn the_next_move_ends_the_chance_to_take_back() {
    let mut table = classic(Controller::Person, "A1");
    table.new_game(2);
    assert!(table.can_take_back());
    play(&mut table, "B2");
    assert!(!table.can_take_back());
}

#[test]
fn the_opener_alternates_only_after_a_game_with_moves() {
    let mut table = classic(Controller::Person, "");
    table.change(Setting::Alternates(true), 2);
    table.new_game(3);
    assert_eq!(table.turn(), Some(Seat::First));
    play(&mut table, DRAWN);
    table.new_game(4);
    play(&mut table, FIRST_WINS);
    assert_eq!(scores(&table), [0, 1]);
    table.new_game(5);
    assert_eq!(table.turn(), Some(Seat::First));
}

#[test]
fn undo_takes_back_the_computers_reply_with_the_persons_move() {
    let mut table = classic(Controller::CLEVER, "A1 B2 C3 B1");
    table.undo();
    assert_eq!(table.moves(), [cell("A1"), cell("B2")]);
    assert!(table.is_assisted() && table.task().is_none());
    table.undo();
    assert!(!table.can_undo());
    table.redo();
    assert_eq!(table.moves().len(), 2);
    table.redo();
    assert_eq!((table.moves().len(), table.can_redo()), (4, false));
}

#[test]
fn undo_returns_to_a_persons_last_line_over_a_computers_run_of_boxes() {
    let mut table = Table::new(page("dots-and-boxes"), 1);
    table.change(Setting::Player(Seat::Second, Controller::CLEVER), 1);
    // The computer answers A2 with two boxes and a line. The person then takes a box by B5.
    play(&mut table, "B1 D1 B3 D3 A4 C4 A2 C2 E2 I8 B5 H1");
    let moves_left = [(); 3].map(|()| {
        table.undo();
        table.moves().len()
    });
    assert_eq!(moves_left, [11, 10, 6]);
    table.redo();
    assert_eq!((table.moves().len(), table.turn()), (10, Some(Seat::First)));
}

#[test]
fn undoing_a_win_takes_its_point_back_and_a_new_move_ends_redo() {
    let mut table = classic(Controller::Person, FIRST_WINS);
    table.undo();
    assert_eq!((scores(&table), table.can_redo()), ([0, 0], true));
    play(&mut table, "C3");
    assert!(!table.can_redo());
}

#[test]
fn a_computers_task_names_its_level_and_position_and_has_its_own_seed() {
    let mut table = classic(Controller::Computer(Level::Medium), "A1");
    let first = table.task().unwrap();
    assert_eq!(
        (first.seat, first.question.ask, first.question.level),
        (Seat::Second, Ask::Move, Some(Level::Medium))
    );
    assert_eq!((first.question.moves.as_slice(), first.opens), (&[cell("A1")][..], false));
    play(&mut table, "B2 C3");
    assert_ne!(table.task().unwrap().question.seed, first.question.seed);
    table.new_game(2);
    assert_eq!(table.task(), None);
}

#[test]
fn help_counts_only_between_the_first_move_and_the_end() {
    for (moves, counts) in [("", false), ("A1", true), (FIRST_WINS, false)] {
        let mut table = classic(Controller::Person, moves);
        table.accept_help();
        assert_eq!(table.is_assisted(), counts, "after {moves:?}");
    }
}

#[test]
fn a_win_that_is_undone_and_redone_is_as_it_was_even_after_a_hint() {
    let won = classic(Controller::CLEVER, FIRST_WINS);
    for steps in 1..=3 {
        let mut table = won.clone();
        (0..steps).for_each(|_| table.undo());
        table.accept_help();
        assert!(table.is_assisted());
        (0..steps).for_each(|_| table.redo());
        assert_eq!(table, won);
    }
}

#[test]
fn an_undo_is_help_once_it_leads_to_another_move_or_a_hint() {
    let after_undo = |go_on: fn(&mut Table)| {
        let mut table = classic(Controller::CLEVER, "A1 B2 C3 B1");
        table.undo();
        go_on(&mut table);
        table.redo();
        table.is_assisted()
    };
    assert!(!after_undo(|table| play(table, "C3")));
    assert!(after_undo(|table| play(table, "A3")));
    assert!(after_undo(Table::accept_help));
}

#[test]
fn a_choice_on_a_board_undone_to_its_start_begins_an_unaided_game_and_can_be_taken_back() {
    let mut before = classic(Controller::CLEVER, "A1 B2");
    before.accept_help();
    before.undo();
    let mut table = before.clone();
    table.change(Setting::Token(Seat::First, Token::O), 2);
    assert!(!table.is_assisted() && !table.can_redo());
    table.take_back();
    assert_eq!(table, before);
}

#[test]
fn the_opponent_can_end_some_games_before_a_seat_has_a_turn() {
    let ends =
        |table: &Table| Seat::BOTH.map(|seat| table.transcript().unwrap().may_end_without(seat));
    assert_eq!(ends(&classic(Controller::Person, "A1 A2 B1")), [false, false]);
    assert_eq!(ends(&classic(Controller::Person, "A1 A2 B1 B2")), [false, true]);

    let mut boxes = Table::new(page("dots-and-boxes"), 1);
    boxes.change(Setting::Variant(Variant::Dots(dots::Rules::new(2, 2).unwrap())), 1);
    play(&mut boxes, "B1 D1 E2 E4 D5 B5 B3");
    assert_eq!(ends(&boxes), [false, false]);
    // This opens a chain of all four boxes.
    play(&mut boxes, "A2");
    assert_eq!(ends(&boxes), [false, true]);
}

#[test]
fn playing_on_from_a_review_keeps_the_score_and_can_be_taken_back() {
    let before = classic(Controller::Person, FIRST_WINS);
    let mut table = before.clone();
    table.play_on(classic(Controller::Person, "A1 B2").transcript().unwrap(), 2);
    assert_eq!((table.moves().len(), scores(&table), table.is_assisted()), (2, [1, 0], true));
    table.take_back();
    assert_eq!(table, before);
}

/// The person has won once against a computer, and is in the second game.
fn one_up_against(opponent: Controller) -> Table {
    let mut table = classic(opponent, FIRST_WINS);
    table.new_game(2);
    play(&mut table, "A1 B2");
    table
}

#[test]
fn taking_back_outlasts_a_computers_opening_but_not_a_persons_move() {
    let mut before = classic(Controller::CLEVER, "");
    before.change(Setting::Alternates(true), 2);
    play(&mut before, "A1 B2");
    let mut opened = before.clone();
    opened.new_game(3);
    assert!(opened.task().unwrap().opens);
    play(&mut opened, "C3");

    for command in [|_: &mut Table, _| (), Table::new_game, Table::reset] {
        let mut table = opened.clone();
        command(&mut table, 4);
        table.take_back();
        assert_eq!(table, before);
    }
    play(&mut opened, "A1");
    assert!(!opened.can_take_back());
}

#[test]
fn taking_back_outlasts_an_undo_in_a_game_played_on_from_a_review() {
    let before = classic(Controller::Person, "C3");
    let mut table = before.clone();
    table.play_on(classic(Controller::CLEVER, "A1 B2").transcript().unwrap(), 2);
    table.undo();
    table.new_game(3);
    table.take_back();
    assert_eq!(table, before);
}

#[test]
fn between_two_computers_the_first_move_ends_the_chance_to_take_back() {
    let mut table = classic(Controller::CLEVER, "A1");
    table.new_game(2);
    table.change(Setting::Player(Seat::First, Controller::CLEVER), 3);
    play(&mut table, "B2");
    assert!(!table.can_take_back());
}

#[test]
fn a_new_pairing_starts_at_nil_and_the_old_one_can_be_taken_back() {
    let pairings: [fn(&mut Table); 2] = [
        |table| table.play_against(Controller::CLEVER, 9),
        |table| table.play_on(classic(Controller::CLEVER, "A1 B2").transcript().unwrap(), 9),
    ];
    let mut between_games = classic(Controller::Person, SECOND_WINS);
    between_games.new_game(2);
    for pair in pairings {
        for before in [one_up_against(Controller::Person), classic(Controller::Person, SECOND_WINS)]
        {
            let mut table = before.clone();
            pair(&mut table);
            assert_eq!(
                (table.players()[Seat::Second], scores(&table)),
                (Controller::CLEVER, [0, 0])
            );
            table.take_back();
            assert_eq!(table, before);
        }
        let mut table = between_games.clone();
        pair(&mut table);
        assert_eq!(scores(&table), [0, 0]);
        table.take_back();
        assert_eq!((table.players()[Seat::Second], scores(&table)), (Controller::Person, [0, 1]));
    }
}

#[test]
fn the_same_pairing_keeps_its_score_even_in_changed_seats() {
    let mut table = one_up_against(Controller::CLEVER);
    table.start_between(table.players(), 3);
    assert_eq!((table.has_started(), scores(&table)), (false, [1, 0]));
    let mut swapped = classic(Controller::CLEVER, "A1").transcript().unwrap();
    swapped.players.0.reverse();
    table.play_on(swapped, 4);
    assert_eq!(scores(&table), [0, 1]);
}

#[test]
fn a_score_follows_a_person_who_changes_seats_with_the_computer_by_the_dropdowns() {
    let (computer, person) = (
        Setting::Player(Seat::First, Controller::CLEVER),
        Setting::Player(Seat::Second, Controller::Person),
    );
    for [first, second] in [[computer, person], [person, computer]] {
        let mut table = one_up_against(Controller::FIRST_RUNG);
        table.new_game(3);
        table.change(first, 4);
        assert_survives("tic-tac-toe", &table);
        table.change(second, 5);
        assert_eq!(scores(&table), [0, 1]);
        table.change(Setting::Player(Seat::First, Controller::HOPELESS), 6);
        assert_eq!(scores(&table), [0, 1]);
    }
}

#[test]
fn playing_against_an_opponent_goes_on_with_a_game_against_one_of_that_kind() {
    let (friend, computer) = (Controller::Person, Controller::FIRST_RUNG);
    let mut undone = classic(Controller::CLEVER, "A1 B2");
    undone.undo();
    let mut placing = Table::new(page("battleship"), 1);
    placing.arrange(fleet(1));
    for (before, same_kind, other_kind) in [
        (one_up_against(Controller::CLEVER), computer, friend),
        (one_up_against(friend), friend, computer),
        (undone, computer, friend),
        (placing, computer, friend),
    ] {
        let mut table = before.clone();
        assert!(!table.would_abandon_for(same_kind) && table.would_abandon_for(other_kind));
        table.play_against(same_kind, 8);
        assert_eq!(table, before);
        table.play_against(other_kind, 9);
        assert!(!table.is_under_way() && table.players()[Seat::Second] == other_kind);
        table.take_back();
        assert_eq!(table, before);
    }
    assert!(!classic(friend, FIRST_WINS).would_abandon_for(computer));
}
