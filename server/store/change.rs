//! Every way in which the database changes, and the statement for each.

use sqlx::{SqliteConnection, query};
use tengen_room::{Event, Name, Seat, Visibility};

use super::{RoomKey, TokenRecord};
use crate::clock;
use crate::secret::{RoomId, SecretHash};

/// A change to one room.
pub enum Change {
    Create {
        id: RoomId,
        visibility: Visibility,
    },
    AddSeat {
        seat: Seat,
        invite: Option<SecretHash>,
    },
    Seats(SeatChange),
    Append {
        seq: u32,
        at: i64,
        events: String,
    },
    /// Writes a page without changing what it means, to learn whether the disk takes it.
    Probe,
}

/// A change to who holds a seat, or to what they are called.
#[derive(Clone, Debug)]
pub enum SeatChange {
    Name(Seat, Option<Name>),
    /// Adds a token, or replaces the record of the same token.
    Grant(TokenRecord),
    Revoke(SecretHash),
}

impl Change {
    pub fn append(seq: u32, at: i64, events: &[Event]) -> Change {
        let events = serde_json::to_string(events).expect("events are plain data");
        Change::Append { seq, at, events }
    }

    pub(super) async fn execute(
        &self,
        RoomKey(room): RoomKey,
        connection: &mut SqliteConnection,
    ) -> sqlx::Result<()> {
        let statement = match self {
            Change::Create { id, visibility } => {
                query("INSERT INTO rooms (key, id, visibility, created_at) VALUES (?, ?, ?, ?)")
                    .bind(room)
                    .bind(id.as_str())
                    .bind(visibility.as_str())
                    .bind(clock::now_ms())
            }
            Change::AddSeat { seat, invite } => {
                query("INSERT INTO seats (room, seat, invite) VALUES (?, ?, ?)")
                    .bind(room)
                    .bind(seat.0)
                    .bind(invite.as_ref().map(bytes))
            }
            Change::Seats(SeatChange::Name(seat, name)) => {
                query("UPDATE seats SET name = ? WHERE room = ? AND seat = ?")
                    .bind(name.as_ref().map(Name::as_str))
                    .bind(room)
                    .bind(seat.0)
            }
            Change::Seats(SeatChange::Grant(record)) => query(
                "INSERT OR REPLACE INTO tokens (room, token, seat, device, dormant, created_at)
                 VALUES (?, ?, ?, ?, ?, ?)",
            )
            .bind(room)
            .bind(bytes(&record.token))
            .bind(record.seat.0)
            .bind(record.device.as_ref().map(bytes))
            .bind(record.dormant)
            .bind(clock::now_ms()),
            Change::Seats(SeatChange::Revoke(token)) => {
                query("DELETE FROM tokens WHERE room = ? AND token = ?")
                    .bind(room)
                    .bind(bytes(token))
            }
            Change::Append { seq, at, events } => {
                query("INSERT INTO updates (room, seq, at, events) VALUES (?, ?, ?, ?)")
                    .bind(room)
                    .bind(seq)
                    .bind(at)
                    .bind(events)
            }
            Change::Probe => query("PRAGMA user_version = 0"),
        };
        statement.execute(connection).await.map(drop)
    }
}

fn bytes(hash: &SecretHash) -> &[u8] {
    &hash.0
}
