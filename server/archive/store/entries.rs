//! Adding entries, replacing their records, and removing them.

use std::collections::HashSet;

use sqlx::{QueryBuilder, query, query_scalar};
use tengen_room::GameId;

use super::{Write, json};
use crate::archive::entry::NewHolding;
use crate::archive::{EntryKey, EntryKind, NewEntry, Place, Prepared, parse_id};
use crate::store::StoreError;

impl Write {
    /// Gives an entry another record, and with it another card and other words to be found by.
    /// Does nothing if the entry has gone.
    pub async fn replace(&mut self, key: EntryKey, prepared: Prepared) -> Result<(), StoreError> {
        let Prepared { body, digest, terms, print, at } = prepared;
        self.sieve().note(print.moves);
        self.unindex(&[key]).await?;
        query(
            "UPDATE holdings SET moves_print = ?, details_print = ?, bytes = sign(bytes) * ?
             WHERE entry = ?",
        )
        .bind(print.moves)
        .bind(print.details)
        .bind(body.bytes() as i64)
        .bind(key)
        .execute(self.sql())
        .await?;
        query(
            "UPDATE entries SET place = ?, at = ?, digest = ?, head = ?, terms = ?, tree = ?
             WHERE key = ?",
        )
        .bind(Place::new(at, key))
        .bind(at)
        .bind(digest)
        .bind(body.head)
        .bind(terms)
        .bind(body.tree)
        .bind(key)
        .execute(self.sql())
        .await?;
        let moved = query("REPLACE INTO moves (entry) SELECT key FROM entries WHERE key = ?");
        moved.bind(key).execute(self.sql()).await?;
        self.index(&[key]).await
    }

    /// A game's studies stand on their own once it has another record, whose nodes are not theirs.
    pub(in crate::archive) async fn detach_studies(
        &mut self,
        key: EntryKey,
    ) -> Result<(), StoreError> {
        let detach = query("UPDATE entries SET origin = NULL WHERE origin = ?");
        detach.bind(key).execute(self.sql()).await?;
        Ok(())
    }

    /// Deletes entries from every shelf, and gives how many there were.
    pub(in crate::archive) async fn remove(
        &mut self,
        keys: &[EntryKey],
    ) -> Result<u64, StoreError> {
        self.unindex(keys).await?;
        let delete = query("DELETE FROM entries WHERE key IN (SELECT value FROM json_each(?))");
        let removed = delete.bind(json(keys)).execute(self.sql()).await?.rows_affected();
        self.follow_games(keys).await?;
        Ok(removed)
    }

    /// Those of these ids that an entry has.
    pub(in crate::archive) async fn known_ids(
        &mut self,
        ids: impl Iterator<Item = GameId>,
    ) -> Result<HashSet<GameId>, StoreError> {
        let known: Vec<String> = query_scalar(
            "SELECT value FROM json_each(?) JOIN entries ON entries.id = unhex(value, '-')",
        )
        .bind(json(&Vec::from_iter(ids)))
        .fetch_all(self.sql())
        .await?;
        Ok(known.iter().filter_map(|id| parse_id(id)).collect())
    }

    /// Takes at most a batch, since each column of each entry is a parameter of one statement.
    pub(in crate::archive) async fn add(
        &mut self,
        entries: Vec<NewEntry>,
    ) -> Result<Vec<EntryKey>, StoreError> {
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let last: i64 = query_scalar(
            "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'entries'",
        )
        .fetch_one(self.sql())
        .await?;
        let keys: Vec<_> = (last + 1..).map(EntryKey).take(entries.len()).collect();
        entries.iter().for_each(|entry| self.sieve().note(entry.prepared.print.moves));
        let mut holdings = Vec::new();
        let mut insert = QueryBuilder::new(
            "INSERT INTO entries (key, id, kind, place, at, vetoes, by_link, room, number, seats,
                                  origin, digest, head, terms, tree) ",
        );
        insert.push_values(keys.iter().zip(entries), |mut row, (&key, entry)| {
            let Prepared { body, digest, terms, print, at } = entry.prepared;
            let bytes = if entry.kind == EntryKind::Played { 0 } else { body.bytes() };
            holdings.extend(entry.holdings.into_iter().map(|held| {
                let NewHolding { shelf, voices, name, group, source } = held;
                (shelf, key, voices, group, bytes, print.moves, print.details, source, name)
            }));
            let played_in = entry.played_in.as_ref();
            row.push_bind(key)
                .push_bind(entry.id.0.as_bytes().to_vec())
                .push_bind(entry.kind)
                .push_bind(Place::new(at, key))
                .push_bind(at)
                .push_bind(entry.vetoes)
                .push_bind(entry.by_link)
                .push_bind(played_in.map(|played| played.room.to_string()))
                .push_bind(played_in.map(|played| played.number))
                .push_bind(played_in.map(|played| json(&played.seats)))
                .push_bind(entry.origin)
                .push_bind(digest)
                .push_bind(body.head)
                .push_bind(terms)
                .push_bind(body.tree);
        });
        insert.build().persistent(false).execute(self.sql()).await?;
        // One shelf may have several devices in a game, and even both sides of it.
        query(
            "INSERT INTO holdings
                 (shelf, entry, voices, group_name, bytes, moves_print, details_print, source, name)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
                    value ->> 6, value ->> 7, value ->> 8
             FROM json_each(?) WHERE true
             ON CONFLICT DO UPDATE SET voices = voices | excluded.voices",
        )
        .bind(json(&holdings))
        .execute(self.sql())
        .await?;
        let last = last + keys.len() as i64;
        self.settle_prints(EntryKey(last)).await?;
        self.index(&keys).await?;
        self.make_room_in_index(EntryKey(last + 1)).await?;
        Ok(keys)
    }
}
