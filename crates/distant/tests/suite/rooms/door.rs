use quadrille_distant::room::{Admission, CAPACITY, Cause, Denial, Request, Rooms, Score, Verdict};
use quadrille_engine::Seat;

use super::*;

#[test]
fn people_who_share_a_name_are_numbered() {
    let long = "Maximiliana Rose";
    let class = Class::new("tic-tac-toe", &["Ann", " ann ", "Ann (2)", long, long]);
    assert_eq!(class.names(3), ["Ann", "ann (2)", "Ann (2) (2)", long, "Maximiliana (2)"]);
}

#[test]
fn a_name_is_needed() {
    let mut class = Class::new("tic-tac-toe", &["Ann"]);
    let visitor = class.visitor();
    assert_eq!(class.ask(visitor, Request::Join(" \u{200b}".into())), Err(Denial::Nameless));
    assert_eq!(class.letter(visitor), None, "an onlooker sends nothing");
}

#[test]
fn the_forty_first_is_told_and_gets_a_place_only_by_asking_again() {
    let mut class = Class::crowd(CAPACITY + 1);
    class.talk();
    class.connect(CAPACITY);
    assert_eq!((class.view(CAPACITY).admission, class.names(0).len()), (Admission::Full, CAPACITY));

    class.tell(0, Request::Remove(class.person(1)));
    assert_eq!(class.view(CAPACITY).admission, Admission::Open);
    class.tell(CAPACITY, Request::Join("Last".into()));
    assert_eq!(class.view(CAPACITY).admission, Admission::In);
}

#[test]
fn a_closed_door_keeps_newcomers_out_until_it_opens() {
    let mut class = Class::new("tic-tac-toe", &["Ann", "Bo"]);
    class.tell(0, Request::CloseDoor(true));
    let late = class.visitor();
    class.tell(late, Request::Join("Cy".into()));
    class.connect(late);
    assert_eq!(class.view(late).admission, Admission::DoorClosed);
    class.tell(0, Request::CloseDoor(false));
    class.tell(late, Request::Join("Cy".into()));
    assert_eq!(class.names(1), ["Ann", "Bo", "Cy"]);
}

#[test]
fn whoever_is_removed_in_mid_game_forfeits_it() {
    let mut class = Class::playing("tic-tac-toe", &["Ann", "Bo"]);
    class.play(class.game(0).unwrap(), "A1 B2");
    class.tell(0, Request::Remove(class.person(1)));
    let verdict = Verdict { score: Score::Won(Seat::First), cause: Cause::Forfeit };
    assert_eq!(class.progress(1).rounds[0][0].verdict, Some(verdict));
    assert_eq!((class.view(1).admission, class.game(0)), (Admission::Removed, None));
    assert_eq!(class.ask(1, Request::Join("Bo".into())), Err(Denial::NotNow));
}

#[test]
fn a_leaver_forfeits_with_no_organiser_and_may_come_back_as_somebody_new() {
    let mut class = Class::new("tic-tac-toe", &["Ann", "Bo", "Cy"]);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: false });
    class.away.push(0);
    class.tell(1, Request::Leave);
    assert_eq!(class.points(2), [("Cy".to_owned(), 2), ("Bo".to_owned(), 0)]);

    let (mut rooms, invitation) = (Rooms::default(), class.room(0).invitation());
    rooms.add(class.room(1).clone());
    rooms.come_back(invitation, key(9));
    let again = class.add(rooms.get(invitation).unwrap().clone());
    class.tell(again, Request::Join("Bo".into()));
    assert_eq!(class.view(again).admission, Admission::Waiting);
    class.connect(0);
    assert_eq!(class.names(2), ["Ann", "Cy", "Bo (2)"]);
}
