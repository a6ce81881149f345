//! Keeps the deadlines of rooms that are not in memory, and the play clock across restarts.

use tengen_room::Moment;
use tokio::time::{MissedTickBehavior, interval};

use super::Rooms;
use crate::clock::PlayClock;
use crate::limits;
use crate::store::{Change, RoomKey, Store, StoreError};

/// Resumes the play clock a little before it stopped, which gives pages time to reconnect.
pub async fn resume_clock(store: &Store) -> Result<PlayClock, StoreError> {
    let Moment(stopped) = store.last_moment().await?;
    Ok(PlayClock::starting_at(Moment(stopped.saturating_sub(limits::RESTART_GRACE_MS.into()))))
}

impl Rooms {
    /// Runs for as long as the server does.
    pub async fn keep_time(self) {
        let mut ticks = interval(limits::TIMEKEEPER_TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut saved = self.0.clock.now();
        loop {
            ticks.tick().await;
            if let Err(error) = self.tick(&mut saved).await {
                tracing::error!(%error, "the clocks could not be kept");
            }
        }
    }

    async fn tick(&self, saved: &mut Moment) -> Result<(), StoreError> {
        let (store, now) = (&self.0.store, self.0.clock.now());
        let Some(nearest) = store.nearest_deadline().await? else { return Ok(()) };
        // A tick early, so that a room is in memory to meet its deadline itself.
        let horizon = now + 2 * limits::TIMEKEEPER_TICK.as_millis() as u32;
        if nearest <= horizon {
            for (id, key) in store.rooms_due_by(horizon).await? {
                self.wake(id, key);
            }
        }
        let is_near = nearest.since(now) < limits::NEAR_DEADLINE_MS;
        if is_near || now.since(*saved) >= limits::SLOW_SAVE_MS {
            store.write(RoomKey::NONE, vec![Change::Time(now)]).await?;
            *saved = now;
        }
        Ok(())
    }
}
