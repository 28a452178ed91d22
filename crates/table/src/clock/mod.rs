//! A game's clock, for two people at one device or apart. Times are in milliseconds.

mod control;
mod stopwatch;

use quadrille_engine::{BySeat, Seat};
use serde::{Deserialize, Serialize};

pub use self::control::TimeControl;
pub use self::stopwatch::{Moment, Stopwatch};

/// Time is low at this fraction of the whole, but never with more than so much left.
const LOW_FRACTION: u32 = 6;
const MOST_LOW_MS: u32 = 30_000;

/// The time that each seat has, apart from any that is running now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    left: BySeat<u32>,
    /// The most moves that each seat has had, so that one made again after an undo earns nothing.
    counted: BySeat<usize>,
}

/// What one seat's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    /// What it showed at the start of the game.
    pub whole: u32,
    /// It shows the allowance for hiding a secret, such as a fleet.
    pub is_for_hiding: bool,
    allowed: u32,
    watch: Stopwatch,
}

impl Clock {
    /// Each seat has this long to hide a secret. What it does not use is not carried over.
    pub const HIDING_MS: u32 = 120_000;

    pub fn new(control: TimeControl) -> Self {
        Self { control, left: BySeat([control.whole_ms(); 2]), counted: BySeat::default() }
    }

    pub fn control(self) -> TimeControl {
        self.control
    }

    pub fn left(self, seat: Seat) -> u32 {
        self.left[seat]
    }

    pub fn spend(&mut self, seat: Seat, ms: u32) {
        self.left[seat] = self.left[seat].saturating_sub(ms);
    }

    /// Takes how many moves each seat has made. Each new one earns the increment, if it was timed.
    pub fn count_moves(&mut self, moves: BySeat<usize>, were_timed: bool) {
        for seat in Seat::BOTH {
            let new = moves[seat].saturating_sub(self.counted[seat]);
            self.counted[seat] += new;
            if were_timed {
                let earned = self.control.increment_ms() * new as u32;
                self.left[seat] = self.left[seat].saturating_add(earned);
            }
        }
    }

    /// `watch` has timed the seat since it last [spent](Self::spend).
    pub fn dial(self, seat: Seat, is_for_hiding: bool, watch: Stopwatch) -> Dial {
        let (whole, allowed) = if is_for_hiding {
            (Self::HIDING_MS, Self::HIDING_MS)
        } else {
            (self.control.whole_ms(), self.left[seat])
        };
        Dial { whole, is_for_hiding, allowed, watch }
    }
}

impl Dial {
    pub fn left(self, now: Moment) -> u32 {
        self.allowed.saturating_sub(self.watch.read(now))
    }

    /// What it had when its watch started.
    pub fn allowed(self) -> u32 {
        self.allowed
    }

    pub fn is_running(self) -> bool {
        self.watch.is_running()
    }

    /// Whether the page of that moment is the one that times it, and not another tab.
    pub fn is_kept_by(self, now: Moment) -> bool {
        self.watch.is_kept_by(now)
    }

    /// With this much left, or less, time is low.
    pub fn low(self) -> u32 {
        (self.whole / LOW_FRACTION).min(MOST_LOW_MS)
    }

    /// The same dial, stopped at zero.
    #[must_use]
    pub fn run_out(self) -> Self {
        Self { allowed: 0, watch: Stopwatch::default(), ..self }
    }
}
