//! Making one segment of a part of the search index, in small writes.

use sqlx::{query, query_scalar};
use tokio::time::sleep;

use super::parts::Part;
use super::{Database, Write};
use crate::limits;
use crate::store::StoreError;

/// What one write merges.
const PAGES: i64 = 256;

impl Database {
    /// Merges each part once it is full, so that a search has few segments to read. It never ends.
    pub async fn merge_parts_as_they_fill(&self) {
        let mut changes = self.changes();
        loop {
            if let Err(error) = self.merge_full_parts().await {
                tracing::warn!(%error, "the search index could not be merged, and will wait");
                sleep(limits::INDEX_RETRY).await;
            }
            let _ = changes.changed().await;
        }
    }

    /// A deleted word is only marked as that until its segment is merged with the oldest. A part
    /// that is one segment already is not written again.
    pub async fn merge_all_parts(&self) -> Result<(), StoreError> {
        for part in Part::all(&self.readers).await? {
            self.merge(part).await?;
        }
        Ok(())
    }

    async fn merge_full_parts(&self) -> Result<(), StoreError> {
        let full = query_scalar(
            "SELECT part FROM search_parts
             WHERE NOT merged AND part < (SELECT max(part) FROM search_parts)",
        );
        for part in full.fetch_all(&self.readers).await? {
            self.merge(part).await?;
            let mut write = self.write().await?;
            let mark = query("UPDATE search_parts SET merged = 1 WHERE part = ?");
            mark.bind(part).execute(write.sql()).await?;
            write.commit().await?;
        }
        Ok(())
    }

    async fn merge(&self, part: Part) -> Result<(), StoreError> {
        let mut is_first = true;
        loop {
            let mut write = self.write().await?;
            let is_done = write.merge_step(part, std::mem::take(&mut is_first)).await?;
            write.commit().await?;
            if is_done {
                return Ok(());
            }
        }
    }
}

impl Write {
    /// Whether all that the part held at the first step is now one segment.
    async fn merge_step(&mut self, part: Part, is_first: bool) -> Result<bool, StoreError> {
        let order = || query(part.sql("INSERT INTO $part ($part, rank) VALUES (?, ?)"));
        if is_first {
            // FTS5 turns to the segments that other writes add meanwhile. If it needed more than
            // two of them, it would neither merge those nor go on.
            order().bind("usermerge").bind(2).execute(self.sql()).await?;
        }
        let changes = || query_scalar::<_, i64>("SELECT total_changes()");
        let before = changes().fetch_one(self.sql()).await?;
        // A negative number has FTS5 begin a merge of all segments, and the others go on with it.
        let pages = if is_first { -PAGES } else { PAGES };
        order().bind("merge").bind(pages).execute(self.sql()).await?;
        // Each page is a row, and it stops short only when nothing is left.
        Ok(changes().fetch_one(self.sql()).await? - before < PAGES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_merge_loses_a_deleted_word_though_other_writes_come_between_its_steps() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&folder.path().join("archive.db")).await.unwrap();
        let part = Part::all(&database.readers).await.unwrap()[0];
        let run = async |statement: &'static str| {
            let mut write = database.write().await.unwrap();
            query(statement).execute(write.sql()).await.unwrap();
            write.commit().await.unwrap();
        };
        run("WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 8000)
             INSERT INTO search (rowid, tokens) SELECT i, hex(randomblob(200)) FROM n")
        .await;
        run("INSERT INTO search (rowid, tokens) VALUES (9000, 'zymurgist')").await;
        database.merge(part).await.unwrap();
        run("INSERT INTO search (search, rowid, tokens) VALUES ('delete', 9000, 'zymurgist')")
            .await;
        let traces = async || {
            let pages = "SELECT count(*) FROM search_data WHERE instr(block, 'zymurgist')";
            query_scalar::<_, i64>(pages).fetch_one(&database.readers).await.unwrap()
        };
        assert!(traces().await > 0);

        let mut steps = 0;
        loop {
            let mut write = database.write().await.unwrap();
            let is_done = write.merge_step(part, steps == 0).await.unwrap();
            write.commit().await.unwrap();
            steps += 1;
            if is_done || steps == 20 {
                break;
            }
            for _ in 0..2 {
                run("INSERT INTO search (rowid, tokens) VALUES (random(), 'other')").await;
            }
        }
        assert_eq!(traces().await, 0);
        assert!((3..20).contains(&steps), "{steps} steps");
    }
}
