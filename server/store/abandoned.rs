//! The rooms in which nothing has happened for a while.

use std::ops::RangeInclusive;

use sqlx::{query_as, query_scalar};

use super::ended::EndedRow;
use super::{RoomKey, Store, StoreError};
use crate::secret::RoomId;

impl Store {
    /// Those with no update, no chat and no new token since a time of day, and with
    /// no clock that runs.
    pub async fn abandoned_rooms(
        &self,
        since_ms: i64,
        keys: RangeInclusive<RoomKey>,
        limit: u32,
    ) -> Result<Vec<(RoomId, RoomKey)>, StoreError> {
        let rooms = query_as(
            "SELECT id, key FROM rooms WHERE key BETWEEN ?2 AND ?3 AND created_at < ?1
                 AND coalesce((SELECT at FROM updates WHERE room = key ORDER BY seq DESC LIMIT 1), 0) < ?1
                 AND key NOT IN (SELECT room FROM recent_updates WHERE at >= ?1)
                 AND NOT EXISTS (SELECT 1 FROM chat WHERE room = key AND at >= ?1)
                 AND NOT EXISTS (SELECT 1 FROM tokens WHERE room = key AND tokens.created_at >= ?1)
                 AND NOT EXISTS (SELECT 1 FROM deadlines WHERE room = key)
             ORDER BY key LIMIT ?4",
        );
        let rooms = rooms.bind(since_ms).bind(keys.start()).bind(keys.end()).bind(limit);
        let rooms: Vec<(String, RoomKey)> = rooms.fetch_all(&self.0.readers).await?;
        Ok(rooms.iter().filter_map(|(id, key)| Some((RoomId::parse(id)?, *key))).collect())
    }

    /// A room's latest game as it stands, with the row that it would have if it ended now.
    pub async fn latest_game(&self, room: RoomKey) -> Result<EndedRow, StoreError> {
        let row = query_as(
            "SELECT 0 AS key, rooms.id AS room, rooms.visibility, names, devices,
                 (SELECT '[' || group_concat('[' || at || ',' || events || ']', ',' ORDER BY seq) || ']'
                  FROM log WHERE room = ?1
                      AND seq >= (SELECT max(first_seq) FROM games WHERE room = ?1)) AS log
             FROM rooms JOIN room_parties ON room_parties.room = key WHERE key = ?1",
        );
        Ok(row.bind(room).fetch_one(&self.0.readers).await?)
    }

    pub async fn last_seq(&self, room: RoomKey) -> Result<u32, StoreError> {
        let last = query_scalar("SELECT coalesce(max(seq), 0) FROM log WHERE room = ?");
        Ok(last.bind(room).fetch_one(&self.0.readers).await?)
    }
}
