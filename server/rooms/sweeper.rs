//! Deletes the rooms that have been abandoned, one small write at a time.

use clap::Args;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::Rooms;
use crate::archive::Archive;
use crate::secret::RoomId;
use crate::store::{Change, RoomKey, StoreError};
use crate::{clock, limits};

#[derive(Args, Clone, Copy)]
pub struct SweepSettings {
    /// How long a room or a live board in which nothing happens is kept; 0 keeps it for ever
    #[arg(long, env = "TENGEN_KEEP_ABANDONED", value_name = "DAYS", default_value = "30")]
    #[arg(value_parser = days)]
    pub keep_abandoned: u16,
}

/// One pass over the rooms in which nothing has happened for some days.
pub struct Sweep {
    rooms: Rooms,
    archive: Archive,
    since_ms: i64,
    after: RoomKey,
}

impl Rooms {
    /// Runs for as long as the server does.
    pub async fn sweep_regularly(self, archive: Archive, settings: SweepSettings) {
        if settings.keep_abandoned == 0 {
            return;
        }
        loop {
            match self.sweep(archive.clone(), settings.keep_abandoned).delete().await {
                Ok(0) => {}
                Ok(rooms) => tracing::info!(rooms, "abandoned rooms were deleted"),
                Err(error) => tracing::error!(%error, "abandoned rooms could not be deleted"),
            }
            sleep(limits::SWEEP_INTERVAL).await;
        }
    }

    pub fn sweep(&self, archive: Archive, days: u16) -> Sweep {
        let since_ms = clock::now_ms() - i64::from(days) * clock::DAY_MS;
        Sweep { rooms: self.clone(), archive, since_ms, after: RoomKey::NONE }
    }
}

impl Sweep {
    /// How many rooms it would delete.
    pub async fn count(mut self) -> Result<u64, StoreError> {
        let mut count = 0;
        while let Some(page) = self.next_page().await? {
            count += page.iter().filter(|(id, _)| self.rooms.0.live.get(id).is_none()).count();
        }
        Ok(count as u64)
    }

    /// Gives how many it has deleted.
    pub async fn delete(mut self) -> Result<u64, StoreError> {
        let mut count = 0;
        while let Some(page) = self.next_page().await? {
            self.rooms.0.store.write(RoomKey::NONE, vec![Change::Settle]).await?;
            for (id, key) in page {
                count += u64::from(self.delete_if_empty(id, key).await?);
                sleep(limits::SWEEP_PAUSE).await;
            }
        }
        Ok(count)
    }

    async fn next_page(&mut self) -> Result<Option<Vec<(RoomId, RoomKey)>>, StoreError> {
        let (store, keys) = (&self.rooms.0.store, self.after.next()..=RoomKey::MAX);
        let page = store.abandoned_rooms(self.since_ms, keys, limits::ROOMS_PAGE).await?;
        let Some(&(_, last)) = page.last() else { return Ok(None) };
        self.after = last;
        Ok(Some(page))
    }

    async fn delete_if_empty(&self, id: RoomId, key: RoomKey) -> Result<bool, StoreError> {
        // This takes the place of the room's task unless it has one, so nobody enters meanwhile.
        let (give, taken) = oneshot::channel();
        self.rooms.0.live.wake(id.clone(), |inbox| async move { drop(give.send(inbox)) });
        let Ok(_inbox) = taken.await else { return Ok(false) };

        let store = &self.rooms.0.store;
        if store.abandoned_rooms(self.since_ms, key..=key, 1).await?.is_empty() {
            return Ok(false);
        }
        self.archive.catch_up().await?;
        if store.has_ended_game(key).await?
            || !self.archive.keep_unfinished(store.latest_game(key).await?).await?
        {
            tracing::error!(?key, "an abandoned room has a damaged log, and stays");
            return Ok(false);
        }
        self.rooms.delete(&self.archive, &id, key, false).await.map(|()| true)
    }
}

fn days(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "give a whole number of days up to 65535, or 0 to keep rooms for ever")
}
