use quadrille_battleship_saves::{Challenges, hunt, hunted_fleet};
use quadrille_engine::battleship::{Draft, Fleet, GRID};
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
    let saved = [Some(format!(r#"{{"version":1,"data":{{"hunts":["{code}"]}}}}"#)), None];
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
