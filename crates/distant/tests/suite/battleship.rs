use quadrille_distant::{Act, Answer, Command, Correspondence, Lie, Link, Objection, Reveal};
use quadrille_engine::battleship::{Fleet, GRID, ShotResult};
use quadrille_engine::{Cell, Outcome, Seat};

use crate::support::*;

fn fleet(seat: Seat) -> Fleet {
    Fleet::random(seat as u64, false)
}

fn ship_cells(seat: Seat) -> Vec<Cell> {
    fleet(seat).ships().iter().flat_map(|ship| ship.cells()).collect()
}

fn hidden(rules: &str) -> [Correspondence; 2] {
    let mut both = pair(rules);
    for (device, seat) in both.iter_mut().zip(Seat::BOTH) {
        device.run(Command::Hide(fleet(seat))).unwrap();
    }
    exchange(&mut both);
    both
}

fn fire(both: &mut [Correspondence; 2], seat: Seat, cells: &[Cell]) {
    both[seat as usize].run(Command::Play(cells.to_vec())).unwrap();
    exchange(both);
}

/// A guest who answers by hand, and so can lie.
fn with_liar() -> [Correspondence; 2] {
    let mut both = pair("battleship");
    both[0].run(Command::Hide(fleet(Seat::First))).unwrap();
    let commitment = Reveal::new(fleet(Seat::Second), [7; 16]).commitment(Seat::Second);
    both[1].act(Act::Commit(commitment)).unwrap();
    exchange(&mut both);
    both
}

#[test]
fn nobody_fires_until_both_fleets_are_hidden() {
    let mut both = pair("battleship");
    both[0].run(Command::Hide(fleet(Seat::First))).unwrap();
    exchange(&mut both);
    assert_eq!(both[0].run(Command::Play(cells("A1"))), Err(Objection::OutOfTurn));
}

#[test]
fn letters_are_alike_whatever_the_fleet_until_the_end() {
    let length = |seed| {
        let [mut inviter, mut guest] = pair("battleship");
        inviter.run(Command::Hide(Fleet::random(seed, true))).unwrap();
        send(&mut inviter, &mut guest);
        assert_eq!(guest.series().round.battle().unwrap().chart(Seat::First).ships, []);
        postcard::to_allocvec(&letter(&mut inviter)).unwrap().len()
    };
    let [mut bare, _] = pair("battleship");
    // An entry's two bytes and a hash, and the length of the text takes a byte more.
    let growth = length(1) - postcard::to_allocvec(&letter(&mut bare)).unwrap().len();
    assert!((34..=35).contains(&growth) && length(1) == length(2), "{growth}");
}

