//! Letters that are not what they should be. The bytes are spelt out, as another program would.

use quadrille_distant::{Correspondence, Letter, Link, Rejection};

use crate::support::*;

/// Version 1 of a letter with these entries, no name or greeting, nothing quoted and no guest.
fn plain(count: u8, entries: &[u8]) -> Vec<u8> {
    [&[1, count][..], entries, &[0; 16], &[0, 0], &[0; 17], &[0]].concat()
}

fn verdict(device: &Correspondence, author: u8, plain: &[u8]) -> Result<(), Rejection> {
    let letter = Letter::seal(&device.invitation(), &key(author), NOW + 99, plain).unwrap();
    let mut after = device.clone();
    let verdict = after.receive(&letter);
    assert_eq!(after == *device, verdict.is_err(), "only a letter that is taken changes anything");
    verdict
}

#[test]
fn only_the_seat_itself_can_make_a_legal_move() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1");
    let reply = |index| plain(1, &[1, 0, 1, index]);
    assert_eq!(verdict(&both[0], 2, &reply(4)), Ok(()));
    assert_eq!(verdict(&both[0], 3, &reply(4)), Err(Rejection::Stranger));
    for taken_or_off_the_grid in [0, 9, 255] {
        assert_eq!(verdict(&both[0], 2, &reply(taken_or_off_the_grid)), Err(Rejection::Illegal));
    }
    let twice = plain(2, &[1, 0, 1, 4, 0, 0, 1, 5]);
    assert_eq!(verdict(&both[0], 2, &twice), Err(Rejection::Illegal));
}

#[test]
fn newer_oversized_and_garbled_letters_are_named() {
    let [inviter, _] = pair("tic-tac-toe");
    assert_eq!(verdict(&inviter, 2, &[3, 7, 7]), Err(Rejection::Newer));
    assert_eq!(verdict(&inviter, 2, &[1; 50_000]), Err(Rejection::TooLarge));
    for garbled in [&[][..], &[0], &[1], &[1, 255, 255, 255, 255, 15], &plain(1, &[0, 99])] {
        assert_eq!(verdict(&inviter, 2, garbled), Err(Rejection::Illegal));
    }
}

#[test]
fn a_letter_changed_in_any_bit_or_from_another_game_is_forged() {
    let [mut inviter, guest] = pair("tic-tac-toe");
    play(&mut inviter, "B2");
    let bytes = postcard::to_allocvec(&letter(&mut inviter)).unwrap();
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1;
        if let Ok(letter) = postcard::from_bytes::<Letter>(&changed) {
            assert_eq!(guest.clone().receive(&letter), Err(Rejection::Forged), "byte {index}");
        }
    }
    assert_eq!(guest.clone().receive(&letter(&mut invite("misere"))), Err(Rejection::Forged));
}

#[test]
fn replayed_and_reordered_letters_change_nothing() {
    let mut both = pair("tic-tac-toe");
    let mut old = Vec::new();
    for cell in ["A1", "B2", "C3", "A3"] {
        play_all(&mut both, cell);
        old.extend(both.each_mut().map(letter));
    }
    let before = both[0].clone();
    old.iter().rev().for_each(|letter| both[0].receive(letter).unwrap());
    assert_eq!(both[0], before);
}

#[test]
fn a_player_cannot_rewrite_a_move_nor_put_one_in_the_others_log() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1 B2");
    // Its own move at C1 instead, and the inviter's log quoted with a resignation added.
    let quoted = [&[2, 0, 0, 1, 0, 1, 4][..], &[0; 16]].concat();
    let rewritten = [&[1, 1, 1, 0, 1, 2][..], &[0; 18], &quoted, &[0]].concat();
    let letter = Letter::seal(&both[0].invitation(), &key(2), NOW + 99, &rewritten).unwrap();
    let before = both[0].series();
    both[0].receive(&letter).unwrap();
    assert_eq!(both[0].series(), before);
}

#[test]
fn a_link_with_a_move_does_not_hold_the_seats_key() {
    let mut inviter = invite("tic-tac-toe");
    let holds_key = |link: Link| {
        postcard::to_allocvec(&link).unwrap().windows(32).any(|window| window == [1; 32])
    };
    assert!(!holds_key(Link::Letter(inviter.invitation(), letter(&mut inviter))));
    assert!(holds_key(Link::Seat(Box::new(inviter))));
}
