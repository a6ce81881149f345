//! The games that have ended and are not yet in the archive.

use serde::de::DeserializeOwned;
use sqlx::{query_as, query_scalar};
use tengen_room::{Event, Seat, Visibility};
use tokio::sync::watch;

use super::{RoomKey, Store, StoreError};
use crate::secret::{RoomId, SecretHash};

/// Its place in the queue.
#[derive(Clone, Copy, Debug, Default)]
pub struct EndedKey(pub(super) i64);

/// A game's row as it is stored. Reading it is work for a thread of its own.
#[derive(sqlx::FromRow)]
pub struct EndedRow {
    key: i64,
    room: String,
    visibility: String,
    names: String,
    devices: String,
    log: String,
}

/// A game, and who had a part in it when it ended.
pub struct EndedGame {
    pub room: RoomId,
    pub visibility: Visibility,
    /// By seat.
    pub names: Vec<Option<String>>,
    /// A host has no seat.
    pub devices: Vec<(Option<Seat>, SecretHash)>,
    /// Each update with its time.
    pub updates: Vec<(i64, Vec<Event>)>,
}

impl Store {
    /// Rises with each game that ends, before anyone is told of that.
    pub fn endings(&self) -> watch::Receiver<u64> {
        self.0.endings.subscribe()
    }

    pub async fn ended_games(
        &self,
        after: EndedKey,
        limit: u32,
    ) -> Result<Vec<EndedRow>, StoreError> {
        let rows = query_as(
            "SELECT ended.key, rooms.id AS room, ended.visibility, names, devices,
                 (SELECT '[' || group_concat('[' || at || ',' || events || ']', ',' ORDER BY seq) || ']'
                  FROM (SELECT seq, at, events FROM updates
                        WHERE room = ended.room AND seq BETWEEN first_seq AND last_seq
                        UNION ALL SELECT seq, at, events FROM recent_updates
                        WHERE room = ended.room AND seq BETWEEN first_seq AND last_seq)
                 ) AS log
             FROM ended_games AS ended JOIN rooms ON rooms.key = ended.room
             LEFT JOIN games ON games.room = ended.room AND first_seq =
                 (SELECT max(first_seq) FROM games WHERE room = ended.room AND first_seq <= last_seq)
             WHERE ended.key > ? ORDER BY ended.key LIMIT ?",
        );
        Ok(rows.bind(after.0).bind(limit).fetch_all(&self.0.readers).await?)
    }

    /// Whether one of a room's games has ended, and is not yet in the archive.
    pub async fn has_ended_game(&self, room: RoomKey) -> Result<bool, StoreError> {
        let any = query_scalar("SELECT EXISTS (SELECT 1 FROM ended_games WHERE room = ?)");
        Ok(any.bind(room.0).fetch_one(&self.0.readers).await?)
    }

    /// What a token holds in a room, or held when that was deleted: a seat, a host's lack of one, or
    /// nothing. It wakes no room.
    pub async fn seat_of_token(
        &self,
        room: &RoomId,
        token: SecretHash,
    ) -> Result<Option<Option<Seat>>, StoreError> {
        let seat = query_scalar::<_, Option<u8>>(
            "SELECT seat FROM tokens JOIN rooms ON key = room
             WHERE id = ?1 AND token = ?2 AND NOT dormant
             UNION ALL SELECT seat FROM past_tokens WHERE room = ?1 AND token = ?2",
        );
        let seat = seat.bind(room.as_str()).bind(&token.0[..]);
        Ok(seat.fetch_optional(&self.0.readers).await?.map(|seat| seat.map(Seat)))
    }
}

impl EndedRow {
    pub fn key(&self) -> EndedKey {
        EndedKey(self.key)
    }

    /// Gives none if the row or its log is damaged.
    pub fn read(&self) -> Option<EndedGame> {
        let device = |(seat, hash): (Option<Seat>, String)| {
            Some((seat, SecretHash(hex::decode(hash).ok()?.try_into().ok()?)))
        };
        Some(EndedGame {
            room: RoomId::parse(&self.room)?,
            visibility: Visibility::parse(&self.visibility)?,
            names: json(&self.names)?,
            devices: json::<Vec<_>>(&self.devices)?
                .into_iter()
                .map(device)
                .collect::<Option<_>>()?,
            updates: json(&self.log)?,
        })
    }
}

fn json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
