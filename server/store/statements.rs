//! The statement for each change.

use rusqlite::{Connection, ToSql, params};
use tengen_room::{ChatLine, Name, ReviewCall, Speaker};

use super::recent::Recent;
use super::{Change, ChatChange, RoomKey, RoomText, SeatChange, StoreError, TextField};
use crate::clock;

impl Change {
    pub(super) fn execute(
        &self,
        key: RoomKey,
        to: &Connection,
        recent: &mut Recent,
    ) -> Result<(), StoreError> {
        let room = key.0;
        let outcome = match self {
            Change::Append { seq, at, events } => {
                recent.admit(key, *seq, events, to)?;
                let sql = "INSERT INTO recent_updates (room, seq, at, events) VALUES (?, ?, ?, ?)";
                run(to, sql, params![room, seq, at, events])
            }
            Change::Settle => {
                recent.settle_soon();
                Ok(())
            }
            Change::Create { id, visibility } => run(
                to,
                "INSERT INTO rooms (key, id, visibility, created_at) VALUES (?, ?, ?, ?)",
                params![room, id.as_str(), visibility.as_str(), clock::now_ms()],
            ),
            Change::AddSeat { seat, invite } => run(
                to,
                "INSERT INTO seats (room, seat, invite) VALUES (?, ?, ?)",
                params![room, seat.0, invite.map(|hash| hash.0)],
            ),
            Change::Seats(change) => change.execute(room, to),
            Change::BeginGame { id, first_seq } => run(
                to,
                "INSERT INTO games (room, first_seq, id) VALUES (?, ?, ?)",
                params![room, first_seq, id.0.to_string()],
            ),
            Change::EndGame { last_seq } => run(
                to,
                "INSERT INTO ended_games (room, last_seq, visibility, names, devices)
                 SELECT room, ?, visibility, names, devices FROM room_parties WHERE room = ?",
                params![last_seq, room],
            ),
            Change::Archived(key) => run(to, "DELETE FROM ended_games WHERE key = ?", &[&key.0]),
            Change::Chat(change) => change.execute(room, to),
            Change::Review(ReviewCall { game, by }) => run(
                to,
                "INSERT OR REPLACE INTO review_calls (room, game, seat) VALUES (?, ?, ?)",
                params![room, game.0.to_string(), by.0],
            ),
            Change::Deadline { due: Some(due), now } => run(
                to,
                "INSERT OR REPLACE INTO deadlines (room, due, set_at) VALUES (?, ?, ?)",
                params![room, due.0.cast_signed(), now.0.cast_signed()],
            ),
            Change::Deadline { due: None, .. } => run(to, "DELETE FROM deadlines WHERE room = ?", &[&room]),
            Change::Reword(old, new) => old.reword(new, to),
            Change::Delete { archived_to } => run(
                to,
                "DELETE FROM rooms WHERE key = ?1
                 AND NOT EXISTS (SELECT 1 FROM ended_games WHERE room = ?1 AND last_seq > ?2)",
                params![room, archived_to],
            ),
            Change::KeepTokens { archived_to } => run(
                to,
                "INSERT OR REPLACE INTO past_tokens (room, token, seat)
                 SELECT id, token, seat FROM rooms JOIN tokens ON room = key WHERE key = ?1 AND NOT dormant
                 AND NOT EXISTS (SELECT 1 FROM ended_games WHERE room = ?1 AND last_seq > ?2)",
                params![room, archived_to],
            ),
            Change::Time(now) => run(to, "UPDATE play_clock SET moment = ?", &[&now.0.cast_signed()]),
            // A pragma acts when it is prepared, so it is never kept.
            Change::Probe => to.execute_batch("PRAGMA user_version = 0"),
        };
        Ok(outcome?)
    }
}

impl SeatChange {
    fn execute(&self, room: i64, to: &Connection) -> rusqlite::Result<()> {
        match self {
            SeatChange::Name(seat, name) => run(
                to,
                "UPDATE seats SET name = ? WHERE room = ? AND seat = ?",
                params![name.as_ref().map(Name::as_str), room, seat.0],
            ),
            SeatChange::Grant(record) => run(
                to,
                "INSERT OR REPLACE INTO tokens (room, token, seat, device, creator, dormant, created_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    room,
                    record.token.0,
                    record.seat.map(|seat| seat.0),
                    record.device.map(|hash| hash.0),
                    record.creator,
                    record.dormant,
                    clock::now_ms()
                ],
            ),
            SeatChange::Revoke(token) => {
                run(to, "DELETE FROM tokens WHERE room = ? AND token = ?", params![room, token.0])
            }
            SeatChange::Visibility(visibility) => run(
                to,
                "UPDATE rooms SET visibility = ? WHERE key = ?",
                params![visibility.as_str(), room],
            ),
        }
    }
}

impl ChatChange {
    fn execute(&self, room: i64, to: &Connection) -> rusqlite::Result<()> {
        match self {
            ChatChange::Add(ChatLine { number, speaker, text, at }) => {
                let (seat, voice, name) = match speaker {
                    Speaker::Players { seat } => (Some(seat.0), None, None),
                    Speaker::Spectators { voice, name } => (None, Some(voice), name.as_ref()),
                };
                run(
                    to,
                    "INSERT INTO chat (room, number, seat, voice, name, text, at)
                     VALUES (?, ?, ?, ?, ?, ?, ?)",
                    params![room, number, seat, voice, name.map(Name::as_str), text.as_str(), at],
                )
            }
            ChatChange::Erase(number) => {
                run(to, "DELETE FROM chat WHERE room = ? AND number = ?", params![room, number])
            }
            ChatChange::Silence(voice) => {
                run(to, "INSERT INTO silenced (room, voice) VALUES (?, ?)", params![room, voice])
            }
        }
    }
}

impl RoomText {
    /// Leaves a text that has changed since it was read. An empty name is none.
    fn reword(&self, new: &str, to: &Connection) -> rusqlite::Result<()> {
        let sql = match self.field {
            TextField::SeatName => {
                "UPDATE seats SET name = nullif(?, '') WHERE room = ? AND seat = ? AND name = ?"
            }
            TextField::SpeakerName => {
                "UPDATE chat SET name = nullif(?, '') WHERE room = ? AND number = ? AND name = ?"
            }
            TextField::ChatLine => {
                "UPDATE chat SET text = ? WHERE room = ? AND number = ? AND text = ?"
            }
        };
        run(to, sql, params![new, self.room.0, self.number, self.text])
    }
}

fn run(connection: &Connection, sql: &str, values: &[&dyn ToSql]) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute(values).map(drop)
}
