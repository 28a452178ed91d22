use quadrille_distant::Errand::{Await, Done, Play, Send};
use quadrille_distant::{Command, Correspondence, Errand, Parcel, Status};
use quadrille_engine::battleship::Fleet;

use crate::support::*;

/// One of the two sends the link that they were told to, and both are then told this.
fn carry(both: &mut [Correspondence; 2], from: usize, parcel: Parcel) -> [Option<Errand>; 2] {
    assert_eq!(both[from].errand(), Some(Send(parcel)));
    let letter = letter(&mut both[from]);
    both[from].note_handed_over();
    both[1 - from].receive(&letter).unwrap();
    both.each_ref().map(Correspondence::errand)
}

fn joined(rules: &str) -> [Correspondence; 2] {
    [invite(rules), accept(&invite(rules), 2)]
}

#[test]
fn joining_moving_undoing_and_a_rematch_each_have_one_sender() {
    let mut both = joined("tic-tac-toe");
    assert_eq!(both[0].errand(), Some(Await(Parcel::Joining)));
    assert_eq!(
        carry(&mut both, 1, Parcel::Joining),
        [Some(Play(Parcel::Move)), Some(Await(Parcel::Move))]
    );
    play(&mut both[0], "B2");
    assert_eq!(status(&both[0]), Some(Status::ToSend));
    assert_eq!(
        carry(&mut both, 0, Parcel::Move),
        [Some(Await(Parcel::Move)), Some(Play(Parcel::Move))]
    );
    assert_eq!(status(&both[0]), Some(Status::TheirTurn));

    both[0].run(Command::AskUndo).unwrap();
    assert_eq!(
        carry(&mut both, 0, Parcel::Request),
        [Some(Await(Parcel::Reply)), Some(Play(Parcel::Reply))]
    );
    both[1].run(Command::AllowUndo).unwrap();
    assert_eq!(
        carry(&mut both, 1, Parcel::Reply),
        [Some(Play(Parcel::Move)), Some(Await(Parcel::Move))]
    );

    both[0].run(Command::Resign).unwrap();
    assert_eq!(carry(&mut both, 0, Parcel::Ending), [Some(Done), None]);
    both[1].run(rematch(&both[1])).unwrap();
    both[1].run(Command::WithdrawRematch).unwrap();
    assert_eq!(both[1].errand(), Some(Send(Parcel::Withdrawal)));
    both[1].run(rematch(&both[1])).unwrap();
    assert_eq!(
        carry(&mut both, 1, Parcel::Request),
        [Some(Play(Parcel::Reply)), Some(Await(Parcel::Reply))]
    );
    both[0].run(rematch(&both[0])).unwrap();
    assert_eq!(
        carry(&mut both, 0, Parcel::Reply),
        [Some(Await(Parcel::Move)), Some(Play(Parcel::Move))]
    );
}

#[test]
fn after_a_hit_that_earns_another_shot_the_answer_must_go_back() {
    let (mut both, fleet) = (joined("battleship hit-again"), Fleet::random(1, true));
    both[1].run(Command::Hide(fleet)).unwrap();
    assert_eq!(
        carry(&mut both, 1, Parcel::Fleet),
        [Some(Play(Parcel::Fleet)), Some(Await(Parcel::Fleet))]
    );
    both[0].run(Command::Hide(fleet)).unwrap();
    assert_eq!(both[0].errand(), Some(Play(Parcel::Move)));
    both[0].run(Command::Play(fleet.ships()[0].cells().take(1).collect())).unwrap();
    assert_eq!(carry(&mut both, 0, Parcel::Move)[0], Some(Await(Parcel::Report)));
    assert_eq!(
        carry(&mut both, 1, Parcel::Report),
        [Some(Play(Parcel::Move)), Some(Await(Parcel::Move))]
    );

    both[0].run(Command::Resign).unwrap();
    assert_eq!(carry(&mut both, 0, Parcel::Ending)[0], Some(Await(Parcel::Ending)));
    assert_eq!(carry(&mut both, 1, Parcel::Ending), [None, Some(Done)]);
}
