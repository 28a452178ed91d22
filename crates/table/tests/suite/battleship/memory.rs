use quadrille_engine::Seat;
use quadrille_engine::battleship::{Fleet, Rules};
use quadrille_table::battleship::Memory;
use quadrille_table::format::Stored;
use quadrille_table::{Controller, Posting};

use crate::battles::*;

#[test]
fn clever_remembers_the_persons_fleet_and_shots_apart_for_each_touching_rule() {
    let mut memory = Memory::default();
    memory.post(&finishing(0, false));
    (1..=40).for_each(|id| memory.post(&finishing(id, true)));
    assert_eq!(
        (
            memory.history(Rules::STANDARD).len(),
            memory.history(Rules { touching: false, ..Rules::STANDARD }).len()
        ),
        (Memory::KEPT, 1)
    );
    let past = &memory.history(Rules { touching: false, ..Rules::STANDARD })[0];
    assert_eq!(
        (past.fleet, &past.fired),
        (Some(Fleet::random(1, false).into()), &cells_of(Fleet::random(2, false)))
    );
}

#[test]
fn clever_learns_nothing_from_an_abandoned_game_or_from_two_people() {
    let mut abandoned = battle(1, Rules::STANDARD);
    play(&mut abandoned, "A1");
    let mut cleared = abandoned.clone();
    cleared.new_game(2);
    let Posting::Add(mut friendly) = finishing(3, true) else { panic!("a win is added") };
    friendly.game.players[Seat::Second] = Controller::Person;

    let mut memory = Memory::default();
    for posting in [Posting::between(&abandoned, &cleared, 0).remove(0), Posting::Add(friendly)] {
        assert!(!Memory::learns_from(&posting));
        memory.post(&posting);
    }
    assert_eq!(memory.games(), 0);
}

#[test]
fn a_resigned_game_is_remembered() {
    let mut memory = Memory::default();
    [finishing(1, true), resigning(2, 1)].iter().for_each(|posting| memory.post(posting));
    assert_eq!(memory.games(), 2);
    assert_survives(Memory::NAME, &memory);
}

#[test]
fn an_import_adds_only_the_games_that_are_new() {
    let remembering = |ids: [u64; 2]| {
        let mut memory = Memory::default();
        ids.into_iter().for_each(|id| memory.post(&finishing(id, true)));
        memory
    };
    let mut memory = remembering([1, 2]);
    memory.merge(remembering([2, 3]));
    assert_eq!(memory.games(), 3);
}
