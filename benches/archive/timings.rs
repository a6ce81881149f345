use std::fmt;
use std::time::{Duration, Instant};

/// How long some calls took.
#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub async fn time<T>(&mut self, call: impl Future<Output = T>) -> T {
        let start = Instant::now();
        let outcome = call.await;
        self.0.push(start.elapsed());
        outcome
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// In milliseconds. A share of 1 gives the worst.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted[((sorted.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1000.0
    }
}

/// The median and the worst.
impl fmt::Display for Timings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return write!(out, "{:13}", "");
        }
        write!(out, "{:6.1} {:6.1}", self.quantile(0.5), self.quantile(1.0))
    }
}
