//! The search index. Whatever changes an entry or its holdings takes it out before, and puts it
//! back after.

use std::ops::RangeInclusive;

use sqlx::{query, query_scalar};

use super::{Database, Write, json};
use crate::archive::body::damaged;
use crate::archive::tokens::Listing;
use crate::archive::{EntryKey, Place};
use crate::background::off_thread;
use crate::store::StoreError;

impl Database {
    pub async fn search(
        &self,
        expression: &str,
        places: RangeInclusive<Place>,
        limit: u32,
    ) -> Result<Vec<Place>, StoreError> {
        let found = query_scalar(
            "SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ?
             ORDER BY rowid LIMIT ?",
        );
        let found = found.bind(expression).bind(places.start()).bind(places.end()).bind(limit);
        Ok(found.fetch_all(&self.readers).await?)
    }

    pub async fn count(
        &self,
        expression: &str,
        places: RangeInclusive<Place>,
    ) -> Result<u64, StoreError> {
        let count = query_scalar(
            "SELECT count(*) FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ?",
        );
        Ok(count
            .bind(expression)
            .bind(places.start())
            .bind(places.end())
            .fetch_one(&self.readers)
            .await?)
    }

    pub async fn last_move(&self) -> Result<i64, StoreError> {
        Ok(query_scalar("SELECT coalesce(max(seq), 0) FROM moves").fetch_one(&self.readers).await?)
    }

    /// What a search finds among the entries that have been replaced after a [`Self::last_move`].
    pub async fn moved_since(
        &self,
        seq: i64,
        expression: &str,
        places: RangeInclusive<Place>,
    ) -> Result<Vec<EntryKey>, StoreError> {
        let moved = query_scalar(
            "SELECT key FROM moves CROSS JOIN entries ON key = entry
             WHERE seq > ? AND place BETWEEN ? AND ?
                 AND EXISTS (SELECT 1 FROM search WHERE search MATCH ? AND search.rowid = place)",
        );
        let moved = moved.bind(seq).bind(places.start()).bind(places.end()).bind(expression);
        Ok(moved.fetch_all(&self.readers).await?)
    }
}

impl Write {
    pub(super) async fn index(&mut self, keys: &[EntryKey]) -> Result<(), StoreError> {
        let rows = self.tokens_of(keys).await?;
        query(
            "INSERT INTO search (rowid, tokens) SELECT value ->> 0, value ->> 1 FROM json_each(?)",
        )
        .bind(rows)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub(super) async fn unindex(&mut self, keys: &[EntryKey]) -> Result<(), StoreError> {
        let rows = self.tokens_of(keys).await?;
        query(
            "INSERT INTO search (search, rowid, tokens)
             SELECT 'delete', value ->> 0, value ->> 1 FROM json_each(?)",
        )
        .bind(rows)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// A JSON list of places with their tokens. They rise, or each would start a segment.
    async fn tokens_of(&mut self, keys: &[EntryKey]) -> Result<String, StoreError> {
        let listings: String = query_scalar(
            "SELECT json_group_array(json_array(place, kind, vetoes, by_link, room, json(terms), json(
                 (SELECT json_group_array(json_array(shelf, name, group_name, hidden))
                  FROM holdings WHERE entry = entries.key AND shelf <> 0))))
             FROM entries WHERE key IN (SELECT value FROM json_each(?))",
        )
        .bind(json(keys))
        .fetch_one(self.sql())
        .await?;
        let tokenize = move || {
            let mut listings: Vec<Listing> = serde_json::from_str(&listings).map_err(damaged)?;
            listings.sort_unstable_by_key(|listing| listing.place);
            Ok(json(&Vec::from_iter(listings.iter().map(|one| (one.place.0, one.tokens())))))
        };
        off_thread(tokenize).await?
    }
}
