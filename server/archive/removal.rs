//! The host's way to take entries out, whoever holds them.

use std::collections::HashMap;

use tengen_room::{Code, Refusal};

use super::tokens::{Range, expression};
use super::walk::Walk;
use super::{Archive, EntryKey, Filter, Place, Scope, parse_id};
use crate::secret::RoomId;
use crate::store::StoreError;

/// The removal of all that a search finds. Dropped, it stops between two batches.
pub struct Removal {
    archive: Archive,
    walk: Walk,
}

impl Archive {
    /// Removes none unless all exist. Gives how many there were.
    pub async fn remove(&self, ids: &[String]) -> Result<u64, Refusal> {
        let mut keys = Vec::new();
        for id in ids {
            let unknown = || Refusal::new(Code::UnknownGame, format!("There is no game {id:?}."));
            let key = self.0.database.key_of(parse_id(id).ok_or_else(unknown)?).await?;
            keys.push(key.ok_or_else(unknown)?);
        }
        self.remove_keys(&keys).await
    }

    pub async fn removal(&self, scope: &Scope, filter: Filter) -> Result<Removal, Refusal> {
        Ok(Removal { archive: self.clone(), walk: self.walk(scope, filter).await? })
    }

    /// Private ones too.
    pub async fn games_of_room(&self, room: &RoomId) -> Result<Vec<EntryKey>, StoreError> {
        let range = Range::Room { room: room.clone(), private_too: true };
        let Some(all) = expression(&Filter::default(), &range) else { return Ok(Vec::new()) };
        let places = self.0.database.search(&all, Place::between(None, None), u32::MAX).await?;
        Ok(places.into_iter().map(Place::key).collect())
    }

    pub async fn removed_among(
        &self,
        mut keys: Vec<EntryKey>,
    ) -> Result<Vec<EntryKey>, StoreError> {
        let kept: HashMap<_, _> = self.0.database.sizes(&keys).await?.into_iter().collect();
        keys.retain(|key| !kept.contains_key(key));
        Ok(keys)
    }

    pub async fn remove_keys(&self, keys: &[EntryKey]) -> Result<u64, Refusal> {
        let mut write = self.write().await?;
        let removed = write.remove(keys).await?;
        write.commit().await?;
        Ok(removed)
    }
}

impl Removal {
    pub async fn count(&self) -> Result<u64, Refusal> {
        self.walk.count().await
    }

    /// Removes a batch and gives how many it held, or gives none and is over.
    pub async fn step(&mut self) -> Result<Option<u64>, Refusal> {
        // In order of date, each game would cost a page of its own in every table.
        self.walk.sort_by_key().await?;
        let keys = self.walk.next_keys().await?;
        if keys.is_empty() {
            return Ok(None);
        }
        self.archive.remove_keys(&self.walk.still_within(&keys).await?).await.map(Some)
    }
}
