//! The writer's account of `recent_updates`, the table that every update is first written to.
//!
//! That table has no key, so it is here that a second update with one number is refused.

use std::collections::HashMap;

use rusqlite::Connection;

use super::{RoomKey, StoreError};
use crate::limits;

#[derive(Default)]
pub struct Recent {
    /// Changes when another connection writes. None while this account may be wrong.
    data_version: Option<i64>,
    /// Of each room that has a row there.
    last_seqs: HashMap<i64, u32>,
    rows: u32,
    bytes: usize,
    /// Whether any row at all is too many, until the next settling.
    is_in_the_way: bool,
}

impl Recent {
    /// For the start of a transaction. Reads the table again unless the account still holds.
    pub fn review(&mut self, database: &Connection) -> rusqlite::Result<()> {
        let version =
            database.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))?;
        if self.data_version == Some(version) {
            return Ok(());
        }
        self.forget();
        let mut rooms = database.prepare_cached(
            "SELECT room, count(*), sum(octet_length(events)),
                 max(max(seq), (SELECT coalesce(max(seq), 0) FROM updates WHERE room = recent.room))
             FROM recent_updates AS recent GROUP BY room",
        )?;
        for room in rooms.query_map([], |row| <(i64, u32, i64, u32)>::try_from(row))? {
            let (room, rows, bytes, last_seq) = room?;
            self.last_seqs.insert(room, last_seq);
            self.rows += rows;
            self.bytes += bytes as usize;
        }
        self.data_version = Some(version);
        Ok(())
    }

    /// Counts an update that is about to be written, unless its room's log has got that far.
    pub fn admit(
        &mut self,
        RoomKey(room): RoomKey,
        seq: u32,
        events: &str,
        database: &Connection,
    ) -> Result<(), StoreError> {
        let last_seq = match self.last_seqs.insert(room, seq) {
            Some(last_seq) => last_seq,
            None => database
                .prepare_cached("SELECT coalesce(max(seq), 0) FROM updates WHERE room = ?")?
                .query_one([room], |row| row.get(0))?,
        };
        self.rows += 1;
        self.bytes += events.len();
        if seq <= last_seq {
            return Err(StoreError::Conflict(format!("room {room} already has update {seq}")));
        }
        Ok(())
    }

    pub fn settle_soon(&mut self) {
        self.is_in_the_way = self.rows > 0;
    }

    pub fn is_long(&self) -> bool {
        self.is_in_the_way
            || self.rows >= limits::RECENT_UPDATES
            || self.bytes >= limits::RECENT_BYTES
            || self.last_seqs.len() >= limits::RECENT_ROOMS
    }

    /// Moves every row to `updates`, where each room's are written together. Should another program
    /// have put a row of the same number there, this is the one that players were told of.
    pub fn settle(&mut self, database: &Connection) -> rusqlite::Result<()> {
        database.execute_batch(
            "INSERT OR REPLACE INTO updates (room, seq, at, events)
             SELECT room, seq, at, events FROM recent_updates ORDER BY room, seq;
             DELETE FROM recent_updates",
        )?;
        self.last_seqs.clear();
        (self.rows, self.bytes, self.is_in_the_way) = (0, 0, false);
        Ok(())
    }

    /// For a transaction that has been rolled back.
    pub fn forget(&mut self) {
        *self = Recent::default();
    }
}
