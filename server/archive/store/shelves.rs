//! Shelves, and the devices that share each.

use sqlx::{query, query_as, query_scalar};

use super::{Database, Write, json};
use crate::archive::entry::ShelfKey;
use crate::archive::holding::Group;
use crate::archive::memory::batch_len;
use crate::archive::{EntryKey, Shelf};
use crate::limits;
use crate::secret::SecretHash;
use crate::store::StoreError;

const SHELF_OF_DEVICE: &str = "SELECT shelf FROM devices WHERE device = ?";

impl Database {
    pub async fn shelf_of(&self, device: SecretHash) -> Result<Option<ShelfKey>, StoreError> {
        Ok(query_scalar(SHELF_OF_DEVICE).bind(&device.0[..]).fetch_optional(&self.readers).await?)
    }

    pub async fn shelf_of_link(&self, link: SecretHash) -> Result<Option<ShelfKey>, StoreError> {
        let shelf = query_scalar("SELECT key FROM shelves WHERE link = ?").bind(&link.0[..]);
        Ok(shelf.fetch_optional(&self.readers).await?)
    }

    pub async fn shelf(&self, key: ShelfKey) -> Result<Shelf, StoreError> {
        let (devices, has_link) = query_as(
            "SELECT count(*), EXISTS (SELECT 1 FROM shelves WHERE key = ?1 AND link IS NOT NULL)
             FROM devices WHERE shelf = ?1",
        )
        .bind(key)
        .fetch_one(&self.readers)
        .await?;
        let groups: Vec<(Option<String>, u32, u32, u32, i64)> = query_as(
            "SELECT group_name, count(*), sum(hidden), sum(bytes > 0), sum(bytes) FROM holdings
             WHERE shelf = ? GROUP BY group_name ORDER BY group_name COLLATE NOCASE",
        )
        .bind(key)
        .fetch_all(&self.readers)
        .await?;
        let mut shelf = Shelf { devices, has_link, ..Shelf::default() };
        for (name, games, hidden, used, bytes) in groups {
            shelf.games += games - hidden;
            shelf.hidden += hidden;
            shelf.used += used;
            shelf.used_bytes += bytes;
            shelf.groups.extend(name.map(|name| Group { name, games }));
        }
        Ok(shelf)
    }
}

impl Write {
    /// A device's shelf, made if it has none.
    pub(in crate::archive) async fn shelf_for(
        &mut self,
        device: SecretHash,
    ) -> Result<ShelfKey, StoreError> {
        let known = query_scalar(SHELF_OF_DEVICE).bind(&device.0[..]);
        if let Some(shelf) = known.fetch_optional(self.sql()).await? {
            return Ok(shelf);
        }
        let made = query("INSERT INTO shelves DEFAULT VALUES").execute(self.sql()).await?;
        let shelf = ShelfKey(made.last_insert_rowid());
        let insert = query("INSERT INTO devices (device, shelf) VALUES (?, ?)");
        insert.bind(&device.0[..]).bind(shelf).execute(self.sql()).await?;
        Ok(shelf)
    }

    pub(in crate::archive) async fn set_link(
        &mut self,
        shelf: ShelfKey,
        link: SecretHash,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE shelves SET link = ? WHERE key = ?");
        update.bind(&link.0[..]).bind(shelf).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::archive) async fn unlink(
        &mut self,
        device: SecretHash,
    ) -> Result<(), StoreError> {
        for statement in [
            "UPDATE shelves SET link = NULL WHERE key = (SELECT shelf FROM devices WHERE device = ?)",
            "DELETE FROM devices
             WHERE shelf = (SELECT shelf FROM devices WHERE device = ?1) AND device <> ?1",
        ] {
            query(statement).bind(&device.0[..]).execute(self.sql()).await?;
        }
        Ok(())
    }

    /// Moves a batch of a shelf's holdings to another or, when none is left, its devices, and tells
    /// whether it was those. Where both hold an entry, the target's name and group come first.
    pub(in crate::archive) async fn merge_batch(
        &mut self,
        from: ShelfKey,
        into: ShelfKey,
    ) -> Result<bool, StoreError> {
        let held = query_as("SELECT entry, bytes FROM holdings WHERE shelf = ? LIMIT ?").bind(from);
        let held: Vec<(EntryKey, u32)> =
            held.bind(limits::BATCH_GAMES as u32).fetch_all(self.sql()).await?;
        if !held.is_empty() {
            let batch = batch_len(held.iter().map(|holding| holding.1));
            let keys = &Vec::from_iter(held[..batch].iter().map(|holding| holding.0));
            self.unindex(keys).await?;
            for statement in [
                "INSERT INTO holdings
                 SELECT ?2, entry, voices, name, group_name, hidden, bytes, moves_print, details_print,
                        source
                 FROM holdings WHERE shelf = ?1 AND entry IN (SELECT value FROM json_each(?3))
                 ON CONFLICT DO UPDATE SET voices = voices | excluded.voices,
                     name = coalesce(name, excluded.name),
                     group_name = coalesce(group_name, excluded.group_name)",
                "DELETE FROM holdings WHERE shelf = ?1 AND entry IN (SELECT value FROM json_each(?3))",
            ] {
                query(statement).bind(from).bind(into).bind(json(keys)).execute(self.sql()).await?;
            }
            self.index(keys).await?;
            return Ok(false);
        }
        let bring = query("UPDATE devices SET shelf = ? WHERE shelf = ?").bind(into).bind(from);
        bring.execute(self.sql()).await?;
        query("DELETE FROM shelves WHERE key = ?").bind(from).execute(self.sql()).await?;
        Ok(true)
    }
}
