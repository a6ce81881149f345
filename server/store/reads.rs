//! Every question put to the database.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};
use tengen_room::{Event, Name, Seat, Table, Visibility};

use super::{RoomKey, SeatRecord, Store, StoreError, StoredRoom, TokenRecord};
use crate::limits;
use crate::secret::{RoomId, SecretHash};

impl Store {
    pub async fn find_room(&self, id: &RoomId) -> Result<Option<RoomKey>, StoreError> {
        let key = query_scalar("SELECT key FROM rooms WHERE id = ?").bind(id.as_str());
        Ok(key.fetch_optional(&self.0.readers).await?.map(RoomKey))
    }

    pub async fn load_room(&self, key: RoomKey) -> Result<StoredRoom, StoreError> {
        let damaged = |cause: &str| StoreError::Failed(format!("room {} has {cause}", key.0));
        let mut reader = self.0.readers.acquire().await?;

        let (id, visibility): (String, String) =
            query_as("SELECT id, visibility FROM rooms WHERE key = ?")
                .bind(key.0)
                .fetch_one(&mut *reader)
                .await?;
        let seats = query("SELECT name, invite FROM seats WHERE room = ? ORDER BY seat")
            .bind(key.0)
            .try_map(seat_record)
            .fetch_all(&mut *reader)
            .await?;
        let tokens = query("SELECT token, seat, device, dormant FROM tokens WHERE room = ?")
            .bind(key.0)
            .try_map(token_record)
            .fetch_all(&mut *reader)
            .await?;
        // As one value, because sqlx passes each row between threads.
        let (log, updated_at): (String, i64) = query_as(
            "SELECT '[' || group_concat(events, ',' ORDER BY seq) || ']', max(at)
             FROM updates WHERE room = ?",
        )
        .bind(key.0)
        .fetch_one(&mut *reader)
        .await?;
        drop(reader);

        let log: Vec<Vec<Event>> = serde_json::from_str(&log)
            .map_err(|error| damaged(&format!("an unreadable log: {error}")))?;
        Ok(StoredRoom {
            key,
            id: RoomId::parse(&id).ok_or_else(|| damaged("a malformed id"))?,
            visibility: Visibility::parse(&visibility).ok_or_else(|| damaged("no visibility"))?,
            seats,
            tokens,
            table: Table::replay(log).ok_or_else(|| damaged("a log with no first game"))?,
            updated_at,
        })
    }

    /// The seats that a device holds, in the rooms most recently played in.
    pub async fn seats_of(&self, device: SecretHash) -> Result<Vec<(RoomKey, Seat)>, StoreError> {
        let rows: Vec<(i64, u8)> = query_as(
            "SELECT room, seat FROM tokens WHERE device = ? AND NOT dormant
             ORDER BY (SELECT at FROM updates WHERE room = tokens.room ORDER BY seq DESC LIMIT 1)
                 DESC, room DESC
             LIMIT ?",
        )
        .bind(&device.0[..])
        .bind(limits::LISTED_ROOMS)
        .fetch_all(&self.0.readers)
        .await?;
        Ok(rows.into_iter().map(|(room, seat)| (RoomKey(room), Seat(seat))).collect())
    }
}

fn seat_record(row: SqliteRow) -> sqlx::Result<SeatRecord> {
    Ok(SeatRecord {
        name: row.try_get::<Option<String>, _>("name")?.map(Name::from_stored),
        invite: row.try_get::<Option<&[u8]>, _>("invite")?.map(hash).transpose()?,
    })
}

fn token_record(row: SqliteRow) -> sqlx::Result<TokenRecord> {
    Ok(TokenRecord {
        token: hash(row.try_get("token")?)?,
        seat: Seat(row.try_get("seat")?),
        device: row.try_get::<Option<&[u8]>, _>("device")?.map(hash).transpose()?,
        dormant: row.try_get("dormant")?,
    })
}

fn hash(bytes: &[u8]) -> sqlx::Result<SecretHash> {
    bytes.try_into().map(SecretHash).map_err(sqlx::Error::decode)
}
