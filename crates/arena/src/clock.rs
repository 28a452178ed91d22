//! The time, and whether the user has interrupted the run.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The engine's clock. An interruption runs it out, which ends any timed search.
pub(crate) fn now_ms() -> f64 {
    if is_interrupted() { f64::INFINITY } else { START.elapsed().as_secs_f64() * 1000.0 }
}

/// Makes Ctrl-C and its kin wind a run down, since dying at once would leave the bots running.
pub(crate) fn catch_interruptions() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
