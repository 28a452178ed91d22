use quadrille_distant::Command;
use quadrille_engine::battleship::Fleet;

use crate::support::*;

#[test]
fn a_move_is_seen_only_once_it_has_been_on_show() {
    let mut both = pair("tic-tac-toe");
    assert_eq!(both[0].is_seen_by_friend(), None);
    play_all(&mut both, "B2");
    both[1].send_receipt();
    exchange(&mut both);
    assert_eq!(both[0].is_seen_by_friend(), Some(false));

    both[1].note_seen();
    assert!(both[1].owes_receipt() && !both[1].needs_stamp(NOW));
    both[1].send_receipt();
    exchange(&mut both);
    assert_eq!(both[0].is_seen_by_friend(), Some(true));
    both[0].note_seen();
    assert!(both.iter().all(|device| !device.owes_receipt()), "a receipt is not answered");
}

#[test]
fn a_quick_reply_needs_no_receipt() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2");
    both[1].note_seen();
    play_all(&mut both, "A1");
    assert!(!both[1].owes_receipt());
    assert_eq!(both.each_ref().map(|device| device.is_seen_by_friend()), [None, Some(false)]);
}

#[test]
fn a_shot_that_a_device_answers_by_itself_is_not_seen() {
    let mut both = pair("battleship");
    both[1].run(Command::Hide(Fleet::random(1, true))).unwrap();
    both[0].run(Command::Hide(Fleet::random(0, true))).unwrap();
    exchange(&mut both);
    play_all(&mut both, "A1");
    assert!(both[0].series().round.battle().unwrap().unanswered().is_empty());
    assert_eq!(both[0].is_seen_by_friend(), Some(false));
    both[0].note_seen();
    assert!(!both[0].owes_receipt(), "and an answer needs no receipt");
}
