//! The clock between two people at one device.
//!
//! It starts with the first move, or with the first piece of a secret. It stands while the game is
//! paused or undone to its start, and while the device changes hands in a game with secrets.

use quadrille_engine::{BySeat, Seat};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Clock, Dial, Moment, Stopwatch, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timing {
    clock: Clock,
    /// Times the seat that is awaited, since its last move.
    watch: Stopwatch,
    has_begun: bool,
    is_paused: bool,
    is_changing_hands: bool,
    out_of_time: Option<Seat>,
}

impl Timing {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            clock: Clock::new(control),
            watch: Stopwatch::default(),
            has_begun: false,
            is_paused: false,
            is_changing_hands: false,
            out_of_time: None,
        }
    }
}

impl Table {
    /// The one that is chosen. It is used only between two people.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.timing?.clock.control())
    }

    fn timing_in_use(&self) -> Option<Timing> {
        self.timing.filter(|_| self.people() == 2)
    }

    pub(super) fn fresh_timing(&self) -> Option<Timing> {
        self.time_control().map(Timing::new)
    }

    /// The seat that has lost on time.
    pub fn out_of_time(&self) -> Option<Seat> {
        self.timing_in_use()?.out_of_time
    }

    pub fn dial(&self, seat: Seat) -> Option<Dial> {
        let Timing { clock, watch, out_of_time, .. } = self.timing_in_use()?;
        let watch = if self.awaited() == Some(seat) { watch } else { Stopwatch::default() };
        let is_hiding = self.hider().is_some() && !self.secrets.ready[seat];
        let dial = clock.dial(seat, is_hiding, watch);
        Some(if out_of_time == Some(seat) { dial.run_out() } else { dial })
    }

    /// That of the seat whose time is running.
    pub fn running_dial(&self) -> Option<Dial> {
        self.dial(self.awaited()?).filter(|dial| dial.is_running())
    }

    pub fn can_pause_clock(&self) -> bool {
        self.timing_in_use().is_some_and(|timing| timing.has_begun) && self.outcome().is_none()
    }

    pub fn is_clock_paused(&self) -> bool {
        self.can_pause_clock() && self.timing.is_some_and(|timing| timing.is_paused)
    }

    /// A move ends the pause too.
    pub fn pause_clock(&mut self, is_paused: bool) {
        let is_paused = is_paused && self.can_pause_clock();
        if let Some(timing) = &mut self.timing {
            timing.is_paused = is_paused;
        }
    }

    /// For when the person who is awaited says that they have the device.
    pub fn note_changed_hands(&mut self) {
        if let Some(timing) = &mut self.timing {
            timing.is_changing_hands = false;
        }
    }

    /// Ends the game if the time of the seat that is awaited has run out.
    pub fn check_clock(&mut self, now: Moment) {
        let loser = self.awaited();
        if self.running_dial().is_some_and(|dial| dial.left(now) == 0)
            && let Some(timing) = &mut self.timing
        {
            (timing.out_of_time, timing.watch) = (loser, Stopwatch::default());
            self.aimed.clear();
            self.redo.clear();
        }
    }

    /// Carries out a command at some moment, and keeps the clock in step with what it does.
    pub fn timed<R>(&mut self, now: Moment, command: impl FnOnce(&mut Self) -> R) -> R {
        self.check_clock(now);
        // A game that is cleared must not be kept with its watch running.
        if let Some(timing) = &mut self.timing {
            timing.watch.stop(now);
        }
        let before = self.clone();
        let result = command(self);
        if let Some(timing) = self.timing_in_use() {
            self.timing = Some(self.timing_after(&before, timing, now));
        }
        result
    }

    fn timing_after(&self, before: &Self, mut timing: Timing, now: Moment) -> Timing {
        let is_same_game = self.id == before.id;
        let has_passed = self.awaited() != before.awaited();
        if is_same_game && let Some(seat) = before.awaited() {
            let (earlier, moves) = (before.moves().len(), self.moves().len());
            if moves > earlier || self.draft(seat) != before.draft(seat) {
                (timing.is_paused, timing.is_changing_hands) = (false, false);
            }
            if has_passed || moves != earlier {
                let spent = std::mem::take(&mut timing.watch).read(now);
                timing.clock.spend(seat, if before.hider().is_some() { 0 } else { spent });
            }
        }
        timing.clock.count_moves(BySeat::from_fn(|seat| self.moves_by(seat)), timing.has_begun);
        // A change of settings makes another game, and may be made with nobody at the board.
        let is_hiding = timing.has_begun || is_same_game && self.has_persons_draft();
        timing.has_begun = self.has_started() || self.variant.has_secrets() && is_hiding;
        timing.is_changing_hands |= has_passed && timing.has_begun && self.variant.has_secrets();
        let is_held = timing.is_paused || timing.is_changing_hands;
        if timing.has_begun && !is_held && self.outcome().is_none() {
            timing.watch.resume(now);
        }
        timing
    }
}
