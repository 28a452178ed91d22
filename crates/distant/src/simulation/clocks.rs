//! The same network with a clock on the game, and players who stall, vanish and claim.

use quadrille_engine::{Outcome, Seat, Variant};
use quadrille_table::{Moment, TimeControl};
use rand::RngExt;

use super::{Network, simulate};
use crate::{Correspondence, Reach, SeatKey, Situation};

const GAMES: u64 = 1_000;
const RULES: [&str; 8] = [
    "tic-tac-toe",
    "misere",
    "mnk-4-4-3",
    "dots-2-2",
    "dots-2-2",
    "four-in-a-row",
    "gomoku-swap2",
    "battleship hit-again",
];

impl Network {
    /// No two devices' clocks agree.
    pub(super) fn moment(&self, device: usize) -> Moment {
        let steady = u64::from(self.now) * 1000;
        Moment { wall: steady + 3_600_000 * device as u64, steady, page: 1, is_visible: true }
    }

    /// What a device does about its clocks. It claims whenever it may, even if its letters are lost.
    pub(super) fn keep_time(&mut self, index: usize) {
        if self.chance.random_ratio(1, 40) {
            self.now += self.chance.random_range(0..150);
        }
        let reach = [Reach::Reached, Reach::Reached, Reach::Trying, Reach::Unreached];
        let situation = Situation {
            now: self.moment(index),
            host_seconds: Some(self.now),
            reach: reach[self.chance.random_range(0..reach.len())],
            is_at_board: self.chance.random_ratio(9, 10),
        };
        let device = &mut self.devices[index];
        device.note_sent(device.stamp);
        device.keep_time(situation);
        let is_done = !device.is_timing_due(&device.series(), situation);
        assert!(is_done || device.has_news, "seed {}: it would never rest", self.seed);
        let _ = device.claim(situation);
    }
}

#[test]
fn every_device_ends_with_the_same_clocks_and_claims() {
    let keys = [1, 2, 3].map(|byte| SeatKey::new([byte; 32]).unwrap());
    let (mut in_time, mut owned_up, mut claimed, mut crossed) = (0, 0, 0, 0);
    for (seed, rules) in (0..GAMES).zip(RULES.into_iter().cycle()) {
        let invite = |opener| {
            let rules = Variant::from_full_name(rules).unwrap();
            let mut game = Correspondence::invite(keys[0].clone(), rules, opener);
            let clock = Some(TimeControl::OFFERED[0]);
            game.invitation = game.invitation.with_clock(clock, seed.is_multiple_of(5));
            game
        };
        for round in simulate(seed, invite, &keys).rounds().filter(|round| round.is_over()) {
            let timing = round.timing.unwrap();
            if let Some(game) = round.transcript(None) {
                let is_draw = |outcome| outcome == Some(Outcome::Draw);
                assert_eq!(is_draw(game.outcome()), is_draw(round.outcome()), "seed {seed}");
                assert_eq!(quadrille_table::Transcript::from_code(&game.to_code()), Ok(game));
            }
            match (timing.has_claimed.0, round.outcome_on_time()) {
                ([true, true], _) => {
                    assert_eq!(round.outcome(), Some(Outcome::Draw), "seed {seed}");
                    crossed += 1;
                }
                ([true, _] | [_, true], _) => claimed += 1,
                (_, Some(_)) => owned_up += 1,
                (_, None) => {
                    assert!(Seat::BOTH.into_iter().all(|seat| timing.clock.left(seat) > 0));
                    in_time += 1;
                }
            }
        }
    }
    let counts = [in_time, owned_up, claimed, crossed];
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}
