use quadrille_engine::battleship::{Draft, GRID, Misplaced, Rules, ShipKind, Turns};
use quadrille_engine::protocol::Ask;
use quadrille_engine::{Seat, Variant};
use quadrille_table::{Controller, Objection, Setting, Table};

use crate::support::*;

#[test]
fn firing_before_the_fleet_is_whole_names_the_missing_ship() {
    let mut table = Table::new(page("battleship"), 1);
    assert_eq!(
        table.play(&[cell("A1")]),
        Err(Objection::OwnSecret(Misplaced::Missing(ShipKind::Carrier)))
    );
}

#[test]
fn a_computers_fleet_cannot_be_read_from_the_table() {
    assert_eq!(battle(1, Rules::STANDARD).draft(Seat::Second), Draft::default());
}

#[test]
fn the_computer_is_asked_again_if_it_repeats_its_fleet() {
    let mut table = won_battle(1, true);
    table.new_game(2);
    let first = table.task().unwrap();
    table.hide(Seat::Second, fleet(2));
    let second = table.task().unwrap();
    assert_eq!(second.question.ask, Ask::Fleet);
    assert_ne!(first.question.seed, second.question.seed);
    table.hide(Seat::Second, fleet(3));
    assert_eq!(table.task(), None);
}

#[test]
fn a_computers_question_is_the_same_whatever_is_hidden_from_it() {
    let question_against = |seed| {
        let mut table = battle(1, Rules::STANDARD);
        table.arrange(fleet(seed));
        play(&mut table, "A1");
        table.task().unwrap().question
    };
    assert_eq!(question_against(10), question_against(11));
}

#[test]
fn both_buttons_empty_the_grid_and_offer_the_last_fleet() {
    for clear in [Table::new_game, Table::reset] {
        let mut table = won_battle(1, true);
        clear(&mut table, 2);
        assert_eq!(
            (table.draft(Seat::First), table.open_last_secret(Seat::First)),
            (Draft::default(), Some(fleet(1)))
        );
        assert_eq!(table.open_last_secret(Seat::Second), None);
    }
}

#[test]
fn shots_cannot_be_undone() {
    assert!(!won_battle(1, true).can_undo());
}

#[test]
fn two_people_place_in_turn_before_either_fires() {
    let mut table = two_people();
    assert_eq!(table.finish_hiding(), Err(Misplaced::Missing(ShipKind::Carrier)));
    for (seat, seed) in [(Seat::First, 1), (Seat::Second, 2)] {
        assert_eq!(table.hider(), Some(seat));
        table.arrange(fleet(seed));
        assert_eq!(table.play(&[cell("A1")]), Err(Objection::NotReady));
        table.finish_hiding().unwrap();
    }
    assert_eq!((table.hider(), table.play(&[cell("A1")])), (None, Ok(())));
}

#[test]
fn a_friends_hidden_fleet_does_not_appear_when_the_seats_change() {
    let mut table = two_people();
    table.arrange(fleet(1));
    table.finish_hiding().unwrap();
    table.change(Setting::Player(Seat::Second, Controller::CLEVER), 3);
    assert_eq!(table.draft(Seat::First), Draft::default());
}

#[test]
fn forbidding_contact_keeps_a_touching_fleet_but_will_not_start_with_it() {
    let touching = (0..).map(fleet).find(|draft| draft.finish(false).is_err()).unwrap();
    let mut table = battle(1, Rules::STANDARD);
    table.arrange(touching);
    table.change(
        Setting::Variant(Variant::Battleship(Rules { touching: false, ..Rules::STANDARD })),
        2,
    );
    assert_eq!(table.draft(Seat::First), touching);
    assert!(matches!(table.play(&[cell("A1")]), Err(Objection::OwnSecret(Misplaced::Touches(..)))));
}

#[test]
fn a_salvo_is_taken_whole_or_not_at_all() {
    let mut table = battle(1, Rules { turns: Turns::Salvo, ..Rules::STANDARD });
    let mut salvo: Vec<_> = GRID.cells().take(4).collect();
    assert_eq!(table.play(&salvo), Err(Objection::WrongCount(5)));
    salvo.push(salvo[0]);
    assert!(table.play(&salvo).is_err() && !table.has_started());
    salvo[4] = cell("J10");
    table.play(&salvo).unwrap();
    let task = table.task().unwrap();
    assert_eq!(task.question.count, Some(table.turn_length() as u32));
    assert!(task.question.shots.is_empty());
}

#[test]
fn a_half_aimed_salvo_is_saved_until_it_is_fired_or_its_game_is_left() {
    let mut aiming = battle(1, Rules { turns: Turns::Salvo, ..Rules::STANDARD });
    aiming.aim(vec![cell("C3"), cell("K1"), cell("A1")]);
    assert_eq!(aiming.aimed(), [cell("C3"), cell("A1")]);
    assert_survives("battleship", &aiming);

    let endings: [fn(&mut Table); 3] = [
        |table| table.play(&Vec::from_iter(GRID.cells().take(5))).unwrap(),
        |table| table.new_game(2),
        |table| table.change(Setting::Variant(Variant::Battleship(Rules::STANDARD)), 2),
    ];
    for end in endings {
        let mut table = aiming.clone();
        end(&mut table);
        assert_eq!(table.aimed(), []);
    }
    aiming.aim(GRID.cells().collect());
    assert_eq!(aiming.aimed().len(), 5);
}
