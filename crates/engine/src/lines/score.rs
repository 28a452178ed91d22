use std::ops::{Add, Neg, Sub};

use crate::protocol::Value;

/// How good a position is for the side to move.
///
/// An estimate is the log-odds of winning, in units of `1 / UNIT`. Beyond every estimate lie the
/// proved wins, the quicker the higher, and the proved losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i16);

impl Score {
    const UNIT: i32 = 256;
    pub(crate) const EVEN: Self = Self(0);
    pub(crate) const BEST_ESTIMATE: Self = Self(20_000);
    pub(crate) const INFINITE: Self = Self(31_000);
    /// Estimates beyond this stand for wins that fall short of a proof, the quicker the higher.
    const BEST_GUESS: i16 = Self::BEST_ESTIMATE.0 - 1000;
    const WON: i16 = 30_000;
    const SLOWEST_WIN: i16 = Self::WON - 1000;

    fn estimate(log_odds: i32) -> Self {
        let most = i32::from(Self::BEST_GUESS);
        Self(log_odds.clamp(-most, most) as i16)
    }

    /// The estimate whose log-odds are a weighted sum of features.
    #[inline]
    pub(crate) fn weigh<const N: usize>(features: &[f32; N], weights: &[f32; N]) -> Self {
        // Four running sums can be added side by side, and their order is the same everywhere.
        let mut sums = [0.0; 4];
        for index in 0..N {
            sums[index % 4] += features[index] * weights[index];
        }
        Self::of_log_odds((sums[0] + sums[1]) + (sums[2] + sums[3]))
    }

    #[inline]
    pub(crate) fn of_log_odds(log_odds: f32) -> Self {
        Self::estimate((log_odds * Self::UNIT as f32) as i32)
    }

    pub(crate) const fn win_in(plies: i16) -> Self {
        Self(Self::WON - plies)
    }

    pub(crate) const fn loss_in(plies: i16) -> Self {
        Self(plies - Self::WON)
    }

    /// Whether this is a proved win or loss.
    pub(crate) const fn is_proved(self) -> bool {
        self.0.abs() >= Self::SLOWEST_WIN
    }

    /// Whether this is a loss, proved or all but.
    pub(super) const fn is_lost(self) -> bool {
        self.0 < -Self::BEST_GUESS
    }

    /// A proved loss becomes one of the worst estimates.
    pub(super) fn unproved_if_lost(self) -> Self {
        if self.value() == Value::Loss { -Self::BEST_ESTIMATE + self.plies() as i16 } else { self }
    }

    pub(crate) const fn value(self) -> Value {
        match (self.is_proved(), self.0 > 0) {
            (false, _) => Value::Unknown,
            (true, true) => Value::Win,
            (true, false) => Value::Loss,
        }
    }

    /// The most plies that a proved win or loss takes.
    pub(crate) const fn plies(self) -> u32 {
        (Self::WON - self.0.abs()) as u32
    }

    /// The same score as counted from some plies earlier, or later if they are negative.
    pub(crate) const fn delayed(self, plies: i16) -> Self {
        if self.is_proved() { Self(self.0 - self.0.signum() * plies) } else { self }
    }

    /// An estimate with its log-odds scaled. A proof stays as it is.
    pub(super) fn scaled(self, percent: i32) -> Self {
        if self.is_proved() { self } else { Self::estimate(i32::from(self.0) * percent / 100) }
    }

    /// An estimate as an expected result, never quite 0 or 1000.
    pub(crate) fn per_mille(self) -> u32 {
        // exp(x) as (1 + x / 1024)^1024, because `exp` itself differs between platforms.
        let base = 1.0 + f64::from(self.0) / f64::from(Self::UNIT * 1024);
        let odds = (0..10).fold(base, |power, _| power * power);
        ((1000.0 * odds / (1.0 + odds) + 0.5) as u32).clamp(1, 999)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Self;

    fn add(self, amount: i16) -> Self {
        Self(self.0 + amount)
    }
}

impl Sub<i16> for Score {
    type Output = Self;

    fn sub(self, amount: i16) -> Self {
        Self(self.0 - amount)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_is_log_odds_and_never_certain() {
        let per_mille = |log_odds| Score::estimate(log_odds).per_mille();
        assert_eq!([0, 256, -256, 1 << 20, -1 << 20].map(per_mille), [500, 731, 269, 999, 1]);
        assert_eq!(Score::estimate(i32::MAX).value(), Value::Unknown);
    }

    #[test]
    fn a_delay_lengthens_only_what_is_proved() {
        assert_eq!(Score::win_in(1).delayed(2), Score::win_in(3));
        assert_eq!(Score::loss_in(4).delayed(-2), Score::loss_in(2));
        assert_eq!(Score::estimate(77).delayed(5), Score::estimate(77));
    }
}
