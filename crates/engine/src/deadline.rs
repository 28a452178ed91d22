/// The moment at which a search must stop, by the caller's clock.
#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    now_ms: &'a dyn Fn() -> f64,
    end_ms: Option<f64>,
}

impl<'a> Deadline<'a> {
    /// Without `ms` there is no deadline, and the clock is never read.
    pub(crate) fn after(ms: Option<u32>, now_ms: &'a dyn Fn() -> f64) -> Self {
        Self { now_ms, end_ms: ms.map(|ms| now_ms() + f64::from(ms)) }
    }

    /// This deadline, or one so many milliseconds from now if that is sooner.
    pub(crate) fn within(self, ms: u32) -> Self {
        let end = (self.now_ms)() + f64::from(ms);
        Self { end_ms: Some(self.end_ms.map_or(end, |other| other.min(end))), ..self }
    }

    /// The moment by which a share of the time that is left will have gone.
    pub(crate) fn share(self, percent: u32) -> Self {
        let sooner =
            |end: f64| end - (end - (self.now_ms)()).max(0.0) * f64::from(100 - percent) / 100.0;
        Self { end_ms: self.end_ms.map(sooner), ..self }
    }

    pub(crate) fn has_passed(&self) -> bool {
        self.end_ms.is_some_and(|end| (self.now_ms)() >= end)
    }
}
