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

    pub(crate) fn has_passed(&self) -> bool {
        self.end_ms.is_some_and(|end| (self.now_ms)() >= end)
    }
}
