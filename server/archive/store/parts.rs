//! The tables that the search index is divided into.
//!
//! FTS5 rewrites each token once more whenever a table grows fourfold. New entries go to the last
//! part, and a part that is full is followed by another, so an entry costs the same however many
//! came before it.

use serde::Deserialize;
use sqlx::{AssertSqlSafe, SqliteExecutor, query, query_scalar};

use super::Write;
use crate::archive::EntryKey;
use crate::store::StoreError;

/// The keys after which a part is full.
const PART_KEYS: i64 = 100_000;
/// A search reads every part, so the last of these is never full.
const MOST_PARTS: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Part(u32);

impl Part {
    pub(super) async fn all(db: impl SqliteExecutor<'_>) -> Result<Vec<Part>, StoreError> {
        Ok(query_scalar("SELECT part FROM search_parts ORDER BY part").fetch_all(db).await?)
    }

    /// A statement with this part's table for each `$part`.
    pub(super) fn sql(self, statement: &'static str) -> AssertSqlSafe<String> {
        let table = if self.0 == 0 { "search".to_owned() } else { format!("search_{}", self.0) };
        AssertSqlSafe(statement.replace("$part", &table))
    }
}

impl Write {
    /// Leaves one part, which is empty.
    pub(super) async fn clear_index(&mut self) -> Result<(), StoreError> {
        for part in Part::all(self.sql()).await?.into_iter().skip(1) {
            query(part.sql("DROP TABLE $part")).execute(self.sql()).await?;
        }
        let first = query(
            "DELETE FROM search_parts WHERE part > 0; UPDATE search_parts SET merged = 0;
             INSERT INTO search (search) VALUES ('delete-all')",
        );
        first.execute(self.sql()).await?;
        Ok(())
    }

    /// Begins a part if the last is full. `next` is the key that the next entry will get.
    pub(super) async fn make_room_in_index(&mut self, next: EntryKey) -> Result<(), StoreError> {
        let begun = query_scalar(
            "INSERT INTO search_parts (first_key) SELECT ?1
             FROM (SELECT max(first_key) AS latest, count(*) AS parts FROM search_parts)
             WHERE ?1 - latest >= ?2 AND parts < ?3 RETURNING part",
        );
        let begun = begun.bind(next).bind(PART_KEYS).bind(MOST_PARTS).fetch_optional(self.sql());
        let Some(part): Option<Part> = begun.await? else { return Ok(()) };
        query(part.sql(
            "CREATE VIRTUAL TABLE $part USING fts5 (
                 tokens, content = '', columnsize = 0, detail = none,
                 tokenize = \"ascii tokenchars ':'\")",
        ))
        .execute(self.sql())
        .await?;
        Ok(())
    }
}
