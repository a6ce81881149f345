//! Changing and deleting a shelf's copies.

use sqlx::{query, query_scalar};

use super::{Database, Write, json};
use crate::archive::entry::{ShelfKey, Voices};
use crate::archive::{EntryKey, HoldingChange};
use crate::store::StoreError;

impl Database {
    pub async fn group(&self, shelf: ShelfKey, name: &str) -> Result<Vec<EntryKey>, StoreError> {
        let keys = query_scalar("SELECT entry FROM holdings WHERE shelf = ? AND group_name = ?");
        Ok(keys.bind(shelf).bind(name).fetch_all(&self.readers).await?)
    }

    pub async fn are_all_played(&self, keys: &[EntryKey]) -> Result<bool, StoreError> {
        let all = query_scalar(
            "SELECT NOT EXISTS (SELECT 1 FROM entries
             WHERE key IN (SELECT value FROM json_each(?)) AND kind <> 'played')",
        );
        Ok(all.bind(json(keys)).fetch_one(&self.readers).await?)
    }
}

impl Write {
    /// `published` speaks for the shelf's own voices, and for `voices` besides.
    pub(in crate::archive) async fn change(
        &mut self,
        shelf: Option<ShelfKey>,
        keys: &[EntryKey],
        voices: Voices,
        change: &HoldingChange,
    ) -> Result<(), StoreError> {
        self.unindex(keys).await?;
        query(
            "UPDATE holdings SET name = nullif(coalesce(?, name), ''),
                 group_name = nullif(coalesce(?, group_name), ''), hidden = coalesce(?, hidden)
             WHERE shelf = ? AND entry IN (SELECT value FROM json_each(?))",
        )
        .bind(&change.name)
        .bind(&change.group)
        .bind(change.hidden)
        .bind(shelf)
        .bind(json(keys))
        .execute(self.sql())
        .await?;
        if let Some(published) = change.published {
            self.vote(shelf, keys, voices, published).await?;
        }
        self.index(keys).await?;
        self.follow_games(keys).await
    }

    /// Takes entries off a shelf, and deletes those that are then on none.
    pub(in crate::archive) async fn release(
        &mut self,
        shelf: ShelfKey,
        keys: &[EntryKey],
    ) -> Result<(), StoreError> {
        self.unindex(keys).await?;
        self.vote(Some(shelf), keys, Voices::NONE, false).await?;
        query("DELETE FROM holdings WHERE shelf = ? AND entry IN (SELECT value FROM json_each(?))")
            .bind(shelf)
            .bind(json(keys))
            .execute(self.sql())
            .await?;
        query(
            "DELETE FROM entries WHERE key IN (SELECT value FROM json_each(?))
             AND NOT EXISTS (SELECT 1 FROM holdings WHERE entry = entries.key)",
        )
        .bind(json(keys))
        .execute(self.sql())
        .await?;
        self.index(keys).await?;
        self.follow_games(keys).await
    }

    async fn vote(
        &mut self,
        shelf: Option<ShelfKey>,
        keys: &[EntryKey],
        voices: Voices,
        published: bool,
    ) -> Result<(), StoreError> {
        let vote = query(
            "UPDATE entries SET vetoes = (
                 SELECT iif(?4, vetoes & ~speaking, vetoes | speaking) FROM (
                     SELECT ?3 | coalesce(max(voices), 0) AS speaking FROM holdings
                     WHERE shelf = ?1 AND entry = entries.key))
             WHERE key IN (SELECT value FROM json_each(?2))",
        );
        vote.bind(shelf).bind(json(keys)).bind(voices).bind(published).execute(self.sql()).await?;
        Ok(())
    }
}
