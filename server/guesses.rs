//! Each address's allowance of wrong passwords.
//!
//! Only a wrong guess spends it, but once it is spent a right one is refused too, or guessing could
//! go on. governor cannot be asked without spending.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::limits::WRONG_PASSWORDS;
use crate::rate_limits::Visitor;

/// When each address's allowance will be whole again.
#[derive(Default)]
pub struct Guesses(Mutex<HashMap<Visitor, Instant>>);

impl Guesses {
    /// Whether the visitor may be told how the guess came out.
    pub fn allow(&self, visitor: Visitor, is_right: bool, now: Instant) -> bool {
        let mut all = self.lock();
        let whole_at = all.get(&visitor).map_or(now, |&at| at.max(now)) + WRONG_PASSWORDS.refill;
        let allowed = whole_at <= now + WRONG_PASSWORDS.refill * WRONG_PASSWORDS.burst;
        if allowed && !is_right {
            all.insert(visitor, whole_at);
        }
        allowed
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
        assert!((0..2 * burst).all(|_| guesses.allow(guesser, true, start)));
        assert!((0..burst).all(|_| guesses.allow(guesser, false, start)));
        assert!(!guesses.allow(guesser, true, start));
        assert!(guesses.allow(other, true, start));

        let later = [true, false, false].map(|right| guesses.allow(guesser, right, start + refill));
        assert_eq!(later, [true, true, false]);
        guesses.forget_idle(start + refill * burst);
        assert_eq!(guesses.lock().len(), 1);
        guesses.forget_idle(start + refill * (burst + 1));
        assert_eq!(guesses.lock().len(), 0);
    }
}
