//! The time to stamp letters with. Relays refuse one from the future, but take one that seems a
//! little old, so wherever there is doubt this errs early.

/// Clocks that differ by fewer milliseconds than this agree.
const TOLERANCE: u64 = 60_000;

/// The host's time, as it was told once and has run on since. Setting the device's clock does not
/// move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostClock {
    told: u64,
    told_at: u64,
}

impl HostClock {
    /// From a response's `Date` and `Age`, and the device's own date, all in milliseconds. Some
    /// caches keep the date of their copy and others give the present one, so the age is added only
    /// if the device bears it out.
    pub fn new(date: u64, age: u64, device_date: u64, now: u64) -> Self {
        let aged = date.saturating_add(age);
        let told = if aged.abs_diff(device_date) < TOLERANCE { aged } else { date };
        Self { told, told_at: now }
    }

    /// Seconds since 1970.
    pub fn seconds(self, now: u64) -> u32 {
        (self.told.saturating_add(now.saturating_sub(self.told_at)) / 1000) as u32
    }
}
