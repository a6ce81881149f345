//! Building the search index anew, when its tokens are not the ones that this program makes.

use sqlx::{query, query_as, query_scalar};

use super::{Database, Write, json};
use crate::archive::EntryKey;
use crate::archive::memory::batch_len;
use crate::archive::tokens::{TOKENS_VERSION, Terms};
use crate::background::off_thread;
use crate::limits;
use crate::store::StoreError;

impl Database {
    /// The index has no version until it is whole, so a rebuild that is cut short begins again.
    pub(super) async fn bring_index_up_to_date(&self) -> Result<(), StoreError> {
        let mut write = self.write().await?;
        let version = query_scalar("SELECT value FROM search_version");
        if version.fetch_optional(write.sql()).await? == Some(TOKENS_VERSION) {
            return write.commit().await;
        }
        let count = query_scalar("SELECT count(*) FROM entries");
        let entries: i64 = count.fetch_one(write.sql()).await?;
        if entries > 0 {
            tracing::warn!(entries, "the archive's search index is being built anew");
        }
        query("DELETE FROM search_version").execute(write.sql()).await?;
        write.clear_index().await?;
        let mut after = EntryKey(0);
        while let Some(last) = write.index_batch(after).await? {
            write.make_room_in_index(EntryKey(last.0 + 1)).await?;
            write.commit().await?;
            (write, after) = (self.write().await?, last);
        }
        let mark = query("INSERT INTO search_version VALUES (?)").bind(TOKENS_VERSION);
        mark.execute(write.sql()).await?;
        write.commit().await
    }
}

impl Write {
    /// Gives the batch's last key. A damaged record keeps the terms that it had.
    async fn index_batch(&mut self, after: EntryKey) -> Result<Option<EntryKey>, StoreError> {
        let sizes = query_as(
            "SELECT key, octet_length(head) + octet_length(tree) FROM entries WHERE key > ?
             ORDER BY key LIMIT ?",
        );
        let sizes: Vec<(EntryKey, u32)> =
            sizes.bind(after).bind(limits::BATCH_GAMES as i64).fetch_all(self.sql()).await?;
        let batch = batch_len(sizes.iter().map(|entry| entry.1));
        let keys = Vec::from_iter(sizes[..batch].iter().map(|entry| entry.0));
        let bodies = self.bodies(&keys).await?;
        let terms = off_thread(move || {
            let records =
                bodies.into_iter().filter_map(|(key, body)| Some((key, body.read().ok()?)));
            json(&Vec::from_iter(records.map(|(key, record)| (key, json(&Terms::of(&record))))))
        });
        let update = query(
            "UPDATE entries SET terms = fresh.value ->> 1 FROM json_each(?) AS fresh
             WHERE entries.key = fresh.value ->> 0 AND terms <> fresh.value ->> 1",
        );
        update.bind(terms.await?).execute(self.sql()).await?;
        self.index(&keys).await?;
        Ok(keys.last().copied())
    }
}
