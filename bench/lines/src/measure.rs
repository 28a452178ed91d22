//! The clock and the statistics.

use std::fmt;

use cpu_time::ProcessTime;

/// The CPU time that this process has used, which other work on the machine does not inflate.
pub fn cpu_ms() -> f64 {
    ProcessTime::now().as_duration().as_secs_f64() * 1000.0
}

/// A task's result and its CPU time in milliseconds.
pub fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = cpu_ms();
    let result = task();
    (result, cpu_ms() - start)
}

/// Shows as the mean and its standard error, to the precision asked for.
pub struct Mean<'a>(pub &'a [f64]);

impl fmt::Display for Mean<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        let variance = self.0.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let digits = f.precision().unwrap_or(1);
        write!(f, "{mean:.digits$} ± {:.digits$}", (variance / count).sqrt())
    }
}

pub fn most(samples: &[f64]) -> f64 {
    samples.iter().copied().fold(0.0, f64::max)
}
