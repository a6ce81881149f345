//! Reading many entries for a search that the archive's own index cannot do.

use tengen_record::Record;
use tengen_room::Refusal;

use super::tokens::expression;
use super::{Archive, EntryKey, Filter, GameCard, Place, Scope, off_thread};
use crate::secret::SecretHash;
use crate::store::StoreError;

impl Archive {
    /// The newest entries that a device holds and has not hidden.
    pub async fn places_held_by(
        &self,
        device: SecretHash,
        limit: u32,
    ) -> Result<Vec<Place>, Refusal> {
        let range = self.range_of(&Scope::Mine(device)).await?;
        let Some(held) = range.and_then(|range| expression(&Filter::default(), &range)) else {
            return Ok(Vec::new());
        };
        Ok(self.0.database.search(&held, Place::between(None, None), limit).await?)
    }

    /// What `visit` makes of the games at these places, and how many bytes they are stored in.
    /// Studies and damaged games are left out. The caller answers for who may know of them.
    pub async fn read_games<T: Send + 'static>(
        &self,
        places: &[Place],
        visit: impl Fn(Place, &Record) -> Option<T> + Send + 'static,
    ) -> Result<(Vec<T>, usize), StoreError> {
        let keys: Vec<_> = places.iter().map(|place| place.key()).collect();
        let games = self.0.database.games(&keys).await?;
        off_thread(move || {
            let made = games.iter().filter_map(|(place, body)| visit(*place, &body.read().ok()?));
            (made.collect(), games.iter().map(|(_, body)| body.bytes()).sum())
        })
        .await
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
