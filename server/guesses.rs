//! Each address's allowance of wrong passwords.
//!
//! Only a wrong guess spends it, but once it is spent a right one is refused too, or guessing could
//! go on. governor cannot be asked without spending.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::limits::WRONG_PASSWORDS;
use crate::rate_limits::Visitor;

/// When each address's allowance will be whole again.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<Visitor, Instant>>);

impl Guesses {
    /// Whether the visitor may be told how the guess came out, and if not, how long until they may.
    pub fn allow(&self, visitor: Visitor, is_right: bool, now: Instant) -> Result<(), Duration> {
        let mut all = self.lock();
        let whole_at = all.get(&visitor).map_or(now, |&at| at.max(now)) + WRONG_PASSWORDS.refill;
        let latest = now + WRONG_PASSWORDS.refill * WRONG_PASSWORDS.burst;
        if whole_at > latest {
            return Err(whole_at - latest);
        }
        if !is_right {
            all.insert(visitor, whole_at);
        }
        Ok(())
    }

    pub fn forget_idle(&self, now: Instant) {
        let mut all = self.lock();
        all.retain(|_, whole_at| *whole_at > now);
        all.shrink_to_fit();
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Visitor, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;
    use crate::limits::Rate;

    #[test]
    fn only_wrong_guesses_count_and_they_come_back_one_at_a_time() {
        let [guesser, other] = [1, 2].map(|last| IpAddr::from([192, 0, 2, last]).into());
        let (guesses, start, Rate { burst, refill }) =
            (Guesses::default(), Instant::now(), WRONG_PASSWORDS);
        assert!((0..2 * burst).all(|_| guesses.allow(guesser, true, start).is_ok()));
        assert!((0..burst).all(|_| guesses.allow(guesser, false, start).is_ok()));
        assert_eq!(guesses.allow(guesser, true, start + refill / 3), Err(refill * 2 / 3));
        assert!(guesses.allow(other, true, start).is_ok());

        let later = [true, false, false].map(|right| guesses.allow(guesser, right, start + refill));
        assert_eq!(later, [Ok(()), Ok(()), Err(refill)]);
        guesses.forget_idle(start + refill * burst);
        assert_eq!(guesses.lock().len(), 1);
        guesses.forget_idle(start + refill * (burst + 1));
        assert_eq!(guesses.lock().len(), 0);
    }
}
