//! Fewer wake-ups of the serving threads while moves pour in.
//!
//! A move that is read at once only waits longer for the next commit, and to wake a thread for it
//! costs as much as to serve it. So in a rush an idle thread naps, and then reads several.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::limits;

/// A static, because the runtime that asks is made before the store that tells.
static NEXT_COMMIT: Mutex<Option<Instant>> = Mutex::new(None);

/// Says that many moves will come, none of which is needed before a commit that is due then.
pub fn expect_until(commit: Instant) {
    *next_commit() = Some(commit);
}

/// For a serving thread that has nothing to do.
pub fn nap() {
    let commit = *next_commit();
    if let Some(length) = commit.and_then(|commit| nap_before(commit, Instant::now())) {
        thread::sleep(length);
    }
}

fn nap_before(commit: Instant, now: Instant) -> Option<Duration> {
    let spare = commit.checked_duration_since(now)?.checked_sub(limits::RUSH_AWAKE)?;
    Some(spare.min(limits::RUSH_NAP))
}

fn next_commit() -> MutexGuard<'static, Option<Instant>> {
    NEXT_COMMIT.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nap_is_short_and_ends_before_the_commit() {
        let (now, micros) = (Instant::now(), Duration::from_micros);
        let naps = [4000, 800, 100].map(|left| nap_before(now + micros(left), now));
        assert_eq!(naps, [Some(micros(1000)), Some(micros(500)), None]);
        assert_eq!(nap_before(now, now + micros(1)), None);
    }
}
