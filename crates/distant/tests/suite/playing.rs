use quadrille_distant::{Command, Greeting, Objection};
use quadrille_engine::{Outcome, Refusal, Seat};
use quadrille_table::{Controller, Transcript};

use crate::support::*;

#[test]
fn a_rematch_needs_both_swaps_the_start_and_keeps_the_score() {
    let mut both = pair("tic-tac-toe");
    assert_eq!(both[0].run(rematch(&both[0])), Err(Objection::OutOfTurn));
    play_all(&mut both, "A1 A2 B1 B2 C1");
    both[0].run(rematch(&both[0])).unwrap();
    exchange(&mut both);
    assert!(both[1].series().round.is_over() && both[1].series().awaits(Seat::Second));
    both[1].run(rematch(&both[1])).unwrap();
    exchange(&mut both);
    for series in both.each_ref().map(|device| device.series()) {
        assert_eq!(series.round.record().unwrap().turn(), Some(Seat::Second));
        assert_eq!(Seat::BOTH.map(|seat| series.score(seat)), [1, 0]);
    }
}

#[test]
fn a_move_out_of_turn_or_against_the_rules_changes_nothing() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2");
    let before = both.clone();
    let taken = Objection::Refused(Refusal::Taken(cells("B2")[0]));
    assert_eq!(both[0].run(Command::Play(cells("A1"))), Err(Objection::OutOfTurn));
    assert_eq!(both[1].run(Command::Play(cells("B2"))), Err(taken));
    assert!(both[1].run(Command::Play(cells("D1"))).is_err());
    assert_eq!(both, before);
}

#[test]
fn undo_takes_the_others_consent() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2 A1 C3 A3");
    assert_eq!(both[1].run(Command::AllowUndo), Err(Objection::OutOfTurn));
    for (reply, left) in [(Command::DeclineUndo, "B2 A1 C3 A3"), (Command::AllowUndo, "B2 A1")] {
        both[0].run(Command::AskUndo).unwrap();
        assert_eq!(both[0].run(Command::AllowUndo), Err(Objection::OutOfTurn));
        exchange(&mut both);
        both[1].run(reply).unwrap();
        exchange(&mut both);
        assert_eq!(both.each_ref().map(moves), [cells(left), cells(left)]);
    }
}

#[test]
fn a_move_outruns_a_consent_that_crosses_it() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2 A1");
    both[0].run(Command::AskUndo).unwrap();
    exchange(&mut both);
    both[1].run(Command::AllowUndo).unwrap();
    play(&mut both[0], "C3");
    exchange(&mut both);
    assert_eq!(both.each_ref().map(moves), [cells("B2 A1 C3"), cells("B2 A1 C3")]);
}

#[test]
fn a_resigned_game_has_a_code_with_a_remote_player() {
    let mut both = pair("ultimate");
    play_all(&mut both, "E5");
    both[1].run(Command::Resign).unwrap();
    exchange(&mut both);
    let game = both[0].series().round.transcript(Some(Seat::First)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(game.players.0, [Controller::Person, Controller::Remote]);
    assert_eq!(Transcript::from_code(&game.to_code()), Ok(game));
}

#[test]
fn a_closed_game_has_no_winner_and_no_rematch() {
    let mut both = pair("tic-tac-toe");
    both[0].run(Command::Close).unwrap();
    exchange(&mut both);
    let series = both[1].series();
    assert_eq!((series.round.outcome(), series.closed_by), (None, Some(Seat::First)));
    assert!(!series.is_under_way() && both[1].run(rematch(&both[1])).is_err());
}

#[test]
fn names_and_greetings_arrive_and_an_old_letter_does_not_bring_back_old_ones() {
    let [mut inviter, mut guest] = pair("tic-tac-toe");
    inviter.run(Command::Rename("Old".into())).unwrap();
    let old = letter(&mut inviter);
    inviter.run(Command::Rename(" <b>Ana\u{202e}</b> and so on and on".into())).unwrap();
    inviter.run(Command::Greet(Greeting::GoodLuck)).unwrap();
    send(&mut inviter, &mut guest);
    guest.receive(&old).unwrap();
    assert_eq!(guest.name(Seat::First), "<b>Ana</b> and s");
    assert_eq!(guest.greeting(Seat::First), Some(Greeting::GoodLuck));
}

#[test]
fn a_large_board_carries_every_cell_and_swap2s_choices() {
    let mut both = pair("gomoku-swap2-20");
    let game = "T20 A1 Q13 take-black P13 A20";
    play_all(&mut both, game);
    assert_eq!(both.each_ref().map(moves), [cells(game), cells(game)]);
}
