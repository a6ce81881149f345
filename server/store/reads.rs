//! Every question put to the database.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};
use tengen_room::{
    ChatLine, ChatText, Event, GameId, Moment, Name, ReviewCall, Seat, Speaker, Table, Visibility,
};

use super::{RoomKey, SeatRecord, Store, StoreError, StoredChat, StoredRoom, TokenRecord};
use crate::background::off_thread;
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
        let tokens =
            query("SELECT token, seat, device, creator, dormant FROM tokens WHERE room = ?")
                .bind(key.0)
                .try_map(token_record)
                .fetch_all(&mut *reader)
                .await?;
        // As one value, because sqlx passes each row between threads.
        let (log, first_seq, updated_at): (String, u32, i64) = query_as(
            "SELECT '[' || group_concat(events, ',' ORDER BY seq) || ']', min(seq), max(at) FROM log
             WHERE room = ?1 AND seq >= (SELECT max(first_seq) FROM games WHERE room = ?1)",
        )
        .bind(key.0)
        .fetch_one(&mut *reader)
        .await?;
        drop(reader);

        let is_long = log.len() > limits::QUICK_LOG_BYTES;
        let replay = move || {
            serde_json::from_str::<Vec<Vec<Event>>>(&log).map(|log| Table::replay(first_seq, log))
        };
        let table = if is_long { off_thread(replay).await? } else { replay() };
        let table = table.map_err(|error| damaged(&format!("an unreadable log: {error}")))?;
        Ok(StoredRoom {
            id: RoomId::parse(&id).ok_or_else(|| damaged("a malformed id"))?,
            visibility: Visibility::parse(&visibility).ok_or_else(|| damaged("no visibility"))?,
            seats,
            tokens,
            table: table.ok_or_else(|| damaged("a game that cannot be set up"))?,
            updated_at,
        })
    }

    pub async fn holds_seat(&self, room: &RoomId, token: SecretHash) -> Result<bool, StoreError> {
        let held = query_scalar(
            "SELECT EXISTS (SELECT 1 FROM rooms JOIN tokens ON room = key
                 WHERE id = ? AND token = ? AND seat IS NOT NULL AND NOT dormant)",
        );
        Ok(held.bind(room.as_str()).bind(&token.0[..]).fetch_one(&self.0.readers).await?)
    }

    /// The rooms in which a device plays or hosts, with its seat, the latest played in first.
    pub async fn seats_of(
        &self,
        device: SecretHash,
    ) -> Result<Vec<(RoomKey, Option<Seat>)>, StoreError> {
        let rows: Vec<(i64, Option<u8>)> = query_as(
            "SELECT room, seat FROM tokens
             LEFT JOIN (SELECT room, max(at) AS at FROM recent_updates GROUP BY room) AS recent
                 USING (room)
             WHERE device = ? AND NOT dormant
             ORDER BY coalesce(
                 recent.at,
                 (SELECT at FROM updates WHERE room = tokens.room ORDER BY seq DESC LIMIT 1)
             ) DESC, room DESC
             LIMIT ?",
        )
        .bind(&device.0[..])
        .bind(limits::LISTED_ROOMS)
        .fetch_all(&self.0.readers)
        .await?;
        Ok(rows.into_iter().map(|(room, seat)| (RoomKey(room), seat.map(Seat))).collect())
    }

    pub async fn load_chat(&self, RoomKey(room): RoomKey) -> Result<StoredChat, StoreError> {
        let lines = query("SELECT * FROM chat WHERE room = ? ORDER BY number").bind(room);
        let silenced = query_scalar("SELECT voice FROM silenced WHERE room = ?").bind(room);
        Ok(StoredChat {
            lines: lines.try_map(chat_line).fetch_all(&self.0.readers).await?,
            silenced: silenced.fetch_all(&self.0.readers).await?,
        })
    }

    pub async fn load_review_call(&self, key: RoomKey) -> Result<Option<ReviewCall>, StoreError> {
        let call = query_as("SELECT game, seat FROM review_calls WHERE room = ?").bind(key.0);
        let call: Option<(String, u8)> = call.fetch_optional(&self.0.readers).await?;
        Ok(call.and_then(|(game, by)| {
            Some(ReviewCall { game: GameId(game.parse().ok()?), by: Seat(by) })
        }))
    }

    pub async fn nearest_deadline(&self) -> Result<Option<Moment>, StoreError> {
        let nearest = query_scalar("SELECT due FROM deadlines ORDER BY due LIMIT 1");
        Ok(nearest.fetch_optional(&self.0.readers).await?.map(Moment))
    }

    pub async fn rooms_due_by(&self, moment: Moment) -> Result<Vec<(RoomId, RoomKey)>, StoreError> {
        let rows: Vec<(String, i64)> =
            query_as("SELECT id, key FROM deadlines JOIN rooms ON key = room WHERE due <= ?")
                .bind(moment.0.cast_signed())
                .fetch_all(&self.0.readers)
                .await?;
        Ok(rows.iter().filter_map(|(id, key)| Some((RoomId::parse(id)?, RoomKey(*key)))).collect())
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
        seat: row.try_get::<Option<u8>, _>("seat")?.map(Seat),
        creator: row.try_get("creator")?,
        device: row.try_get::<Option<&[u8]>, _>("device")?.map(hash).transpose()?,
        dormant: row.try_get("dormant")?,
    })
}

fn chat_line(row: SqliteRow) -> sqlx::Result<ChatLine> {
    let speaker = match row.try_get("seat")? {
        Some(seat) => Speaker::Players { seat: Seat(seat) },
        None => Speaker::Spectators {
            voice: row.try_get("voice")?,
            name: row.try_get::<Option<String>, _>("name")?.map(Name::from_stored),
        },
    };
    let text = ChatText::from_stored(row.try_get("text")?);
    Ok(ChatLine { number: row.try_get("number")?, speaker, text, at: row.try_get("at")? })
}

fn hash(bytes: &[u8]) -> sqlx::Result<SecretHash> {
    bytes.try_into().map(SecretHash).map_err(sqlx::Error::decode)
}
