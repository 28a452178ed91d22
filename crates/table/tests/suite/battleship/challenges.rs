use quadrille_engine::battleship::{Draft, Fleet, GRID};
use quadrille_table::battleship::{Challenges, hunt, hunted_fleet};
use quadrille_table::format::Stored;
use quadrille_table::{Controller, format};

use crate::battles::*;

#[test]
fn a_second_challenge_leaves_the_first_as_it_was() {
    let [first, second] = [1, 2].map(|seed| Fleet::random(seed, true));
    let mut challenges = Challenges::default();
    GRID.cells().take(3).for_each(|cell| challenges.fire(first, cell).unwrap());
    cells_of(second).into_iter().for_each(|cell| challenges.fire(second, cell).unwrap());
    assert_eq!(
        (
            challenges.game(first).record.moves().len(),
            challenges.unfinished().next().and_then(hunted_fleet)
        ),
        (3, Some(first))
    );
    assert_survives(Challenges::NAME, &challenges);
}

#[test]
fn a_saved_code_is_read_back() {
    let code = hunt(Fleet::random(1, true), Controller::Person).to_code();
    let saved = format!(r#"{{"version":3,"data":{{"hunts":["{code}"]}}}}"#);
    let challenges = format::read::<Challenges>(Challenges::NAME, &saved).value();
    assert_eq!(challenges.map(|sent| sent.hunts()), Some(1));
}

#[test]
fn every_unfinished_hunt_is_listed_latest_first() {
    let fleets = [1, 2, 3].map(|seed| Fleet::random(seed, true));
    let mut challenges = Challenges::default();
    fleets.into_iter().for_each(|fleet| challenges.fire(fleet, cell("A1")).unwrap());
    challenges.fire(fleets[1], cell("B1")).unwrap();
    let listed = Vec::from_iter(challenges.unfinished().filter_map(hunted_fleet));
    assert_eq!(listed, [fleets[1], fleets[2], fleets[0]]);
}

#[test]
fn a_fleet_is_the_players_own_while_it_is_hidden_and_once_it_is_sent() {
    let [own, friends] = [1, 2].map(|seed| Fleet::random(seed, true));
    let mut challenges = Challenges::default();
    challenges.draft = own.into();
    assert!(challenges.is_own(own));
    challenges.note_sent(own);
    challenges.draft = Draft::default();
    assert!(challenges.is_own(own) && !challenges.is_own(friends));
    assert_survives(Challenges::NAME, &challenges);
}

#[test]
fn a_fleet_would_spoil_a_hunt_from_when_that_is_opened_until_it_is_sunk() {
    let [own, friends] = [1, 2].map(|seed| Fleet::random(seed, true));
    let mut challenges = Challenges::default();
    assert!(!challenges.would_spoil(friends));
    challenges.note_sent(own);
    [own, friends].into_iter().for_each(|fleet| challenges.note_opened(fleet));
    assert_survives(Challenges::NAME, &challenges);
    for cell in cells_of(friends) {
        assert!(challenges.would_spoil(friends) && !challenges.would_spoil(own));
        challenges.fire(friends, cell).unwrap();
    }
    assert!(!challenges.would_spoil(friends));
}

#[test]
fn a_merge_keeps_every_sent_fleet_and_the_further_hunt_for_each_fleet_once() {
    let fleet = |seed| Fleet::random(seed, true);
    let device = |hunts: &[(u64, usize)], sent: std::ops::Range<u64>| {
        let mut challenges = Challenges::default();
        for &(seed, shots) in hunts {
            let cells = cells_of(fleet(seed)).into_iter().take(shots);
            cells.for_each(|cell| challenges.fire(fleet(seed), cell).unwrap());
        }
        sent.for_each(|seed| challenges.note_sent(fleet(seed)));
        challenges
    };
    let mut here = device(&[(1, 2), (2, 5), (3, 1)], 100..140);
    // Many shots are not as far as a fleet that is sunk.
    let water = GRID.cells().filter(|cell| !cells_of(fleet(5)).contains(cell));
    water.take(30).for_each(|cell| here.fire(fleet(5), cell).unwrap());
    let mut there = device(&[(1, 4), (2, 3), (4, 6), (5, 17)], 130..170);
    there.draft = fleet(9).into();

    here.merge(there.clone());
    let shots = [1, 2, 3, 4, 5].map(|seed| here.game(fleet(seed)).record.moves().len());
    assert_eq!((shots, here.hunts(), here.draft), ([4, 5, 1, 6, 17], 5, there.draft));
    assert!((100..170).all(|seed| here.is_own(fleet(seed))));

    let merged = here.clone();
    here.merge(there);
    here.merge(merged.clone());
    assert_eq!(here, merged);
}

#[test]
fn a_hunt_is_a_friends_reply_only_to_whoever_hid_the_fleet_and_did_not_fire_those_shots() {
    let fleet = Fleet::random(1, true);
    let (mut hider, mut friend) = (Challenges::default(), Challenges::default());
    hider.note_sent(fleet);
    cells_of(fleet).into_iter().for_each(|cell| friend.fire(fleet, cell).unwrap());
    cells_of(fleet).into_iter().rev().for_each(|cell| hider.fire(fleet, cell).unwrap());
    let reply = friend.game(fleet);
    assert!(hider.is_friends_reply(&reply) && !hider.is_friends_reply(&hider.game(fleet)));
    assert!(!friend.is_friends_reply(&reply) && !Challenges::default().is_friends_reply(&reply));
}
