use quadrille_distant::{Correspondence, DistantGames};
use quadrille_engine::Seat;
use quadrille_table::format::Stored;

use crate::support::*;

fn keeping(game: &Correspondence) -> DistantGames {
    let mut games = DistantGames::default();
    games.add(game.clone()).unwrap();
    games
}

fn merged(here: &Correspondence, in_file: &Correspondence) -> Vec<Correspondence> {
    let mut games = keeping(here);
    games.merge(keeping(in_file));
    games.iter().cloned().collect()
}

#[test]
fn a_live_game_stays_beside_the_files() {
    let (live, other) = (invite("tic-tac-toe"), invite("gomoku"));
    assert_eq!(merged(&live, &other), [live, other]);
}

#[test]
fn two_copies_of_one_seat_come_to_the_further() {
    let mut both = pair("tic-tac-toe");
    play_all(&mut both, "A1");
    let old = both[0].clone();
    play_all(&mut both, "B2 C3");
    assert_eq!(merged(&both[0], &old), [both[0].clone()]);
    assert_eq!(moves(&merged(&old, &both[0])[0]), cells("A1 B2 C3"));
}

#[test]
fn a_seat_is_never_given_up_for_a_mere_claim_and_for_the_other_seat_only_if_asked() {
    let [inviter, guest] = pair("tic-tac-toe");
    let mut claim = accept(&inviter, 3);
    claim.stamp(NOW);
    for (here, in_file) in [(&guest, &claim), (&claim, &guest)] {
        assert!(!keeping(here).conflicts_with(&keeping(in_file)));
        assert_eq!(merged(here, in_file), std::slice::from_ref(&guest));
    }
    assert!(keeping(&guest).conflicts_with(&keeping(&inviter)));
    assert_eq!(merged(&guest, &inviter)[0].seat(), Some(Seat::Second));
}

#[test]
fn rival_claims_conflict_and_each_knows_when_it_was_last_used() {
    let inviter = invite("tic-tac-toe");
    let [here, in_file] = [2, 3].map(|byte| {
        let mut claim = accept(&inviter, byte);
        claim.stamp(NOW + u32::from(byte));
        keeping(&claim)
    });
    let used = [(&here, &in_file), (&in_file, &here)]
        .map(|(ours, theirs)| ours.rivals_of(theirs).next().unwrap().last_written());
    assert_eq!(used, [Some(NOW + 2), Some(NOW + 3)]);
}
