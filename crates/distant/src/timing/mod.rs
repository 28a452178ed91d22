//! A timed game, as both logs tell it. Each device times its own player, and logs what they spent.
//!
//! An invitation or an offer may wait for hours, so the clocks start only once the players have
//! *met*: one device calls, the other calls back, and the first finds that this took little time.

mod claim;
mod device;

use quadrille_engine::{BySeat, Outcome, Seat};
use quadrille_table::Clock;

pub use self::claim::GRACE_MS;
pub use self::device::Situation;
pub(crate) use self::device::Watches;

use crate::round::require;
use crate::{Act, Objection, Round};

/// One game's clock, and how it has ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub clock: Clock,
    pub start: Start,
    /// Both are, if two claims have crossed.
    pub out_of_time: BySeat<bool>,
    /// Who has claimed the win.
    pub has_claimed: BySeat<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The players have yet to meet. They may move, but are not timed.
    Waiting,
    /// Everything is timed but the first move of a game without secrets.
    Met,
    /// Everything is timed, from when each device learns of the game.
    AtOnce,
}

/// Where one seat stands in a timed series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// It changes whenever the seat is to be timed afresh.
    pub(crate) stint: u32,
    /// How many of its acts lead up to its latest call in this game. 0 is none.
    pub(crate) called: usize,
    /// The other has called since hearing that.
    pub(crate) is_answered: bool,
}

impl Timing {
    pub(crate) fn new(clock: Clock, start: Start) -> Self {
        Self { clock, start, out_of_time: BySeat::default(), has_claimed: BySeat::default() }
    }
}

impl Round {
    /// Whose time has run out, by their own word or by the other's claim.
    pub fn out_of_time(&self) -> BySeat<bool> {
        self.timing.map(|timing| timing.out_of_time).unwrap_or_default()
    }

    pub fn outcome_on_time(&self) -> Option<Outcome> {
        quadrille_table::outcome_on_time(self.out_of_time())
    }

    /// Whether it has a clock that is waiting for both players to be at the board.
    pub fn awaits_meeting(&self) -> bool {
        self.timing.is_some_and(|timing| timing.start == Start::Waiting) && !self.is_over()
    }

    pub fn have_clocks_started(&self) -> bool {
        self.timing.is_some_and(|timing| match timing.start {
            Start::Waiting => false,
            Start::Met => self.battle().is_some() || self.moves() > 0,
            Start::AtOnce => true,
        })
    }

    /// Whether a seat's time is running.
    pub fn is_timing(&self, seat: Seat) -> bool {
        self.have_clocks_started() && self.awaits(seat)
    }

    /// Whether a seat may claim the win, should the other stay silent for long enough.
    pub(crate) fn is_kept_waiting(&self, seat: Seat) -> bool {
        self.is_timing(seat.other()) && !self.awaits(seat)
    }

    pub(crate) fn is_hiding(&self, seat: Seat) -> bool {
        self.battle().is_some_and(|battle| !battle.has_committed(seat))
    }

    /// `has_crossed` says that the seat had not heard of all that has happened.
    pub(crate) fn apply_timing(
        &mut self,
        seat: Seat,
        act: &Act,
        has_crossed: bool,
    ) -> Result<(), Objection> {
        let mut timing = self.timing.ok_or(Objection::OutOfTurn)?;
        // Whoever has been shown a loss on time must not have it undone by what they had not heard.
        let stands = has_crossed && (!self.is_over() || self.outcome_on_time().is_some());
        if let Act::Spent(ms) = *act {
            require(self.is_timing(seat) && ms < timing.clock.left(seat))?;
            timing.clock.spend(seat, ms);
        } else if *act == Act::OutOfTime {
            require(self.is_timing(seat) || stands)?;
            timing.out_of_time[seat] = true;
        } else if *act == Act::Claim {
            require(self.is_kept_waiting(seat) || stands)?;
            (timing.out_of_time[seat.other()], timing.has_claimed[seat]) = (true, true);
        } else {
            require(self.awaits_meeting())?;
            timing.start = if *act == Act::StartClocks { Start::Met } else { Start::Waiting };
        }
        self.timing = Some(timing);
        Ok(())
    }

    pub(crate) fn count_moves(&mut self, were_timed: bool) {
        if let Some(mut timing) = self.timing {
            timing.clock.count_moves(BySeat::from_fn(|seat| self.moves_by(seat)), were_timed);
            self.timing = Some(timing);
        }
    }
}
