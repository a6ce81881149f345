//! What the database holds, as the rest of the server sees it.

use tengen_room::{ChatLine, Name, Seat, Table, Visibility};

use crate::secret::{RoomId, SecretHash};

/// A room's number inside the database. It never leaves the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct RoomKey(pub(super) i64);

impl RoomKey {
    /// For a change that belongs to no room.
    pub const NONE: RoomKey = RoomKey(0);
    pub const MAX: RoomKey = RoomKey(i64::MAX);

    pub fn next(self) -> RoomKey {
        RoomKey(self.0 + 1)
    }
}

pub struct StoredChat {
    /// Oldest first.
    pub lines: Vec<ChatLine>,
    /// The voices that may not talk.
    pub silenced: Vec<String>,
}

/// A whole room, with its latest game replayed.
pub struct StoredRoom {
    pub id: RoomId,
    pub visibility: Visibility,
    pub seats: Vec<SeatRecord>,
    pub tokens: Vec<TokenRecord>,
    pub table: Table,
    /// When the last update was stored, in milliseconds since 1970.
    pub updated_at: i64,
}

#[derive(Clone, Debug)]
pub struct SeatRecord {
    pub name: Option<Name>,
    /// None for the creator's seat, to which nobody is invited.
    pub invite: Option<SecretHash>,
}

#[derive(Clone, Copy, Debug)]
pub struct TokenRecord {
    pub token: SecretHash,
    /// None for a creator who took no seat.
    pub seat: Option<Seat>,
    pub device: Option<SecretHash>,
    pub creator: bool,
    /// Whether it waits for the opponent's approval.
    pub dormant: bool,
}
