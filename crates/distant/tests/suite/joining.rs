use quadrille_distant::{
    Command, Correspondence, DistantGames, Link, NoRoom, Objection, Rejection, Status, Unopened,
};
use quadrille_engine::Seat;
use quadrille_table::Route;
use quadrille_table::format::Stored;

use crate::support::*;

fn invitation_by(byte: u8) -> Correspondence {
    Correspondence::invite(key(byte), "tic-tac-toe".parse().unwrap(), Seat::First)
}

#[test]
fn a_link_names_the_inviter_and_takes_no_seat_until_join() {
    let mut inviter = invite("tic-tac-toe");
    inviter.run(Command::Rename("Ann".into())).unwrap();
    let Route::Distant(_, code) = inviter.route() else { panic!() };
    let (mut games, invitation) =
        (opened(Link::from_code(&code).unwrap(), 2), inviter.invitation());
    let visitor = games.get_mut(invitation).unwrap();
    visitor.stamp(NOW);
    assert_eq!((visitor.name(Seat::First), visitor.letter()), ("Ann".into(), None));
    assert!(visitor.may_join() && games.inbox().is_empty());

    games.join(invitation, " Bo ").unwrap();
    send(games.get_mut(invitation).unwrap(), &mut inviter);
    assert_eq!((inviter.has_guest(), inviter.name(Seat::Second)), (true, "Bo".into()));
}

#[test]
fn a_name_in_a_link_gives_way_to_the_inviters_own_word() {
    let mut inviter = invite("tic-tac-toe");
    inviter.run(Command::Rename("Ann".into())).unwrap();
    let invitation = inviter.invitation();
    let mut games = opened(Link::Letter(invitation, letter(&mut inviter)), 2);
    games.open(Link::Named(invitation, "Eve".into()), key(3)).unwrap();
    assert_eq!(games.get(invitation).unwrap().name(Seat::First), "Ann");
}

#[test]
fn looking_at_invitations_uses_up_no_place_but_joining_does() {
    let mut games = DistantGames::default();
    (1..=50).for_each(|byte| games.add(invitation_by(byte)).unwrap());
    for byte in 51..=80 {
        games.open(Link::Invitation(invitation_by(byte).invitation()), key(99)).unwrap();
    }
    assert_eq!((games.inbox().len(), games.iter().count()), (50, 60));
    let latest = invitation_by(80).invitation();
    assert_eq!(games.join(latest, ""), Err(NoRoom));
    games.get_mut(invitation_by(7).invitation()).unwrap().run(Command::Close).unwrap();
    games.join(latest, "").unwrap();
    assert_eq!(games.get(latest).unwrap().seat(), Some(Seat::Second));
}

#[test]
fn a_freed_guest_is_told_and_can_join_again() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2");
    let [mut inviter, mut guest] = both;
    let (claim, naming) = (letter(&mut guest), letter(&mut inviter));
    inviter.run(Command::FreeSeat).unwrap();
    assert_eq!(inviter.receive(&claim), Err(Rejection::Stranger));
    send(&mut inviter, &mut guest);
    // Relays still hold both old letters.
    let _ = (guest.receive(&claim), guest.receive(&naming));
    assert!(guest.was_freed() && guest.may_join());
    assert_eq!(status(&guest), Some(Status::SeatFreed));
    guest.note_seen();
    assert_eq!(status(&guest), None);

    join(&mut guest);
    let mut both = [inviter, guest];
    exchange(&mut both);
    play_all(&mut both, "A1");
    assert_eq!(both.each_ref().map(moves), [cells("B2 A1"), cells("B2 A1")]);
}

#[test]
fn a_freed_seat_goes_to_a_friend_who_holds_only_the_first_link() {
    let [mut inviter, mut first] = pair("tic-tac-toe");
    inviter.run(Command::FreeSeat).unwrap();
    let mut friend = accept(&inviter, 3);
    send(&mut friend, &mut inviter);
    send(&mut inviter, &mut first);
    send(&mut inviter, &mut friend);
    assert_eq!((first.seat(), friend.seat()), (None, Some(Seat::Second)));
    assert!(first.was_freed() && !first.may_join());
}

#[test]
fn a_seat_that_has_moved_cannot_be_freed_even_if_the_two_cross() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "B2");
    assert_eq!(both[1].run(Command::FreeSeat), Err(Objection::OutOfTurn));
    play(&mut both[1], "A1");
    both[0].run(Command::FreeSeat).unwrap();
    exchange(&mut both);
    assert_eq!(both.each_ref().map(moves), [cells("B2 A1"), cells("B2 A1")]);
    assert_eq!(both[0].run(Command::FreeSeat), Err(Objection::OutOfTurn));
}

#[test]
fn a_freed_claim_never_takes_the_place_of_the_seat_that_followed_it() {
    let [mut inviter, stray] = pair("tic-tac-toe");
    inviter.run(Command::FreeSeat).unwrap();
    let mut both = [inviter, accept(&stray, 3)];
    for cells in ["A1", "B2"] {
        exchange(&mut both);
        play_all(&mut both, cells);
        let private = |game: &Correspondence| Link::Seat(Box::new(game.clone()));
        let mut games = opened(private(&both[1]), 9);
        let before = games.clone();
        assert_eq!(games.open(private(&stray), key(9)), Err(Unopened::SeatHeld));
        games.merge(opened(private(&stray), 9));
        assert_eq!(games, before);

        let mut games = opened(private(&stray), 9);
        games.open(private(&both[1]), key(9)).unwrap();
        assert_eq!(games, before);
    }
}
