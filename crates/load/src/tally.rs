//! Counting actions, and their waits.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hdrhistogram::Histogram;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// What a stretch of a run came to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Figures {
    pub seconds: f64,
    pub actions: u64,
    pub actions_a_second: f64,
    /// From when an action was due until the opponent had it.
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
    pub games_ended: u64,
    /// The updates that spectators have received.
    pub watched: u64,
}

/// The whole run, and the part since the last report.
pub struct Tally(Mutex<[Stretch; 2]>);

struct Stretch {
    began: Instant,
    micros: Histogram<u64>,
    games_ended: u64,
    watched: u64,
}

impl Tally {
    pub fn new() -> Tally {
        Tally(Mutex::new([Instant::now(); 2].map(Stretch::new)))
    }

    pub fn begin(&self, at: Instant) {
        *self.stretches() = [at; 2].map(Stretch::new);
    }

    pub fn acted(&self, wait: Duration) {
        self.stretches().iter_mut().for_each(|it| it.micros += wait.as_micros() as u64);
    }

    pub fn game_ended(&self) {
        self.stretches().iter_mut().for_each(|it| it.games_ended += 1);
    }

    pub fn watched(&self) {
        self.stretches().iter_mut().for_each(|it| it.watched += 1);
    }

    pub fn whole(&self) -> Figures {
        self.stretches()[0].figures()
    }

    pub fn lap(&self) -> Figures {
        std::mem::replace(&mut self.stretches()[1], Stretch::new(Instant::now())).figures()
    }

    fn stretches(&self) -> MutexGuard<'_, [Stretch; 2]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stretch {
    fn new(began: Instant) -> Stretch {
        let micros = Histogram::new(3).expect("three figures are within its range");
        Stretch { began, micros, games_ended: 0, watched: 0 }
    }

    fn figures(&self) -> Figures {
        let (seconds, actions) = (self.began.elapsed().as_secs_f64(), self.micros.len());
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        let ms = |quantile| tenths(self.micros.value_at_quantile(quantile) as f64 / 1000.0);
        Figures {
            seconds: tenths(seconds),
            actions,
            actions_a_second: (actions as f64 / seconds.max(f64::MIN_POSITIVE)).round(),
            p50_ms: ms(0.5),
            p99_ms: ms(0.99),
            max_ms: ms(1.0),
            games_ended: self.games_ended,
            watched: self.watched,
        }
    }
}
