//! The search index. Whatever changes an entry or its holdings takes it out before, and puts it
//! back after.

use std::ops::RangeInclusive;

use sqlx::{AssertSqlSafe, query, query_scalar};

use super::parts::Part;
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
        self.search_in(&Part::all(&self.readers).await?, expression, places, limit).await
    }

    pub(super) async fn search_in(
        &self,
        parts: &[Part],
        expression: &str,
        places: RangeInclusive<Place>,
        limit: u32,
    ) -> Result<Vec<Place>, StoreError> {
        const SELECT: &str =
            "SELECT rowid FROM $part WHERE $part MATCH ?1 AND rowid BETWEEN ?2 AND ?3";
        let selects =
            Vec::from_iter(parts.iter().map(|part| part.sql(SELECT).0)).join(" UNION ALL ");
        let found = query_scalar(AssertSqlSafe(selects + " ORDER BY 1 LIMIT ?4"));
        let found = found.bind(expression).bind(places.start()).bind(places.end()).bind(limit);
        Ok(found.fetch_all(&self.readers).await?)
    }

    pub async fn count(
        &self,
        expression: &str,
        places: RangeInclusive<Place>,
    ) -> Result<u64, StoreError> {
        let mut all = 0;
        for part in Part::all(&self.readers).await? {
            let count =
                query_scalar::<_, u64>(part.sql(
                    "SELECT count(*) FROM $part WHERE $part MATCH ? AND rowid BETWEEN ? AND ?",
                ));
            let count = count.bind(expression).bind(places.start()).bind(places.end());
            all += count.fetch_one(&self.readers).await?;
        }
        Ok(all)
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
        let mut all = Vec::new();
        for part in Part::all(&self.readers).await? {
            let moved = query_scalar::<_, EntryKey>(part.sql(
                "SELECT key FROM moves CROSS JOIN entries ON key = entry
                 WHERE seq > ? AND (SELECT max(part) FROM search_parts WHERE first_key <= entry) = ?
                     AND place BETWEEN ? AND ?
                     AND EXISTS (SELECT 1 FROM $part WHERE $part MATCH ? AND $part.rowid = place)",
            ));
            let moved = moved.bind(seq).bind(part).bind(places.start()).bind(places.end());
            all.extend(moved.bind(expression).fetch_all(&self.readers).await?);
        }
        Ok(all)
    }
}

impl Write {
    pub(super) async fn index(&mut self, keys: &[EntryKey]) -> Result<(), StoreError> {
        const INSERT: &str =
            "INSERT INTO $part (rowid, tokens) SELECT value ->> 0, value ->> 1 FROM json_each(?)";
        self.write_tokens(INSERT, keys).await
    }

    pub(super) async fn unindex(&mut self, keys: &[EntryKey]) -> Result<(), StoreError> {
        const DELETE: &str = "INSERT INTO $part ($part, rowid, tokens)
            SELECT 'delete', value ->> 0, value ->> 1 FROM json_each(?)";
        self.write_tokens(DELETE, keys).await
    }

    async fn write_tokens(
        &mut self,
        statement: &'static str,
        keys: &[EntryKey],
    ) -> Result<(), StoreError> {
        for (part, rows) in self.tokens_of(keys).await? {
            query(part.sql(statement)).bind(rows).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// For each part, a JSON list of places with their tokens. They rise, or each would start a
    /// segment.
    async fn tokens_of(&mut self, keys: &[EntryKey]) -> Result<Vec<(Part, String)>, StoreError> {
        let listings: String = query_scalar(
            "SELECT json_group_array(json_array(
                 (SELECT max(part) FROM search_parts WHERE first_key <= key),
                 json_array(place, kind, vetoes, by_link, room, json(terms), json(
                     (SELECT json_group_array(json_array(shelf, name, group_name, hidden))
                      FROM holdings WHERE entry = entries.key AND shelf <> 0)))))
             FROM entries WHERE key IN (SELECT value FROM json_each(?))",
        )
        .bind(json(keys))
        .fetch_one(self.sql())
        .await?;
        let tokenize = move || {
            let mut listings: Vec<(Part, Listing)> =
                serde_json::from_str(&listings).map_err(damaged)?;
            listings.sort_unstable_by_key(|(part, listing)| (*part, listing.place));
            let rows = |alike: &[(Part, Listing)]| {
                let rows = alike.iter().map(|(_, listing)| (listing.place.0, listing.tokens()));
                (alike[0].0, json(&Vec::from_iter(rows)))
            };
            Ok(listings.chunk_by(|a, b| a.0 == b.0).map(rows).collect())
        };
        off_thread(tokenize).await?
    }
}
