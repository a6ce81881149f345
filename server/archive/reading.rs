//! Reading whole records: one that is asked for, or many for a search that the index cannot do.

use tengen_record::Record;
use tengen_room::Refusal;
use tokio::time::timeout;

use super::entry::ShelfKey;
use super::memory::{Download, Turn, batch_len, busy};
use super::{Archive, Collection, EntryKey, Found, GameCard, Place, unknown_game};
use crate::background::off_thread;
use crate::limits;
use crate::secret::SecretHash;
use crate::store::StoreError;

impl Archive {
    /// What `work` makes of an entry's record, which has the entry's id.
    pub async fn with_record<T: Send + 'static>(
        &self,
        found: &Found,
        work: impl FnOnce(Record) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        Ok(self.read(found.key, None, work).await?.0)
    }

    /// The same with the caller's own name and group for it.
    pub async fn with_copy<T: Send + 'static>(
        &self,
        found: &Found,
        work: impl FnOnce(Record) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        Ok(self.read(found.key, found.holder, work).await?.0)
    }

    /// Counts what was made of records for as long as a client takes over it.
    pub fn download(&self, bytes: impl Into<Vec<u8>>) -> Result<Download, Refusal> {
        self.0.memory.download(bytes.into())
    }

    /// The turn comes back, to be kept beside a result that is as large as the record.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        key: EntryKey,
        shelf: Option<ShelfKey>,
        work: impl FnOnce(Record) -> T + Send + 'static,
    ) -> Result<(T, Turn), Refusal> {
        let turn = timeout(limits::RECORD_WAIT, self.turn_to_read(&[key])).await;
        let turn = turn.map_err(|_| busy())??;
        let stored =
            self.0.database.records(&[key], shelf).await?.pop().ok_or_else(unknown_game)?;
        Ok(off_thread(move || stored.read().map(|record| (work(record), turn))).await??)
    }

    pub(super) async fn turn_to_read(&self, keys: &[EntryKey]) -> Result<Turn, StoreError> {
        let sizes = self.0.database.sizes(keys).await?;
        Ok(self.0.memory.turn(sizes.iter().map(|&(_, size)| size as usize).sum()).await)
    }

    /// None for a device that has never held anything.
    pub async fn collection_of(
        &self,
        device: SecretHash,
    ) -> Result<Option<Collection>, StoreError> {
        Ok(self.0.database.shelf_of(device).await?.map(|shelf| Collection(shelf.0)))
    }

    /// What `visit` makes of the games at these places, and whether `SCANNED_BYTES` held them all.
    /// Studies and damaged games are left out. The caller answers for who may know of them, and
    /// its `permit` is kept for as long as any are being read.
    pub async fn read_games<T: Send + 'static, P: Send + 'static>(
        &self,
        places: &[Place],
        mut permit: P,
        visit: impl Fn(Place, &Record) -> Option<T> + Copy + Send + 'static,
    ) -> Result<(Vec<T>, bool), StoreError> {
        let keys: Vec<_> = places.iter().map(|place| place.key()).collect();
        let mut waiting = self.0.database.game_sizes(&keys).await?;
        let (count, mut room) = (waiting.len(), limits::SCANNED_BYTES);
        waiting.retain(|game| room.checked_sub(game.1 as usize).map(|left| room = left).is_some());
        let (is_whole, mut made) = (waiting.len() == count, Vec::new());
        while !waiting.is_empty() {
            let batch = batch_len(waiting.iter().map(|game| game.1));
            let (keys, sizes): (Vec<_>, Vec<_>) = waiting.drain(..batch).unzip();
            let turn = self.0.memory.turn(sizes.iter().sum::<u32>() as usize).await;
            let games = self.0.database.games(&keys).await?;
            let read = move || {
                let _turn = turn;
                made.extend(games.iter().filter_map(|(at, body)| visit(*at, &body.read().ok()?)));
                (made, permit)
            };
            (made, permit) = off_thread(read).await?;
        }
        Ok((made, is_whole))
    }

    /// For each key, its card if the entry is public or, with `held`, if the device holds it.
    pub async fn cards(
        &self,
        keys: &[EntryKey],
        device: Option<SecretHash>,
        held: bool,
    ) -> Result<Vec<Option<GameCard>>, StoreError> {
        let mut rows = self.0.database.rows(keys, self.shelf_of(device).await?).await?;
        rows.retain(|row| if held { row.voices().is_some() } else { row.is_public() });
        let keys = keys.to_vec();
        let card = move |key| rows.iter().find(|row| row.key == key).map(|row| row.card());
        off_thread(move || keys.into_iter().map(card).map(Option::transpose).collect()).await?
    }
}