#[test]
fn a_hit_earns_another_shot_and_the_end_reveals_both_fleets() {
    let mut both = hidden("battleship hit-again");
    for cell in ship_cells(Seat::Second) {
        fire(&mut both, Seat::First, &[cell]);
    }
    let round = both[1].series().round;
    assert_eq!(round.outcome(), Some(Outcome::Won(Seat::First)));
    assert!(round.battle().unwrap().is_verified());
    assert_eq!(round.battle().unwrap().chart(Seat::First).ships, fleet(Seat::First).ships());
    assert_eq!(round.transcript(None).unwrap().record.moves(), ship_cells(Seat::Second));
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_stops_at_the_last_sinking() {
    let mut both = hidden("battleship apart salvo");
    let mut targets = ship_cells(Seat::Second);
    targets.extend(GRID.cells().filter(|&cell| fleet(Seat::Second).ship_at(cell).is_none()));
    let mut water = GRID.cells().filter(|&cell| fleet(Seat::First).ship_at(cell).is_none());
    assert!(both[0].run(Command::Play(targets[..4].to_vec())).is_err());
    for (salvo, afloat) in targets.chunks(5).zip([4, 3, 1, 0]) {
        fire(&mut both, Seat::First, salvo);
        if afloat > 0 {
            fire(&mut both, Seat::Second, &Vec::from_iter(water.by_ref().take(afloat)));
        }
    }
    assert_eq!(both[0].series().round.moves_by(Seat::First), 17);
}

#[test]
fn in_a_rematch_the_guest_fires_first_and_is_player_one_of_the_record() {
    let mut both = hidden("battleship");
    let again = rematch(&both[0]);
    for commands in [[Command::Resign, again.clone()], [again.clone(), again.clone()]] {
        let _ = (both[0].run(commands[0].clone()), both[1].run(commands[1].clone()));
        exchange(&mut both);
    }
    both[1].run(again).unwrap_err();
    for (device, seat) in both.iter_mut().zip(Seat::BOTH) {
        device.run(Command::Hide(fleet(seat))).unwrap();
    }
    exchange(&mut both);
    fire(&mut both, Seat::Second, &cells("A1"));
    both[0].run(Command::Resign).unwrap();
    exchange(&mut both);
    let game = both[1].series().round.transcript(Some(Seat::Second)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(game.only_person(), Some(Seat::First));
}

#[test]
fn a_false_report_is_named_and_loses_the_game() {
    let mut both = with_liar();
    let cell = ship_cells(Seat::Second)[0];
    fire(&mut both, Seat::First, &[cell]);
    both[1].act(Act::Report(vec![Answer::Miss])).unwrap();
    exchange(&mut both);
    both[0].run(Command::Resign).unwrap();
    exchange(&mut both);
    assert!(!both[0].series().round.battle().unwrap().is_verified());
    both[1].act(Act::Reveal(Reveal::new(fleet(Seat::Second), [7; 16]))).unwrap();
    exchange(&mut both);

    let round = both[0].series().round;
    let Some(Lie::Report { told, truth }) = round.battle().unwrap().lie(Seat::Second) else {
        panic!()
    };
    assert_eq!((told.cell, told.result, truth.result), (cell, ShotResult::Miss, ShotResult::Hit));
    assert_eq!(round.outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(round.transcript(None).unwrap().resigned, Some(Seat::Second));
}

#[test]
fn a_swapped_fleet_is_named_and_an_impossible_sinking_refused() {
    let mut both = with_liar();
    fire(&mut both, Seat::First, &cells("A1"));
    assert!(both[1].act(Act::Report(vec![Answer::Sunk(4, 0)])).is_err());
    both[1].act(Act::Resign).unwrap();
    both[1].act(Act::Reveal(Reveal::new(Fleet::random(9, true), [7; 16]))).unwrap();
    exchange(&mut both);
    let round = both[0].series().round;
    assert_eq!(round.battle().unwrap().lie(Seat::Second), Some(Lie::Fleet));
    assert_eq!(round.transcript(None), None);
}

#[test]
fn a_resignation_before_placing_scores_though_it_leaves_no_record() {
    let mut both = pair("battleship");
    both[0].run(Command::Resign).unwrap();
    exchange(&mut both);
    let series = both[1].series();
    assert_eq!((series.score(Seat::Second), series.round.transcript(None)), (1, None));
}

#[test]
fn a_half_aimed_salvo_is_kept_but_not_sent() {
    let mut both = hidden("battleship salvo");
    let before = letter(&mut both[0]);
    both[0].run(Command::Aim(cells("A1 B2"))).unwrap();
    let code = Link::Seat(Box::new(both[0].clone())).to_code();
    let Ok(Link::Seat(reloaded)) = Link::from_code(&code) else { panic!() };
    assert_eq!((reloaded.aimed(), letter(&mut both[0])), (&cells("A1 B2")[..], before));
    play(&mut both[0], "A1 B2 C3 D4 E5");
    assert_eq!(both[0].aimed(), []);
}

#[test]
fn ten_ships_are_saved_hidden_sunk_and_checked() {
    let mut both = pair("battleship apart hit-again ships-4-3-3-2-2-2-1-1-1-1");
    let rules = both[0].series().round.battle().unwrap().rules();
    let fleets = [0, 1].map(|seed| Fleet::random_under(seed, rules).unwrap());
    for (device, fleet) in both.iter_mut().zip(fleets) {
        for command in [Command::Arrange(fleet.into()), Command::Hide(fleet)] {
            device.run(command).unwrap();
            let saved = Link::Seat(Box::new(device.clone()));
            assert_eq!(Link::from_code(&saved.to_code()), Ok(saved));
        }
    }
    exchange(&mut both);
    for cell in fleets[1].ships().iter().rev().flat_map(|ship| ship.cells()) {
        fire(&mut both, Seat::First, &[cell]);
    }
    let round = both[1].series().round;
    assert_eq!(round.outcome(), Some(Outcome::Won(Seat::First)));
    assert!(round.battle().unwrap().is_verified());
    assert_eq!(round.battle().unwrap().chart(Seat::First).ships, fleets[0].ships());
    assert_eq!(round.transcript(None).unwrap().record.moves().len(), 20);
}
