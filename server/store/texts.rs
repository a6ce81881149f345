//! What people have typed in rooms, for the host to take a name out of.

use sqlx::{query_as, query_scalar};

use super::{RoomKey, Store, StoreError};

#[derive(sqlx::FromRow)]
pub struct RoomText {
    pub room: RoomKey,
    pub room_id: String,
    pub field: TextField,
    /// Of the seat, or of the line of chat.
    pub(super) number: u32,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "snake_case")]
pub enum TextField {
    SeatName,
    SpeakerName,
    ChatLine,
}

impl Store {
    /// The texts of the next rooms, in the rooms' order, with the last of those. None at the end.
    pub async fn texts_after(
        &self,
        after: RoomKey,
        rooms: u32,
    ) -> Result<Option<(Vec<RoomText>, RoomKey)>, StoreError> {
        let last = query_scalar(
            "SELECT max(key) FROM (SELECT key FROM rooms WHERE key > ? ORDER BY key LIMIT ?)",
        );
        let last: Option<RoomKey> = last.bind(after).bind(rooms).fetch_one(&self.0.readers).await?;
        let Some(last) = last else { return Ok(None) };
        let texts = query_as(
            "SELECT room, id AS room_id, field, number, text FROM (
                 SELECT room, 'seat_name' AS field, seat AS number, name AS text FROM seats
                 UNION ALL SELECT room, 'speaker_name', number, name FROM chat
                 UNION ALL SELECT room, 'chat_line', number, text FROM chat
             ) JOIN rooms ON key = room
             WHERE room > ? AND room <= ? AND text IS NOT NULL ORDER BY room",
        );
        Ok(Some((texts.bind(after).bind(last).fetch_all(&self.0.readers).await?, last)))
    }
}
