//! Keeps the deadlines of rooms that are not in memory, and saves the play clock.

use std::collections::BTreeMap;

use tengen_room::Moment;
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::Rooms;
use crate::limits;
use crate::store::{Change, RoomKey, StoreError};

struct Timekeeper {
    rooms: Rooms,
    saved: Moment,
    /// A room stays awake for a while by itself, and one that cannot be loaded is left that long.
    woken: BTreeMap<RoomKey, Instant>,
}

impl Rooms {
    /// Runs for as long as the server does.
    pub async fn keep_time(self) {
        let mut ticks = interval(limits::TIMEKEEPER_TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let saved = self.0.store.clock().now();
        let mut keeper = Timekeeper { rooms: self, saved, woken: BTreeMap::new() };
        loop {
            ticks.tick().await;
            if let Err(error) = keeper.tick().await {
                tracing::error!(%error, "the clocks could not be kept");
            }
        }
    }
}

impl Timekeeper {
    async fn tick(&mut self) -> Result<(), StoreError> {
        let store = &self.rooms.0.store;
        let now = store.clock().now();
        let nearest = store.nearest_deadline().await?;
        // A tick early, so that a room is in memory to meet its deadline itself.
        let horizon = now + 2 * limits::TIMEKEEPER_TICK.as_millis() as u32;
        self.woken.retain(|_, at| at.elapsed() < limits::ROOM_IDLE / 2);
        if nearest.is_some_and(|nearest| nearest <= horizon) {
            for (id, key) in store.rooms_due_by(horizon).await? {
                self.woken.entry(key).or_insert_with(|| {
                    self.rooms.wake(id, key);
                    Instant::now()
                });
            }
        }
        let is_due = nearest.is_some_and(|nearest| {
            nearest.since(now) < limits::NEAR_DEADLINE_MS
                || now.since(self.saved) >= limits::SLOW_SAVE_MS
        });
        // Only a write that succeeds sets a stopped clock going again.
        if is_due || store.clock().is_stopped() {
            store.write(RoomKey::NONE, vec![Change::Time(now)]).await?;
            self.saved = now;
        }
        Ok(())
    }
}
