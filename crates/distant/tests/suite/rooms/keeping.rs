//! Reloads, other devices, and what is saved.

use quadrille_distant::room::{RoomLink, Rooms, SomeoneElse};
use quadrille_distant::{Link, Reach, Situation};
use quadrille_engine::battleship::Fleet;
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{BadLink, Moment, Route};

use super::*;

fn private_link(room: &Room) -> RoomLink {
    RoomLink::from_code(&RoomLink::Private(Box::new(room.clone())).to_code()).unwrap()
}

fn holding(room: &Room) -> Rooms {
    let mut rooms = Rooms::default();
    rooms.add(room.clone());
    rooms
}

#[test]
fn a_private_link_moves_the_organiser_with_the_tournament_and_their_fleet() {
    let mut class = Class::playing("battleship", &["Ann", "Bo"]);
    let (id, fleet) = (class.game(0).unwrap(), Fleet::random(1, true));
    class.run(0, Command::Hide(fleet));
    let (mut rooms, invitation) = (Rooms::default(), class.room(0).invitation());
    rooms.open(RoomLink::Door(invitation), key(9)).unwrap();
    rooms.open(private_link(class.room(0)), key(9)).unwrap();
    class.tell(0, Request::CloseDoor(true));
    class.away.push(0);

    let moved = class.add(rooms.get(invitation).unwrap().clone());
    class.connect(moved);
    let game = class.room(moved).own_game(id).unwrap();
    assert_eq!(game.own_fleet(&game.series()), Some(fleet));
    class.tell(moved, Request::Settle(id, Score::Draw));
    assert!(class.progress(1).is_over && class.view(1).is_door_closed);
}

#[test]
fn a_private_link_does_not_unseat_someone_else() {
    let class = Class::new("tic-tac-toe", &["Ann", "Bo"]);
    let mut rooms = holding(class.room(1));
    assert_eq!(rooms.open(private_link(class.room(0)), key(9)), Err(SomeoneElse));
    assert_eq!(rooms, holding(class.room(1)));
    assert!(rooms.conflicts_with(&holding(class.room(0))));
}

#[test]
fn a_reload_finds_the_game_before_any_relay_answers() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo"]);
    let id = class.game(1).unwrap();
    class.play(id, "A1 B2");
    let rooms = holding(class.room(1));
    let read = format::read::<Rooms>(Rooms::NAME, &format::write(&rooms));
    assert_eq!(read, Reading::Whole(rooms));
    class.devices[1].1 = Heard::default();
    assert_eq!(class.game(1), Some(id));
}

#[test]
fn a_reload_gains_no_time_and_running_out_counts_in_the_standings() {
    let mut class = Class::timed("tic-tac-toe", Some(TimeControl::OFFERED[0]), &["Ann", "Bo"]);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: true });
    for (page, wall) in [(1, 0), (2, 61_000)] {
        let now = Moment { wall, steady: 0, page, is_visible: true };
        let situation =
            Situation { now, host_seconds: None, reach: Reach::Reached, is_at_board: true };
        class.change(0, |game| game.keep_time(situation));
        let RoomLink::Private(reloaded) = private_link(class.room(0)) else { unreachable!() };
        class.devices[0].0 = *reloaded;
    }
    class.talk();
    assert_eq!(class.points(1), [("Bo".to_owned(), 2), ("Ann".to_owned(), 0)]);
}

#[test]
fn a_backup_brings_a_room_forward_and_never_back() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo"]);
    let (id, earlier) = (class.game(1).unwrap(), holding(class.room(0)));
    class.play(id, "A1 B2");
    let later = holding(class.room(0));
    let (mut forward, mut back) = (earlier.clone(), later.clone());
    forward.merge(later.clone());
    back.merge(earlier);
    for rooms in [forward, back] {
        let room = rooms.iter().next().unwrap();
        assert_eq!(room.own_game(id).unwrap().series().round.moves(), 2);
    }
}

#[test]
fn looking_into_rooms_never_costs_one_that_is_organised_here() {
    let rules = Variant::from_full_name("tic-tac-toe").unwrap();
    let organised = |byte| Room::organise(key(byte), rules, None, "Ann").unwrap();
    let mut rooms = holding(&organised(1));
    for byte in 2..20 {
        rooms.open(RoomLink::Door(organised(byte).invitation()), key(99)).unwrap();
    }
    assert_eq!((rooms.iter().count(), rooms.iter().next()), (11, Some(&organised(1))));
}

#[test]
fn a_rooms_link_is_found_in_a_message_and_is_no_games() {
    let link = RoomLink::Door(Class::new("gomoku", &["Ann"]).room(0).invitation());
    let message = format!("Join us: https://example.org/{}.", link.route().fragment());
    assert_eq!(Route::find_in(&message), Some(link.route()));
    let code = link.to_code();
    assert_eq!(RoomLink::from_code(&code), Ok(link));
    assert_eq!(RoomLink::from_code(&code[..60]), Err(BadLink::CutOff));
    assert_eq!(Link::from_code(&code), Err(BadLink::Newer));
}

#[test]
fn a_room_that_the_first_release_with_rooms_saved_still_opens() {
    let link = RoomLink::from_code(include_str!("../../fixtures/rooms/class.txt")).unwrap();
    let RoomLink::Private(room) = link else { panic!("it is a private link") };
    let overview = room.overview(&Heard::default());
    let progress = overview.tournament.as_ref().unwrap();
    assert_eq!((overview.people.len(), progress.rounds.len(), progress.planned_rounds), (25, 3, 5));
    assert_eq!((room.own_name().as_str(), overview.under_way().count()), ("Ms Okafor", 7));
}
