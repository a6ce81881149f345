//! Every way in which the database changes, and the statement for each.

use sqlx::{SqliteConnection, query};
use tengen_room::{ChatLine, Event, GameId, Moment, Name, ReviewCall, Seat, Speaker, Visibility};

use super::{EndedKey, RoomKey, RoomText, TokenRecord};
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
    BeginGame {
        id: GameId,
        first_seq: u32,
    },
    /// Queues a game for the archive.
    EndGame {
        last_seq: u32,
    },
    Archived(EndedKey),
    Chat(ChatChange),
    Review(ReviewCall),
    Deadline {
        due: Option<Moment>,
        now: Moment,
    },
    /// A name or a line of chat as it was read, and what it becomes.
    Reword(Box<RoomText>, String),
    /// Deletes the room, unless a game that has ended after this update is not yet in the archive.
    Delete {
        archived_to: u32,
    },
    /// Lets the tokens outlast the deletion that follows.
    KeepTokens {
        archived_to: u32,
    },
    /// Saves the play clock.
    Time(Moment),
    /// Writes a page without changing what it means, to learn whether the disk takes it.
    Probe,
}

/// A change to who holds a seat, to what they are called, or to who may look.
#[derive(Clone, Debug)]
pub enum SeatChange {
    Name(Seat, Option<Name>),
    /// Adds a token, or replaces the record of the same token.
    Grant(TokenRecord),
    Revoke(SecretHash),
    Visibility(Visibility),
}

#[derive(Clone, Debug)]
pub enum ChatChange {
    Add(ChatLine),
    /// A line, by its number.
    Erase(u32),
    Silence(String),
}

impl Change {
    /// What an update adds: its entry in the log, and where a game begins or ends if one does.
    pub fn append(seq: u32, at: i64, events: &[Event]) -> impl Iterator<Item = Change> + use<> {
        let begins = events.first().and_then(Event::new_game);
        let index = begins.map(|game| Change::BeginGame { id: game.id, first_seq: seq });
        let end = events.iter().any(Event::scores).then_some(Change::EndGame { last_seq: seq });
        let events = serde_json::to_string(events).expect("events are plain data");
        [Change::Append { seq, at, events }].into_iter().chain(index).chain(end)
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
                "INSERT OR REPLACE INTO tokens (room, token, seat, device, creator, dormant, created_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
            )
            .bind(room)
            .bind(bytes(&record.token))
            .bind(record.seat.map(|seat| seat.0))
            .bind(record.device.as_ref().map(bytes))
            .bind(record.creator)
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
            Change::BeginGame { id, first_seq } => {
                query("INSERT INTO games (room, first_seq, id) VALUES (?, ?, ?)").bind(room).bind(first_seq).bind(id.0.to_string())
            }
            Change::EndGame { last_seq } => query(
                "INSERT INTO ended_games (room, last_seq, visibility, names, devices)
                 SELECT room, ?, visibility, names, devices FROM room_parties WHERE room = ?",
            )
            .bind(last_seq)
            .bind(room),
            Change::Archived(key) => query("DELETE FROM ended_games WHERE key = ?").bind(key.0),
            Change::Seats(SeatChange::Visibility(visibility)) => {
                query("UPDATE rooms SET visibility = ? WHERE key = ?").bind(visibility.as_str()).bind(room)
            }
            Change::Chat(ChatChange::Add(ChatLine { number, speaker, text, at })) => {
                let (seat, voice, name) = match speaker {
                    Speaker::Players { seat } => (Some(seat.0), None, None),
                    Speaker::Spectators { voice, name } => (None, Some(voice), name.as_ref()),
                };
                query(
                    "INSERT INTO chat (room, number, seat, voice, name, text, at)
                     VALUES (?, ?, ?, ?, ?, ?, ?)",
                )
                .bind(room)
                .bind(number)
                .bind(seat)
                .bind(voice)
                .bind(name.map(Name::as_str))
                .bind(text.as_str())
                .bind(at)
            }
            Change::Chat(ChatChange::Erase(number)) => {
                query("DELETE FROM chat WHERE room = ? AND number = ?").bind(room).bind(number)
            }
            Change::Chat(ChatChange::Silence(voice)) => {
                query("INSERT INTO silenced (room, voice) VALUES (?, ?)").bind(room).bind(voice)
            }
            Change::Review(ReviewCall { game, by }) => {
                query("INSERT OR REPLACE INTO review_calls (room, game, seat) VALUES (?, ?, ?)")
                    .bind(room)
                    .bind(game.0.to_string())
                    .bind(by.0)
            }
            Change::Deadline { due: Some(due), now } => {
                query("INSERT OR REPLACE INTO deadlines (room, due, set_at) VALUES (?, ?, ?)")
                    .bind(room)
                    .bind(due.0.cast_signed())
                    .bind(now.0.cast_signed())
            }
            Change::Deadline { due: None, .. } => query("DELETE FROM deadlines WHERE room = ?").bind(room),
            Change::Reword(old, new) => old.rewording(new),
            Change::Delete { archived_to } => query(
                "DELETE FROM rooms WHERE key = ?1
                 AND NOT EXISTS (SELECT 1 FROM ended_games WHERE room = ?1 AND last_seq > ?2)",
            )
            .bind(room)
            .bind(archived_to),
            Change::KeepTokens { archived_to } => query(
                "INSERT OR REPLACE INTO past_tokens (room, token, seat)
                 SELECT id, token, seat FROM rooms JOIN tokens ON room = key WHERE key = ?1 AND NOT dormant
                 AND NOT EXISTS (SELECT 1 FROM ended_games WHERE room = ?1 AND last_seq > ?2)",
            )
            .bind(room)
            .bind(archived_to),
            Change::Time(now) => query("UPDATE play_clock SET moment = ?").bind(now.0.cast_signed()),
            Change::Probe => query("PRAGMA user_version = 0"),
        };
        statement.execute(connection).await.map(drop)
    }
}

fn bytes(hash: &SecretHash) -> &[u8] {
    &hash.0
}
