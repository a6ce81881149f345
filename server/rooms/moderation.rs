//! What the host does to rooms. It is stored first, so it works on one that cannot be loaded, and
//! then a room that is in memory is told.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Rooms;
use super::handle::Message;
use crate::archive::Archive;
use crate::background::off_thread;
use crate::limits;
use crate::secret::RoomId;
use crate::store::{Change, RoomKey, RoomText, StoreError, TextField};
use crate::unwanted::{TextKind, Unwanted};

/// Each fails only if one of the room's games has ended within it.
const DELETE_ATTEMPTS: u32 = 10;

impl Rooms {
    /// Closes its sockets, and says why. Its finished games are in the archive, and stay there
    /// unless the caller is about to remove them.
    pub async fn remove(
        &self,
        archive: &Archive,
        id: &RoomId,
        games_too: bool,
    ) -> Result<(), StoreError> {
        if let Some(key) = self.0.store.find_room(id).await? {
            self.delete(archive, id, key, games_too).await?;
            self.tell(id, Message::Removed).await;
        }
        Ok(())
    }

    /// Takes a name out of seats and chat, or only looks. Gives how many rooms have it.
    pub async fn strike(
        &self,
        unwanted: &Arc<Unwanted>,
        confirmed: bool,
    ) -> Result<u64, StoreError> {
        let (store, mut after, mut count) = (&self.0.store, RoomKey::NONE, 0);
        while let Some((texts, last)) = store.texts_after(after, limits::ROOMS_PAGE).await? {
            let unwanted = unwanted.clone();
            for ((key, id), changes) in off_thread(move || rewordings(texts, &unwanted)).await? {
                count += 1;
                if confirmed {
                    store.write(key, changes).await?;
                    if let Some(id) = RoomId::parse(&id) {
                        self.tell(&id, Message::Reworded).await;
                    }
                }
            }
            after = last;
        }
        Ok(count)
    }

    pub(super) async fn delete(
        &self,
        archive: &Archive,
        id: &RoomId,
        key: RoomKey,
        games_too: bool,
    ) -> Result<(), StoreError> {
        let store = &self.0.store;
        for _ in 0..DELETE_ATTEMPTS {
            let archived_to = store.last_seq(key).await?;
            archive.catch_up().await?;
            let has_games = !games_too && !archive.games_of_room(id).await?.is_empty();
            let keep = has_games.then_some(Change::KeepTokens { archived_to });
            store
                .write(key, keep.into_iter().chain([Change::Delete { archived_to }]).collect())
                .await?;
            if store.find_room(id).await?.is_none() {
                return Ok(());
            }
        }
        Err(StoreError::Failed("the room's games end faster than they are archived".to_owned()))
    }

    /// A task is registered before it loads, so one that is not told has yet to read the store.
    async fn tell(&self, id: &RoomId, message: Message) {
        if let Some(inbox) = self.0.live.get(id) {
            let _ = inbox.send(message).await;
        }
    }
}

fn rewordings(
    texts: Vec<RoomText>,
    unwanted: &Unwanted,
) -> BTreeMap<(RoomKey, String), Vec<Change>> {
    let mut by_room = BTreeMap::<_, Vec<_>>::new();
    for old in texts {
        let kind = if old.field == TextField::ChatLine { TextKind::Prose } else { TextKind::Name };
        if let Some(new) = unwanted.strike(kind, &old.text) {
            let room = (old.room, old.room_id.clone());
            by_room.entry(room).or_default().push(Change::Reword(Box::new(old), new));
        }
    }
    by_room
}
