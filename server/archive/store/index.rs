//! The search index. Whatever changes an entry or its holdings takes it out before, and puts it
//! back after.

use std::ops::RangeInclusive;

use sqlx::{query, query_scalar};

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
        let found = query_scalar(Part::union(
            &Part::all(&self.readers).await?,
            "SELECT rowid FROM $part WHERE $part MATCH ?1 AND rowid BETWEEN ?2 AND ?3",
            "ORDER BY 1 LIMIT ?4",
        ));
        let found = found.bind(expression).bind(places.start()).bind(places.end()).bind(limit);
        Ok(found.fetch_all(&self.readers).await?)
    }

    pub async fn count(
        &self,
        expression: &str,
        places: RangeInclusive<Place>,
    ) -> Result<u64, StoreError> {
        let counts = query_scalar::<_, u64>(Part::union(
            &Part::all(&self.readers).await?,
            "SELECT count(*) FROM $part WHERE $part MATCH ?1 AND rowid BETWEEN ?2 AND ?3",
            "",
        ));
        let counts = counts.bind(expression).bind(places.start()).bind(places.end());
        Ok(counts.fetch_all(&self.readers).await?.into_iter().sum())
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
        let moved = query_scalar(Part::union(
            &Part::all(&self.readers).await?,
            "SELECT key FROM moves CROSS JOIN entries ON key = entry
             WHERE seq > ?1 AND place BETWEEN ?2 AND ?3
                 AND EXISTS (SELECT 1 FROM $part WHERE $part MATCH ?4 AND $part.rowid = place)",
            "",
        ));
        let moved = moved.bind(seq).bind(places.start()).bind(places.end()).bind(expression);
        Ok(moved.fetch_all(&self.readers).await?)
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
                 (SELECT part FROM search_parts WHERE first_key <= key ORDER BY part DESC),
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
