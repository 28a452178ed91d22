use quadrille_engine::battleship::Fleet;
use quadrille_engine::{Outcome, Seat};

use super::*;

fn three() -> Class {
    let mut class = Class::new("tic-tac-toe", &["Ann", "Bo", "Cy", "Di"]);
    class.away.push(0);
    class
}

#[test]
fn two_who_are_free_play_while_the_organiser_is_away_and_a_third_watches() {
    let mut class = three();
    class.tell(1, Request::Play(class.person(2)));
    assert_eq!(
        (class.view(2).offers.len(), class.view(3).offers.len(), class.game(1)),
        (1, 0, None)
    );
    class.tell(2, Request::Play(class.person(1)));
    let id = class.game(1).unwrap();
    assert_eq!(class.ask(3, Request::Play(class.person(1))), Err(Denial::NotNow));

    class.play(id, FIRST_WINS);
    let watched = class.room(3).watch(id, &class.devices[3].1);
    assert_eq!((watched.seat(), watched.series().round.moves()), (None, 5));
    assert!(class.view(3).people.iter().all(|attendee| attendee.is_free));

    class.tell(1, Request::Play(class.person(2)));
    class.tell(2, Request::Play(class.person(1)));
    assert_eq!(class.game(1).unwrap().players, [id.players[1], id.players[0]]);
}

#[test]
fn offers_that_cross_make_one_game() {
    let mut class = three();
    class.ask(1, Request::Play(class.person(2))).unwrap();
    class.tell(2, Request::Play(class.person(1)));
    assert_eq!(class.view(3).under_way().count(), 1);
    assert!(class.game(1).is_some() && class.game(1) == class.game(2));
}

#[test]
fn an_offer_can_be_declined_and_one_that_is_withdrawn_as_it_is_accepted_holds_nobody() {
    let mut class = three();
    class.tell(1, Request::Play(class.person(2)));
    class.tell(2, Request::Decline(class.view(2).offers[0].id));
    assert!(class.view(1).own_offer.unwrap().1 && class.view(2).offers.is_empty());

    class.tell(1, Request::Play(class.person(2)));
    class.ask(1, Request::Withdraw).unwrap();
    class.tell(2, Request::Play(class.person(1)));
    assert_eq!([1, 2].map(|device| class.game(device)), [None; 2]);
}

#[test]
fn a_loser_who_was_away_sees_the_end_though_the_winner_has_begun_another() {
    let mut class = three();
    class.tell(1, Request::Play(class.person(2)));
    class.tell(2, Request::Play(class.person(1)));
    let id = class.game(1).unwrap();
    class.play(id, "A1 A2 B1 B2");
    class.away.push(2);
    class.run(1, Command::Play(cells("C1")));
    class.tell(1, Request::Play(class.person(3)));
    class.tell(3, Request::Play(class.person(1)));

    class.connect(2);
    let outcome = class.room(2).own_game(id).unwrap().series().round.outcome();
    assert_eq!((outcome, class.game(2)), (Some(Outcome::Won(Seat::First)), None));
}

#[test]
fn resigning_frees_a_player_whose_opponent_has_vanished_with_their_fleet() {
    let mut class = Class::new("battleship", &["Ann", "Bo", "Cy"]);
    class.tell(1, Request::Play(class.person(2)));
    class.tell(2, Request::Play(class.person(1)));
    for device in [1, 2] {
        class.run(device, Command::Hide(Fleet::random(1, true)));
    }
    class.away.push(2);
    class.run(1, Command::Resign);
    assert!([0, 1].into_iter().all(|device| class.view(device).is_free(class.person(1))));
}

/// Ann and Bo are at a friendly when Ann starts a tournament of Bo and Cy.
fn interrupted(clock: Option<TimeControl>, moves: &str) -> (Class, Match) {
    let mut class = Class::timed("tic-tac-toe", clock, &["Ann", "Bo", "Cy"]);
    class.tell(0, Request::Play(class.person(1)));
    class.tell(1, Request::Play(class.person(0)));
    let friendly = class.game(0).unwrap();
    class.play(friendly, moves);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: false });
    (class, friendly)
}

#[test]
fn a_round_calls_off_a_timed_friendly_for_both_its_players() {
    let (mut class, friendly) = interrupted(Some(TimeControl::OFFERED[0]), "A1 B2");
    assert!(class.room(1).own_game(friendly).is_none());
    // Nor can the one who is left behind lose it on time.
    let (room, heard) = &mut class.devices[0];
    let left_behind = room.own_game(friendly).unwrap().invitation();
    assert!(room.change_game(left_behind, heard, |_| ()).is_none());
    assert!((0..3).all(|device| class.view(device).friendlies.is_empty()));

    class.play(class.game(1).unwrap(), FIRST_WINS);
    assert_eq!([0, 1, 2].map(|device| class.game(device)), [None; 3]);
}

#[test]
fn a_round_leaves_a_friendly_that_is_over_or_has_no_clock() {
    let (class, friendly) = interrupted(Some(TimeControl::OFFERED[0]), FIRST_WINS);
    assert!(class.room(1).own_game(friendly).is_some());

    let (mut class, friendly) = interrupted(None, "A1 B2");
    class.play(class.game(1).unwrap(), FIRST_WINS);
    assert_eq!([0, 1].map(|device| class.game(device)), [Some(friendly); 2]);
}

#[test]
fn a_timed_friendly_of_two_who_have_finished_their_round_outlasts_a_reload() {
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];
    let mut class = Class::timed("tic-tac-toe", Some(TimeControl::OFFERED[0]), &names);
    class.tell(0, Request::Start { system: System::RoundRobin, organiser_plays: true });
    let round = class.progress(0).rounds.remove(0);
    let [one, other] = [1, 2].map(|board| {
        class.play(round[board].id, FIRST_WINS);
        class.device_of(round[board].id.players[0])
    });
    class.tell(one, Request::Play(class.person(other)));
    class.tell(other, Request::Play(class.person(one)));
    let friendly = class.game(one).unwrap();

    class.devices[one].1 = Heard::default();
    class.connect(one);
    assert_eq!([one, other].map(|device| class.game(device)), [Some(friendly); 2]);
}
