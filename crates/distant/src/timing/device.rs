//! What one device measures in a timed game, and the acts that it makes by itself.

use quadrille_engine::{BySeat, Seat};
use quadrille_table::{Dial, Moment, Stopwatch};
use serde::{Deserialize, Serialize};

use super::GRACE_MS;
use crate::act::NEARLY_FULL;
use crate::{Act, Command, Correspondence, Objection, Reach, Series};

/// How things stand at a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub now: Moment,
    /// Seconds since 1970 by [the host's clock](crate::HostClock), which no player can set.
    pub host_seconds: Option<u32>,
    pub reach: Reach,
    /// This game's page is before the player's eyes.
    pub is_at_board: bool,
}

/// It is saved after a seat of a timed game, and the order of its fields is the format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Watches {
    pub(super) stints: BySeat<Option<Stint>>,
    /// How many of this seat's acts lead up to the call that it last made here, and the time since.
    call: Option<(usize, Stopwatch)>,
    /// The player's time has run out since the game was on show here.
    pub(crate) is_loss_unseen: bool,
}

/// The time that a seat is taking over one move, or over its fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stint {
    number: u32,
    pub(super) watch: Stopwatch,
    pub(super) began_by_host: Option<u32>,
    /// The watch's reading when the friend's receipt came.
    pub(super) seen_after: Option<u32>,
}

impl Correspondence {
    /// `series` is this game's, here and below.
    pub fn dial(&self, series: &Series, seat: Seat) -> Option<Dial> {
        let (round, timing) = (&series.round, series.round.timing?);
        let watch = self.stint(series, seat).map(|stint| stint.watch).unwrap_or_default();
        let dial = timing.clock.dial(seat, round.is_hiding(seat), watch);
        Some(if timing.out_of_time[seat] { dial.run_out() } else { dial })
    }

    pub(super) fn stint(&self, series: &Series, seat: Seat) -> Option<Stint> {
        self.watches.stints[seat].filter(|stint| stint.number == series.progress[seat].stint)
    }

    /// Whether [`keep_time`](Self::keep_time) has anything to do. This replays nothing.
    pub fn is_timing_due(&self, series: &Series, situation: Situation) -> bool {
        // The seat's acts from another device may be waiting for some that have yet to arrive here.
        let may_act =
            self.seat().is_some_and(|you| series.replayed[you] == self.accounts[you].log.len());
        self.stints_now(series, situation) != self.watches.stints
            || may_act && self.has_run_out(series, situation)
            || may_act && self.step_to_meeting(series, situation).is_some()
    }

    /// Starts and stops this device's watches, meets the friend, and owns up when time has run out.
    /// A timed game needs it after every change, and as time passes.
    pub fn keep_time(&mut self, situation: Situation) {
        let series = self.series();
        if self.has_run_out(&series, situation) {
            self.own_up();
        } else if let Some(act) = self.step_to_meeting(&series, situation)
            && self.act(act).is_ok()
        {
            let count = self.seat().map_or(0, |you| self.accounts[you].log.len());
            self.watches.call = Some((count, Stopwatch::started(situation.now)));
        }
        self.watches.stints = self.stints_now(&self.series(), situation);
    }

    /// For when a page opens, or is hidden or shown.
    pub fn resume_watches(&mut self, now: Moment) {
        let stints = self.watches.stints.0.iter_mut().flatten();
        let call = self.watches.call.iter_mut().map(|(_, watch)| watch);
        let watches = stints.map(|stint| &mut stint.watch).chain(call);
        watches.filter(|watch| watch.is_running()).for_each(|watch| watch.resume(now));
    }

    /// [Runs a command](Self::run), and logs the time that the player took over it. One that comes
    /// too late finds the game lost.
    pub fn run_at(&mut self, command: Command, now: Moment) -> Result<(), Objection> {
        let Some((dial, you)) = self.own_running_dial(&self.series()) else {
            return self.run(command);
        };
        if dial.left(now) == 0 {
            self.own_up();
        } else if matches!(command, Command::Play(_) | Command::AllowUndo) && !dial.is_for_hiding {
            let mut after = self.clone();
            after.act(Act::Spent(dial.allowed() - dial.left(now)))?;
            after.run(command)?;
            after.watches.stints[you] = None;
            *self = after;
            return Ok(());
        }
        self.run(command)
    }

    fn own_running_dial(&self, series: &Series) -> Option<(Dial, Seat)> {
        let you = self.seat().filter(|&you| series.round.is_timing(you))?;
        Some((self.dial(series, you)?, you))
    }

    /// A device that has just woken first asks the relays, since the seat may have moved on another.
    fn has_run_out(&self, series: &Series, Situation { now, reach, .. }: Situation) -> bool {
        reach != Reach::Trying
            && self.own_running_dial(series).is_some_and(|(dial, _)| dial.left(now) == 0)
    }

    fn own_up(&mut self) {
        self.watches.is_loss_unseen |= self.act(Act::OutOfTime).is_ok();
        self.answer_for_fleet();
    }

    fn stints_now(&self, series: &Series, situation: Situation) -> BySeat<Option<Stint>> {
        let Situation { now, host_seconds, reach, .. } = situation;
        let start = |seat| {
            // The friend cannot be thinking about a move that has not left.
            let is_known = self.seat() == Some(seat) || (reach == Reach::Reached && self.is_sent());
            (is_known && series.round.is_timing(seat)).then(|| Stint {
                number: series.progress[seat].stint,
                watch: Stopwatch::started(now),
                began_by_host: host_seconds,
                seen_after: None,
            })
        };
        BySeat::from_fn(|seat| {
            let mut stint = self.stint(series, seat).or_else(|| start(seat))?;
            if !series.round.is_timing(seat) {
                stint.watch.stop(now);
            } else if self.seat() == Some(seat.other()) && self.is_seen_by_friend() == Some(true) {
                stint.seen_after.get_or_insert(stint.watch.read(now));
            }
            Some(stint)
        })
    }

    /// The inviter calls first, so that a guest's seat can be freed until then.
    fn step_to_meeting(&self, series: &Series, situation: Situation) -> Option<Act> {
        let you = self.seat().filter(|_| series.round.awaits_meeting() && self.is_guest_named)?;
        let is_in_touch = situation.reach == Reach::Reached && !self.is_by_hand;
        if !(situation.is_at_board && is_in_touch) || self.accounts[you].log.len() >= NEARLY_FULL {
            return None;
        }
        let (own, friends) = (series.progress[you], series.progress[you.other()]);
        let is_prompt = |(count, watch): (usize, Stopwatch)| {
            count == own.called && watch.read(situation.now) < GRACE_MS
        };
        if own.is_answered && self.watches.call.is_some_and(is_prompt) {
            Some(Act::StartClocks)
        } else {
            let is_first = own.called == 0 && (you == Seat::First || friends.called > 0);
            (is_first || own.is_answered).then_some(Act::Call)
        }
    }
}
