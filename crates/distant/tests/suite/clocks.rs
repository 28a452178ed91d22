use quadrille_distant::{
    Act, Command, Correspondence, GRACE_MS, Link, Objection, Reach, Situation, Status,
};
use quadrille_engine::battleship::Fleet;
use quadrille_engine::{Outcome, Seat, Variant};
use quadrille_table::{Moment, TimeControl, Transcript};

use crate::support::*;

const HOURS: u32 = 10_000;
/// In seconds: a whole clock, and the grace.
const CLAIM_AFTER: u32 = 60 + GRACE_MS / 1000;

/// The guest's clock is a day ahead.
fn situation(seat: usize, seconds: u32) -> Situation {
    let steady = u64::from(seconds) * 1000;
    let wall = steady + 86_400_000 * seat as u64;
    let now = Moment { wall, steady, page: 1, is_visible: true };
    Situation { now, host_seconds: Some(NOW + seconds), reach: Reach::Reached, is_at_board: true }
}

/// Two devices with a minute each and two seconds a move, and the time in seconds.
struct Pair([Correspondence; 2], u32);

impl Pair {
    fn joined(rules: &str) -> Self {
        let (rules, clock) = (Variant::from_full_name(rules).unwrap(), TimeControl::OFFERED[0]);
        let inviter = Correspondence::invite_timed(key(1), rules, Seat::First, Some(clock));
        let mut both = [inviter.clone(), accept(&inviter, 2)];
        exchange(&mut both);
        Self(both, 0)
    }

    fn met(rules: &str) -> Self {
        let mut pair = Self::joined(rules);
        pair.talk();
        pair
    }

    /// What a device does by itself. A relay then holds its letter.
    fn tick(&mut self, seat: usize) {
        let (device, situation) = (&mut self.0[seat], situation(seat, self.1));
        for _ in 0..2 {
            if device.is_timing_due(&device.series(), situation) {
                device.keep_time(situation);
            }
            device.stamp(NOW);
            device.note_sent(device.last_written().unwrap());
        }
    }

    fn visit(&mut self, seat: usize) {
        let heard = letter(&mut self.0[1 - seat]);
        self.0[seat].receive(&heard).unwrap();
        self.tick(seat);
    }

    fn talk(&mut self) {
        [0, 1, 0, 1].into_iter().for_each(|seat| self.visit(seat));
    }

    /// The other device hears nothing of it yet.
    fn run(&mut self, seat: usize, after: u32, command: Command) -> Result<(), Objection> {
        self.1 += after;
        let outcome = self.0[seat].run_at(command, situation(seat, self.1).now);
        self.tick(seat);
        outcome
    }

    fn play(&mut self, seat: usize, after: u32, cell: &str) {
        self.run(seat, after, Command::Play(cells(cell))).unwrap();
        self.talk();
    }

    fn claim(&mut self, seat: usize, after: u32) -> Result<(), Objection> {
        self.1 += after;
        self.0[seat].claim(situation(seat, self.1))
    }

    /// Both clocks, as one device shows them.
    fn shown(&self, on: usize) -> [u32; 2] {
        let (device, now) = (&self.0[on], situation(on, self.1).now);
        Seat::BOTH.map(|seat| device.dial(&device.series(), seat).unwrap().left(now) / 1000)
    }

    fn agreed_outcome(&mut self) -> Option<Outcome> {
        self.talk();
        assert_eq!(self.0[0].series(), self.0[1].series());
        self.0[0].series().round.outcome()
    }
}

#[test]
fn the_clocks_wait_until_both_players_are_there_at_once() {
    let mut pair = Pair::joined("tic-tac-toe");
    pair.run(0, 0, Command::Play(cells("A1"))).unwrap();
    for seat in [1, 0, 1] {
        pair.1 += HOURS;
        pair.visit(seat);
        assert!(pair.0[seat].series().round.awaits_meeting());
    }
    assert_eq!(pair.claim(0, 0), Err(Objection::OutOfTurn));
    pair.talk();
    pair.1 += 5;
    assert_eq!([pair.shown(0), pair.shown(1)], [[60, 55]; 2]);
}

#[test]
fn nobody_is_called_from_another_page_or_while_moves_go_by_links() {
    let Pair([mut inviter, _], _) = Pair::joined("tic-tac-toe");
    let (series, here) = (inviter.series(), situation(0, 0));
    assert!(inviter.is_timing_due(&series, here));
    assert!(!inviter.is_timing_due(&series, Situation { is_at_board: false, ..here }));
    assert!(!inviter.is_timing_due(&series, Situation { reach: Reach::Unreached, ..here }));
    inviter.is_by_hand = true;
    assert!(!inviter.is_timing_due(&series, here));
}

#[test]
fn lag_costs_nobody_and_both_devices_show_what_each_player_took() {
    let mut pair = Pair::met("tic-tac-toe");
    pair.run(0, HOURS, Command::Play(cells("A1"))).unwrap();
    pair.1 += 20;
    pair.visit(1);
    pair.run(1, 7, Command::Play(cells("B1"))).unwrap();
    pair.1 += 20;
    pair.talk();
    pair.play(0, 3, "C1");
    assert_eq!([pair.shown(0), pair.shown(1)], [[59, 55]; 2]);
}

#[test]
fn a_reload_gains_no_time_and_a_late_move_finds_the_game_lost() {
    let mut pair = Pair::met("tic-tac-toe");
    pair.play(0, 0, "A1");
    let saved = Link::Seat(Box::new(pair.0[1].clone())).to_code();
    let Ok(Link::Seat(mut guest)) = Link::from_code(&saved) else { panic!() };
    let reloaded = Moment { page: 2, steady: 10, ..situation(1, 60).now };
    assert!(guest.run_at(Command::Play(cells("B1")), reloaded).is_err());
    assert_eq!(status(&guest), Some(Status::Lost));
    pair.0[1] = *guest;
    assert_eq!(pair.agreed_outcome(), Some(Outcome::Won(Seat::First)));
    let code = pair.0[0].series().round.transcript(None).unwrap().to_code();
    assert_eq!(Transcript::from_code(&code).unwrap().out_of_time.0, [false, true]);
}

