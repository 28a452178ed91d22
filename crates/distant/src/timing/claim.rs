//! Claiming the win from a device that has stayed silent past its player's time.

use super::Situation;
use crate::round::require;
use crate::{Act, Correspondence, Objection, Reach, Series};

/// How long past its time a device may stay silent. It is longer than a dead socket goes unnoticed.
pub const GRACE_MS: u32 = 30_000;
/// A device that says it has seen a move has its whole time from then, and this much to send in.
const SENDING_MS: u32 = 10_000;

impl Correspondence {
    /// How long until the friend's time and the grace have passed. `None` unless the game is waiting
    /// for them alone, and by relay: a move that comes in a link may take any time.
    pub fn wait_to_claim(&self, series: &Series, situation: Situation) -> Option<u32> {
        let you = self.seat().filter(|&you| series.round.is_kept_waiting(you))?;
        let stint = self.stint(series, you.other()).filter(|_| !self.is_by_hand)?;
        // Setting this device's clock forward must not bring a claim nearer.
        let by_host =
            stint.began_by_host.zip(situation.host_seconds).map_or(u32::MAX, |(from, to)| {
                to.saturating_sub(from).saturating_add(1).saturating_mul(1000)
            });
        let grace = GRACE_MS.max(stint.seen_after.unwrap_or(0).saturating_add(SENDING_MS));
        let due = self.dial(series, you.other())?.allowed().saturating_add(grace);
        Some(due.saturating_sub(stint.watch.read(situation.now).min(by_host)))
    }

    /// Only a device that hears the relays can know that the other is the silent one.
    pub fn claim(&mut self, situation: Situation) -> Result<(), Objection> {
        let is_due = self.wait_to_claim(&self.series(), situation) == Some(0);
        require(is_due && situation.reach == Reach::Reached && self.has_guest())?;
        self.act(Act::Claim)?;
        self.answer_for_fleet();
        Ok(())
    }
}
