//! The one place that reads the time of day, and the clock that games are timed by.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tengen_record::Date;
use tengen_room::Moment;
use tokio::time::Instant;

use crate::limits;

pub const DAY_MS: i64 = 86_400_000;

/// Runs only while games can be played. It takes up where the last server left off, and stands
/// still while the store is stuck or failing, so neither is charged to a player.
pub struct PlayClock {
    started: Instant,
    origin: Moment,
    /// How long it has stood still, not counting a stop that it is in.
    stood_ms: AtomicU64,
    /// The moment at which it stops unless a write succeeds first.
    ceiling: AtomicU64,
}

/// The time of day, in milliseconds since 1970.
pub fn now_ms() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(elapsed.as_millis()).unwrap_or(i64::MAX)
}

/// A time of day as it can stand in a file's name, such as `2026-03-09T174501Z`.
pub fn stamp(ms: i64) -> String {
    let (Date { year, month, day }, seconds) = (Date::at(ms), ms.rem_euclid(DAY_MS) / 1000);
    let (month, day) = (month.unwrap_or(1), day.unwrap_or(1));
    let (hour, minute, second) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    format!("{year}-{month:02}-{day:02}T{hour:02}{minute:02}{second:02}Z")
}

impl PlayClock {
    /// Resumes a little before where it stopped, which gives pages time to reconnect.
    pub fn resume(stopped: Moment) -> PlayClock {
        let origin = Moment(stopped.0.saturating_sub(limits::RESTART_GRACE_MS.into()));
        PlayClock { started: Instant::now(), origin, stood_ms: 0.into(), ceiling: u64::MAX.into() }
    }

    pub fn origin(&self) -> Moment {
        self.origin
    }

    pub fn now(&self) -> Moment {
        // Read first and lifted last, so that the end of a stop shows no jump.
        let ceiling = self.ceiling.load(SeqCst);
        Moment(self.unchecked_ms().min(ceiling))
    }

    pub fn is_stopped(&self) -> bool {
        self.unchecked_ms() > self.ceiling.load(SeqCst)
    }

    /// When to look whether a moment has come. It may not have, if the clock stops meanwhile.
    pub fn instant_of(&self, moment: Moment) -> Instant {
        let least = if self.is_stopped() { limits::SLOW_WRITE_MS } else { 0 };
        Instant::now() + Duration::from_millis(moment.since(self.now()).max(least).into())
    }

    /// For the store's writer alone, as is [`PlayClock::write_succeeded`].
    pub fn write_begins(&self) {
        self.ceiling.fetch_min((self.now() + limits::SLOW_WRITE_MS).0, SeqCst);
    }

    pub fn write_succeeded(&self) {
        let stood = self.unchecked_ms().saturating_sub(self.ceiling.load(SeqCst));
        self.stood_ms.fetch_add(stood, SeqCst);
        self.ceiling.store(u64::MAX, SeqCst);
    }

    fn unchecked_ms(&self) -> u64 {
        let stood = self.stood_ms.load(SeqCst);
        self.origin.0 + self.started.elapsed().as_millis() as u64 - stood
    }
}
