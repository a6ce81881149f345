//! Finding a name in every entry, and leaving no trace of what is removed.

use std::sync::Arc;

use sqlx::{query, query_as, query_scalar};

use super::{Database, Write, json};
use crate::archive::body::Body;
use crate::archive::entry::ShelfKey;
use crate::archive::memory::batch_len;
use crate::archive::{EntryKey, EntryKind};
use crate::limits;
use crate::store::StoreError;

/// An entry with all that has been typed into it.
#[derive(sqlx::FromRow)]
pub struct Written {
    pub key: EntryKey,
    pub kind: EntryKind,
    #[sqlx(flatten)]
    pub body: Body,
    /// A study's edits since its body was written, as a JSON list.
    pub edits: Option<String>,
    /// A JSON list of [`Title`]s.
    pub titles: String,
}

/// What a shelf calls an entry, and the group that it is in there.
pub type Title = (ShelfKey, Option<String>, Option<String>);

impl Database {
    pub async fn entry_count(&self) -> Result<u64, StoreError> {
        Ok(query_scalar("SELECT count(*) FROM entries").fetch_one(&self.readers).await?)
    }

    /// A batch of entries in the order of their keys, or none at the end.
    pub async fn written_after(&self, after: EntryKey) -> Result<Vec<Written>, StoreError> {
        let sizes = "SELECT octet_length(head) + octet_length(tree) FROM entries WHERE key > ?
                     ORDER BY key LIMIT ?";
        let entries = query_as(
            "SELECT key, kind, head, tree,
                 (SELECT '[' || group_concat(edit, ',' ORDER BY seq) || ']' FROM study_edits
                  WHERE entry = key) AS edits,
                 (SELECT json_group_array(json_array(shelf, name, group_name)) FROM holdings
                  WHERE entry = key AND coalesce(name, group_name) IS NOT NULL) AS titles
             FROM entries WHERE key > ? ORDER BY key LIMIT ?",
        );
        let count = self.batch_after(sizes, after.0).await?;
        Ok(entries.bind(after).bind(count).fetch_all(&self.readers).await?)
    }

    /// A batch of the records that the feed keeps of games that have left, by `seq`.
    pub async fn leavers_after(&self, after: i64) -> Result<Vec<(i64, Body)>, StoreError> {
        let sizes = "SELECT octet_length(head) + octet_length(tree) FROM feed
                     WHERE head IS NOT NULL AND seq > ? ORDER BY seq LIMIT ?";
        let leavers = query_as(
            "SELECT seq, head, tree FROM feed WHERE head IS NOT NULL AND seq > ? ORDER BY seq LIMIT ?",
        );
        let count = self.batch_after(sizes, after).await?;
        let leavers = leavers.bind(after).bind(count).fetch_all(&self.readers).await?;
        Ok(leavers.into_iter().map(|(seq, head, tree)| (seq, Body { head, tree })).collect())
    }

    /// Keeps every write waiting until this is dropped.
    pub fn pause(&self) -> impl Future<Output = impl Send + use<>> + use<> {
        Arc::clone(&self.writer).lock_owned()
    }

    /// Whether the pages that are freed are overwritten, which would slow an import's merges.
    pub async fn overwrite_freed_pages(&self, on: bool) -> Result<(), StoreError> {
        let pragma = if on { "PRAGMA secure_delete = on" } else { "PRAGMA secure_delete = fast" };
        query(pragma).execute(&mut self.hold_writer().await?.connection).await?;
        Ok(())
    }

    async fn batch_after(&self, sizes: &'static str, after: i64) -> Result<u32, StoreError> {
        let sizes = query_scalar(sizes).bind(after).bind(limits::BATCH_GAMES as u32);
        Ok(batch_len(sizes.fetch_all(&self.readers).await?) as u32)
    }
}

impl Write {
    /// Where each of these entries stands in lists, as a time.
    pub(in crate::archive) async fn times(
        &mut self,
        keys: &[EntryKey],
    ) -> Result<Vec<(EntryKey, i64)>, StoreError> {
        let times =
            query_as("SELECT key, at FROM entries WHERE key IN (SELECT value FROM json_each(?))");
        Ok(times.bind(json(keys)).fetch_all(self.sql()).await?)
    }

    pub(in crate::archive) async fn replace_leaver(
        &mut self,
        seq: i64,
        Body { head, tree }: Body,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE feed SET head = ?, tree = ? WHERE seq = ?");
        update.bind(head).bind(tree).bind(seq).execute(self.sql()).await?;
        Ok(())
    }
}
