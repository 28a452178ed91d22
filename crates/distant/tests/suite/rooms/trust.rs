//! What someone with the link and a program of their own cannot do.

use quadrille_distant::room::RoomLink;
use quadrille_distant::{Act, Rejection};
use quadrille_engine::Seat;
use quadrille_engine::battleship::Fleet;

use super::*;

const VERSION: u8 = 65;

fn assert_rejected(class: &mut Class, letter: &Letter, why: Rejection) {
    let before = class.devices[2].clone();
    let (room, heard) = &mut class.devices[2];
    assert_eq!(room.receive(letter, heard), Err(why));
    assert_eq!(class.devices[2], before);
}

#[test]
fn only_the_organiser_runs_the_room() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo", "Cy"]);
    let id = class.progress(1).rounds[0][0].id;
    let remove = Request::Remove(class.person(2));
    for request in
        [Request::Settle(id, Score::Draw), remove, Request::End, Request::CloseDoor(true)]
    {
        assert_eq!(class.ask(1, request), Err(Denial::NotNow));
    }
    // A blank stance, no games, and a register of one with a high revision.
    let plain = [&[VERSION, 0, 0, 0, 0, 0, 0, 1, 127, 1][..], &[7; 8], &[0, 0, 1, 0]].concat();
    let letter = Letter::seal(&class.room(0).invitation(), &key(2), NOW + 999, &plain).unwrap();
    assert_rejected(&mut class, &letter, Rejection::Forged);
}

#[test]
fn a_letter_that_is_oversized_newer_garbled_or_for_another_room_changes_nothing() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo", "Cy"]);
    let long_name = [&[VERSION, 9, 65][..], &[b'a'; 65], &[0; 5]].concat();
    for (plain, why) in [
        (vec![VERSION; 50_000], Rejection::TooLarge),
        (long_name, Rejection::TooLarge),
        (vec![VERSION + 1], Rejection::Newer),
        (vec![VERSION, 1], Rejection::Illegal),
    ] {
        let letter = Letter::seal(&class.room(0).invitation(), &key(2), NOW + 999, &plain).unwrap();
        assert_rejected(&mut class, &letter, why);
    }
    let elsewhere = Class::new("gomoku", &["Ann"]).letter(0).unwrap();
    assert_rejected(&mut class, &elsewhere, Rejection::Forged);
}

#[test]
fn only_its_players_report_a_game() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo", "Cy"]);
    let id = class.progress(0).rounds[0][0].id;
    assert_eq!(id.seat_of(class.person(0)), None);
    let outsider = class.visitor();
    // A blank stance, and a log of that game in which its author resigns.
    let game = postcard::to_allocvec(&(id, [(0_u16, Act::Resign)].as_slice())).unwrap();
    let plain = [&[VERSION, 0, 0, 0, 0, 0, 1][..], &game, &[0; 16 + 17 + 1]].concat();
    let invitation = class.room(0).invitation();
    let letter = Letter::seal(&invitation, &key(outsider as u8 + 1), NOW + 999, &plain).unwrap();
    assert_rejected(&mut class, &letter, Rejection::Illegal);

    let by_player = Letter::seal(&invitation, &key(2), NOW + 999, &plain).unwrap();
    let (room, heard) = &mut class.devices[0];
    room.receive(&by_player, heard).unwrap();
    assert!(class.progress(0).rounds[0][0].verdict.is_some());
}

#[test]
fn a_loser_cannot_rewrite_the_game() {
    let mut class = Class::new("tic-tac-toe", &["Teacher", "Ann", "Bo"]);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: false });
    class.away.push(0);
    let (id, onlooker) = (class.game(1).unwrap(), class.visitor());
    class.connect(onlooker);
    // Bo keeps a copy of the start, and sends another log from that.
    let mut copy = class.devices[2].clone();
    class.play(id, "A1 C3 B1 B3 C1");
    let (room, heard) = &mut copy;
    let invitation = room.own_game(id).unwrap().invitation();
    room.change_game(invitation, heard, |game| game.run(Command::Resign)).unwrap().unwrap();
    room.stamp(class.seconds + 999);
    let (before, forgery) = (class.progress(onlooker), room.letter().unwrap());
    for device in [1, onlooker] {
        let (room, heard) = &mut class.devices[device];
        room.receive(&forgery, heard).unwrap();
        assert_eq!(class.progress(device), before);
    }
    assert_eq!(class.points(onlooker)[0], ("Ann".to_owned(), 2));
}

#[test]
fn no_fleet_can_be_watched_and_no_two_games_share_a_salt() {
    let mut class = Class::playing("battleship", &["Ann", "Bo"]);
    let mut commitments = Vec::new();
    for _ in 0..2 {
        let id = class.game(0).unwrap();
        (0..2).for_each(|device| class.run(device, Command::Hide(Fleet::random(1, true))));
        class.run(0, Command::Play(cells("A1")));
        // Even on a player's own device, which a projector may be showing.
        let watched = class.room(0).watch(id, &class.devices[0].1);
        let series = watched.series();
        let battle = series.round.battle().unwrap();
        assert!(Seat::BOTH.iter().all(|&seat| battle.chart(seat).ships.is_empty()));
        assert_eq!((battle.reports(Seat::Second).len(), watched.own_fleet(&series)), (1, None));
        commitments.push(battle.clone());
        class.tell(0, Request::End);
        class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: true });
    }
    assert_ne!(commitments[0], commitments[1]);
    assert!(RoomLink::Door(class.room(0).invitation()).to_code().len() < 130);
}

#[test]
fn a_point_at_battleship_waits_for_the_winners_fleet() {
    let mut class = Class::playing("battleship", &["Ann", "Bo"]);
    (0..2).for_each(|device| class.run(device, Command::Hide(Fleet::random(1, true))));
    class.away.push(1);
    class.run(0, Command::Resign);
    assert_eq!(class.progress(0).rounds[0][0].verdict, None);
    class.connect(1);
    assert_eq!(class.points(0)[0], ("Bo".to_owned(), 2));
}
