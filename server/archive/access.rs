//! Who may open an entry.

use tengen_room::Refusal;

use super::entry::{ShelfKey, Voices};
use super::{Archive, EntryKey, GameCard, parse_id, unknown_game};
use crate::background::off_thread;
use crate::secret::SecretHash;
use crate::store::StoreError;

/// The secrets that a request shows.
#[derive(Clone, Copy, Default)]
pub struct Caller {
    pub device: Option<SecretHash>,
    /// A token of the room in which a game was played.
    pub token: Option<SecretHash>,
}

/// An entry that a caller may read.
pub struct Found {
    pub key: EntryKey,
    pub card: GameCard,
    /// The caller's shelf, if it holds the entry.
    pub(super) holder: Option<ShelfKey>,
    pub(super) voices: Voices,
}

impl Archive {
    /// The entry that a link names, if the caller may read it.
    pub async fn find(&self, id: &str, caller: Caller) -> Result<Found, Refusal> {
        let id = parse_id(id).ok_or_else(unknown_game)?;
        self.settle().await;
        let shelf = self.shelf_of(caller.device).await?;
        let key = self.0.database.key_of(id).await?.ok_or_else(unknown_game)?;
        let row = self.0.database.rows(&[key], shelf).await?.pop().ok_or_else(unknown_game)?;
        let seat = match row.room().zip(caller.token) {
            Some((room, token)) => self.0.rooms.seat_of_token(&room, token).await?,
            None => None,
        };
        if !(row.opens_by_link() || row.voices().is_some() || seat.is_some()) {
            return Err(unknown_game());
        }
        let by_token = seat.flatten().and_then(|seat| row.side_of(seat)).map(Voices::of);
        let voices = row.voices().unwrap_or_default() | by_token.unwrap_or_default();
        let holder = row.voices().and(shelf);
        Ok(Found { key, card: off_thread(move || row.card()).await??, holder, voices })
    }

    /// Whether an entry is among a device's games. None if the entry has gone.
    pub async fn holds(
        &self,
        key: EntryKey,
        device: SecretHash,
    ) -> Result<Option<bool>, StoreError> {
        let rows = self.0.database.rows(&[key], self.0.database.shelf_of(device).await?).await?;
        Ok(rows.first().map(|row| row.voices().is_some()))
    }

    pub(super) async fn shelf_of(
        &self,
        device: Option<SecretHash>,
    ) -> Result<Option<ShelfKey>, StoreError> {
        match device {
            Some(device) => self.0.database.shelf_of(device).await,
            None => Ok(None),
        }
    }
}
