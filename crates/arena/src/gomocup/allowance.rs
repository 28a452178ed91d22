//! How much of the manager's time and memory a move may use.

/// What is left of a match's time is planned to last this many more moves.
const MOVES_TO_GO: u32 = 20;
/// For reading the question, stopping the search and being heard.
const MARGIN_MS: u32 = 20;
/// What the program needs besides its search's tables.
const OVERHEAD_MEGABYTES: u64 = 8;

/// The limits that the manager has given.
pub(super) struct Allowance {
    pub(super) turn_ms: u32,
    /// 0 is no limit.
    pub(super) match_ms: u32,
    pub(super) left_ms: Option<u32>,
    /// 0 is no limit.
    pub(super) bytes: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { turn_ms: 1000, match_ms: 0, left_ms: None, bytes: 0 }
    }
}

impl Allowance {
    fn left(&self) -> Option<u32> {
        self.left_ms.or(Some(self.match_ms).filter(|&ms| ms > 0))
    }

    pub(super) fn think_ms(&self) -> u32 {
        let ms = self.left().map_or(self.turn_ms, |left| self.turn_ms.min(left / MOVES_TO_GO));
        (ms - ms / 10).saturating_sub(MARGIN_MS)
    }

    /// Large tables take a while to clear, so only long thought gets them.
    pub(super) fn megabytes(&self) -> u32 {
        let useful = (self.think_ms() / 32).clamp(2, 128);
        match self.bytes >> 20 {
            _ if self.bytes == 0 => useful,
            allowed => allowed.saturating_sub(OVERHEAD_MEGABYTES).min(useful.into()) as u32,
        }
    }

    /// Counts the time down, for a manager that does not say what is left.
    pub(super) fn spend(&mut self, ms: u32) {
        self.left_ms = self.left().map(|left| left.saturating_sub(ms));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_fits_both_clocks() {
        let think =
            |turn_ms, match_ms| Allowance { turn_ms, match_ms, ..Allowance::default() }.think_ms();
        assert_eq!([think(1000, 0), think(30_000, 20_000), think(0, 0)], [880, 880, 0]);
    }

    #[test]
    fn a_long_match_never_runs_out_of_time() {
        let mut allowance = Allowance { turn_ms: 30_000, match_ms: 10_000, ..Allowance::default() };
        (0..113).for_each(|_| allowance.spend(allowance.think_ms()));
        assert!(allowance.left_ms > Some(100));
    }

    #[test]
    fn the_tables_fit_the_memory() {
        let megabytes =
            |bytes| Allowance { turn_ms: 30_000, bytes, ..Allowance::default() }.megabytes();
        assert_eq!([0, 70 << 20, 10 << 20, 1].map(megabytes), [128, 62, 2, 0]);
    }
}
