use quadrille_distant::{Command, DistantGames, Link, NoRoom, Objection, Rejection, Unopened};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{Seat, Variant};

use crate::support::*;

#[test]
fn a_third_person_watches_even_before_the_inviter_is_back() {
    let mut inviter = invite("tic-tac-toe");
    // Whichever key is the lower.
    for (first, third) in [(2, 3), (3, 2)] {
        let (mut guest, mut watcher) = (accept(&inviter, first), accept(&inviter, third));
        send(&mut guest, &mut watcher);
        send(&mut inviter, &mut watcher);
        assert_eq!((watcher.seat(), watcher.letter()), (None, None));
        assert_eq!(watcher.run(Command::Resign), Err(Objection::OutOfTurn));
    }
}

#[test]
fn two_who_come_at_once_agree_and_then_follow_the_inviter() {
    for named in [0, 1] {
        let mut inviter = invite("tic-tac-toe");
        let mut rivals = [accept(&inviter, 2), accept(&inviter, 3)];
        let claims = rivals.each_mut().map(letter);
        let _ = (rivals[0].receive(&claims[1]), rivals[1].receive(&claims[0]));
        assert_eq!(rivals.iter().filter(|rival| rival.seat().is_some()).count(), 1);

        inviter.receive(&claims[named]).unwrap();
        assert_eq!(inviter.receive(&claims[1 - named]), Err(Rejection::Stranger));
        rivals.iter_mut().for_each(|rival| send(&mut inviter, rival));
        assert_eq!((rivals[named].seat(), rivals[1 - named].seat()), (Some(Seat::Second), None));
    }
}

#[test]
fn of_two_moves_by_one_seat_the_one_heard_first_stands_everywhere() {
    let [mut phone, mut guest] = pair("tic-tac-toe");
    let mut laptop = phone.clone();
    play(&mut phone, "A1");
    play(&mut laptop, "C3");
    send(&mut phone, &mut guest);
    send(&mut laptop, &mut guest);
    send(&mut guest, &mut laptop);
    assert_eq!([moves(&guest), moves(&laptop)], [cells("A1"), cells("A1")]);
}

#[test]
fn a_device_restored_from_an_old_backup_catches_up_from_the_friend() {
    let mut both = pair("tic-tac-toe");
    let mut restored = both[0].clone();
    play_all(&mut both, "A1 B2 C3 A3");
    send(&mut both[1], &mut restored);
    assert_eq!(moves(&restored), cells("A1 B2 C3 A3"));
}

#[test]
fn a_private_link_brings_seat_and_fleet_to_a_browser_that_was_watching() {
    let [mut inviter, mut guest] = pair("battleship");
    guest.run(Command::Hide(Fleet::random(5, true))).unwrap();
    let (invitation, private) = (guest.invitation(), Link::Seat(Box::new(guest.clone())));
    let mut games = opened(Link::Letter(invitation, letter(&mut inviter)), 9);
    assert_eq!(games.get(invitation).unwrap().seat(), None);

    games.open(Link::from_code(&private.to_code()).unwrap(), key(10)).unwrap();
    let moved = games.get(invitation).unwrap();
    assert_eq!(moved.seat(), Some(Seat::Second));
    assert_eq!(moved.own_fleet(&moved.series()), Some(Fleet::random(5, true)));
}

#[test]
fn an_old_private_link_undoes_nothing_and_the_other_seats_is_refused() {
    let mut both = pair("tic-tac-toe");
    let [own, others] = both.clone().map(|device| Link::Seat(Box::new(device)));
    play_all(&mut both, "A1 B2");
    let mut games = DistantGames::default();
    games.add(both[0].clone()).unwrap();
    games.open(own, key(9)).unwrap();
    assert_eq!(games.open(others, key(9)), Err(Unopened::OtherSeatHere));
    let kept = games.iter().next().unwrap();
    assert_eq!((kept.seat(), moves(kept)), (Some(Seat::First), cells("A1 B2")));
}

#[test]
fn a_full_list_gives_up_only_games_that_are_over() {
    let rules: Variant = "tic-tac-toe".parse().unwrap();
    let game = |byte| quadrille_distant::Correspondence::invite(key(byte), rules, Seat::First);
    let mut games = DistantGames::default();
    (1..=DistantGames::MOST as u8).for_each(|byte| games.add(game(byte)).unwrap());
    assert_eq!(games.add(game(99)), Err(NoRoom));
    games.get_mut(game(7).invitation()).unwrap().run(Command::Close).unwrap();
    assert_eq!(games.add(game(99)), Ok(()));
    assert!(games.get(game(7).invitation()).is_none() && games.get(game(1).invitation()).is_some());
}