#[test]
fn an_undo_gives_back_no_time_and_a_rematch_has_fresh_clocks_that_wait() {
    let mut pair = Pair::met("tic-tac-toe");
    pair.play(0, 0, "A1");
    pair.play(1, 10, "B1");
    pair.run(1, 0, Command::AskUndo).unwrap();
    pair.talk();
    pair.run(0, 5, Command::AllowUndo).unwrap();
    pair.talk();
    pair.play(1, 1, "C1");
    assert_eq!([pair.shown(0), pair.shown(1)], [[55, 51]; 2]);

    pair.run(0, 0, Command::Resign).unwrap();
    pair.run(0, 0, rematch(&pair.0[0])).unwrap();
    pair.1 += HOURS;
    pair.visit(1);
    pair.run(1, 0, rematch(&pair.0[1])).unwrap();
    pair.run(1, 0, Command::Play(cells("A1"))).unwrap();
    assert_eq!(pair.claim(1, HOURS), Err(Objection::OutOfTurn));
    assert_eq!(pair.shown(1), [60, 60]);
}

#[test]
fn a_win_is_claimed_only_after_the_grace_by_a_device_that_hears_the_relays() {
    let mut pair = Pair::met("tic-tac-toe");
    pair.run(0, 0, Command::Play(cells("A1"))).unwrap();
    assert!(pair.claim(0, CLAIM_AFTER - 1).is_err());
    let due = situation(0, CLAIM_AFTER);
    assert!(pair.0[0].claim(Situation { reach: Reach::Unreached, ..due }).is_err());
    // This device's clock has been set forward.
    assert!(pair.0[0].claim(Situation { host_seconds: Some(NOW + 5), ..due }).is_err());
    pair.claim(0, 1).unwrap();
    assert_eq!(pair.agreed_outcome(), Some(Outcome::Won(Seat::First)));
}

#[test]
fn a_device_that_sees_a_move_late_and_says_so_has_its_whole_time() {
    let mut pair = Pair::met("tic-tac-toe");
    pair.run(0, 0, Command::Play(cells("A1"))).unwrap();
    pair.1 += 80;
    pair.visit(1);
    pair.0[1].note_seen();
    pair.0[1].send_receipt();
    pair.talk();
    assert!(pair.claim(0, 60).is_err());
    pair.claim(0, 10).unwrap();
}

#[test]
fn a_claim_outruns_a_move_and_two_claims_that_cross_are_a_tie() {
    for (guest_claims, outcome) in [(false, Outcome::Won(Seat::First)), (true, Outcome::Draw)] {
        let mut pair = Pair::met("tic-tac-toe");
        pair.play(0, 0, "A1");
        pair.run(1, 5, Command::Play(cells("B1"))).unwrap();
        pair.claim(0, CLAIM_AFTER).unwrap();
        if guest_claims {
            pair.claim(1, 0).unwrap();
        }
        assert_eq!(pair.agreed_outcome(), Some(outcome));
        let code = pair.0[1].series().round.transcript(None).unwrap().to_code();
        let game = Transcript::from_code(&code).unwrap();
        assert_eq!((game.outcome(), game.record.moves()), (Some(outcome), &cells("A1")[..]));
    }
}

#[test]
fn no_act_about_time_is_taken_out_of_turn_or_in_a_game_with_no_clock() {
    let mut timed = Pair::met("tic-tac-toe");
    timed.play(0, 0, "A1");
    for (seat, act) in
        [(1, Act::Claim), (0, Act::OutOfTime), (1, Act::Spent(60_000)), (0, Act::Call)]
    {
        assert_eq!(timed.0[seat].act(act.clone()), Err(Objection::OutOfTurn));
        assert!(pair("tic-tac-toe").iter_mut().all(|device| device.act(act.clone()).is_err()));
    }
}

#[test]
fn a_fleet_has_its_own_allowance_and_a_shot_that_is_never_answered_wins() {
    let hide = |seat| Command::Hide(Fleet::random(seat, true));
    let mut pair = Pair::met("battleship");
    pair.run(0, 100, hide(0)).unwrap();
    pair.talk();
    assert_eq!(pair.shown(1), [60, 20]);
    let mut slow = Pair(pair.0.clone(), 120);
    assert_eq!(slow.agreed_outcome(), Some(Outcome::Won(Seat::First)));

    pair.run(1, 10, hide(1)).unwrap();
    pair.talk();
    pair.run(0, 4, Command::Play(cells("A1"))).unwrap();
    pair.claim(0, CLAIM_AFTER).unwrap();
    assert!(!pair.0[0].series().round.battle().unwrap().is_verified());
    assert_eq!(pair.agreed_outcome(), Some(Outcome::Won(Seat::First)));
    assert_eq!(pair.0[0].series().round.transcript(None).unwrap().out_of_time.0, [false, true]);
}

#[test]
fn an_invitation_carries_its_clock_after_the_name_of_its_rules() {
    let invitation = Pair::joined("battleship salvo").0[0].invitation();
    let written = postcard::to_allocvec(&invitation).unwrap();
    assert!(written.ends_with(b"battleship salvo@1+2\0"));
    let link = Link::Invitation(invitation);
    assert_eq!(Link::from_code(&link.to_code()), Ok(link));
    assert_ne!(invitation.topic(), invite("battleship salvo").invitation().topic());
}
