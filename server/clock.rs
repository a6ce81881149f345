//! The one place that reads the time.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tengen_room::Moment;
use tokio::time::Instant;

/// The clock that games are timed by. It takes up where the last server left off, so it counts
/// neither downtime nor changes to the time of day.
#[derive(Clone, Copy)]
pub struct PlayClock {
    started: Instant,
    origin: Moment,
}

/// The time of day, in milliseconds since 1970.
pub fn now_ms() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}

impl PlayClock {
    pub fn starting_at(origin: Moment) -> PlayClock {
        PlayClock { started: Instant::now(), origin }
    }

    pub fn origin(&self) -> Moment {
        self.origin
    }

    pub fn now(&self) -> Moment {
        Moment(self.origin.0 + self.started.elapsed().as_millis() as u64)
    }

    pub fn instant_of(&self, moment: Moment) -> Instant {
        self.started + Duration::from_millis(moment.0.saturating_sub(self.origin.0))
    }
}
