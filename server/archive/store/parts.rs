//! The tables that the search index is divided into.
//!
//! FTS5 rewrites each token once more whenever a table grows fourfold. New entries go to the last
//! part, and a part that is full is followed by another, so an entry costs the same however many
//! came before it. A full part is merged into one segment, so that a search has few to read.

use serde::Deserialize;
use sqlx::{AssertSqlSafe, SqliteExecutor, query, query_scalar};

use super::{Database, Write};
use crate::archive::EntryKey;
use crate::store::StoreError;

/// The keys after which a part is full.
const PART_KEYS: i64 = 100_000;
/// A search reads every part, so the last of these is never full.
const MOST_PARTS: u32 = 32;
/// Pages that one write merges.
const MERGED_PAGES: i32 = 256;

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

    /// `select` for each of the parts, and `rest` for their rows together.
    pub(super) fn union(
        parts: &[Part],
        select: &'static str,
        rest: &'static str,
    ) -> AssertSqlSafe<String> {
        let selects = Vec::from_iter(parts.iter().map(|part| part.sql(select).0));
        AssertSqlSafe(format!("{} {rest}", selects.join(" UNION ALL ")))
    }
}

impl Database {
    /// Merges the parts that have become full. What fails is left for the next call.
    pub async fn merge_full_parts(&self) {
        let merged = async {
            let full = query_scalar(
                "SELECT part FROM search_parts
                 WHERE NOT merged AND part < (SELECT max(part) FROM search_parts)",
            );
            for part in full.fetch_all(&self.readers).await? {
                self.merge_part(part).await?;
                let mut write = self.write().await?;
                let mark = query("UPDATE search_parts SET merged = 1 WHERE part = ?");
                mark.bind(part).execute(write.sql()).await?;
                write.commit().await?;
            }
            Ok::<_, StoreError>(())
        };
        if let Err(error) = merged.await {
            tracing::warn!(%error, "a part of the search index could not be merged, and will wait");
        }
    }

    /// A deleted word is only marked as that until its segment is merged with the oldest. A part
    /// that has not changed since it was last merged is not written again.
    pub async fn merge_all_parts(&self) -> Result<(), StoreError> {
        for part in Part::all(&self.readers).await? {
            self.merge_part(part).await?;
        }
        Ok(())
    }

    /// Makes one segment of a part, in small writes.
    async fn merge_part(&self, part: Part) -> Result<(), StoreError> {
        let changes = || query_scalar::<_, i64>("SELECT total_changes()");
        // A negative number has FTS5 begin a merge of all segments, and the others go on with it.
        let mut pages = -MERGED_PAGES;
        loop {
            let mut write = self.write().await?;
            let before = changes().fetch_one(write.sql()).await?;
            let merge = query(part.sql("INSERT INTO $part ($part, rank) VALUES ('merge', ?)"));
            merge.bind(pages).execute(write.sql()).await?;
            let has_merged = changes().fetch_one(write.sql()).await? - before >= 2;
            write.commit().await?;
            if !has_merged {
                return Ok(());
            }
            pages = MERGED_PAGES;
        }
    }
}

impl Write {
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
