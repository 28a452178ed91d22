//! Measuring time on a device whose clock can be set, that sleeps, and whose page is reloaded.

use serde::{Deserialize, Serialize};

/// What a page's two clocks read at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Since 1970. The player can set it.
    pub wall: u64,
    /// Since the page opened. Nobody can set it, but it may stand still while the device sleeps.
    pub steady: u64,
    /// It differs from tab to tab, and after a reload.
    pub page: u64,
    /// The tab is on show, so the device is awake.
    pub is_visible: bool,
}

/// It can be saved while it runs, and goes on running meanwhile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    counted: u32,
    since: Option<Moment>,
}

impl Moment {
    fn since(self, earlier: Self) -> u64 {
        let by_wall = self.wall.saturating_sub(earlier.wall);
        match self.steady.checked_sub(earlier.steady).filter(|_| self.page == earlier.page) {
            Some(by_steady) if earlier.is_visible => by_steady,
            Some(by_steady) => by_steady.max(by_wall),
            None => by_wall,
        }
    }
}

impl Stopwatch {
    pub fn started(now: Moment) -> Self {
        Self { counted: 0, since: Some(now) }
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }

    /// Whether it is running, and was last started on the page of that moment.
    pub(super) fn is_kept_by(self, now: Moment) -> bool {
        self.since.is_some_and(|since| since.page == now.page)
    }

    pub fn read(self, now: Moment) -> u32 {
        let running = self.since.map_or(0, |since| now.since(since));
        self.counted.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn stop(&mut self, now: Moment) {
        *self = Self { counted: self.read(now), since: None };
    }

    /// Goes on from its reading. One that is running needs this whenever a page opens, or is hidden
    /// or shown, since that decides which of the page's clocks can be trusted.
    pub fn resume(&mut self, now: Moment) {
        *self = Self { counted: self.read(now), since: Some(now) };
    }
}
