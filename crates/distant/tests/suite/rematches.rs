use quadrille_distant::{Command, Correspondence, Objection};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{GameId, Seat, Variant};
use quadrille_table::Route;

use crate::support::*;

fn finished() -> [Correspondence; 2] {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1 A2 B1 B2 C1");
    both
}

fn rules(name: &str) -> Variant {
    Variant::from_full_name(name).unwrap()
}

fn run(both: &mut [Correspondence; 2], seat: usize, command: Command) {
    both[seat].run(command).unwrap();
    exchange(both);
}

#[test]
fn an_offer_can_be_withdrawn_or_declined_and_then_made_again() {
    let (mut both, offer) = (finished(), Command::Rematch(rules("tic-tac-toe")));
    for (seat, answer) in [(0, Command::WithdrawRematch), (1, Command::DeclineRematch)] {
        assert_eq!(both[seat].run(answer.clone()), Err(Objection::OutOfTurn));
        run(&mut both, 0, offer.clone());
        assert_eq!(both[1 - seat].run(answer.clone()), Err(Objection::OutOfTurn));
        run(&mut both, seat, answer);
        assert!(both.iter().all(|device| !device.series().is_under_way()));
    }
    assert_eq!(both[0].series().round.was_declined, Some(Seat::First));
    run(&mut both, 1, offer.clone());
    run(&mut both, 0, offer);
    assert_eq!(both[1].series().earlier.len(), 1);
}

#[test]
fn an_acceptance_outruns_a_withdrawal_that_crosses_it() {
    let (mut both, offer) = (finished(), Command::Rematch(rules("gomoku")));
    run(&mut both, 0, offer.clone());
    both[0].run(Command::WithdrawRematch).unwrap();
    both[1].run(offer).unwrap();
    play(&mut both[1], "H8");
    exchange(&mut both);
    assert_eq!(both.each_ref().map(moves), [cells("H8"), cells("H8")]);
}

#[test]
fn a_rematch_of_another_game_needs_consent_to_that_game_and_keeps_the_score() {
    let (mut both, salvo) = (finished(), rules("battleship apart salvo"));
    run(&mut both, 0, Command::Rematch(rules("gomoku")));
    run(&mut both, 1, Command::Rematch(salvo));
    assert!(both[0].series().round.is_over());
    run(&mut both, 0, Command::Rematch(salvo));
    assert!(matches!(both[1].route(), Route::Distant(game, _) if game == GameId::of(salvo)));
    for seat in [0, 1] {
        run(&mut both, seat, Command::Hide(Fleet::random(seat as u64, false)));
    }
    run(&mut both, 1, Command::Play(cells("A1 B2 C3 D4 J10")));
    assert_eq!(both[1].series().round.moves_by(Seat::Second), 5);
    run(&mut both, 1, Command::Resign);
    let series = both[0].series();
    let counted = series.rounds().map(|round| round.transcript(None).unwrap().variant());
    assert_eq!(Vec::from_iter(counted), [rules("tic-tac-toe"), salvo]);
    assert_eq!(series.score(Seat::First), 2);
}
