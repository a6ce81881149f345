//! Pages of entries, newest first.

use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::Refusal;
use ts_rs::TS;

use super::entry::ShelfKey;
use super::tokens::{Range, expression};
use super::{Archive, Caller, EntryKey, Filter, GameCard, Paging, cards};
use crate::secret::{RoomId, SecretHash};

/// Which entries a list is drawn from.
#[derive(Clone)]
pub enum Scope {
    Public,
    Mine(SecretHash),
    /// The caller has been let into the room. Its private games still need a token.
    Room(RoomId, Caller),
    /// For the host alone.
    Everything,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct GamePage {
    games: Vec<GameCard>,
    /// The `cursor` of the next page, if there is one.
    next: Option<String>,
}

impl Archive {
    /// `device` gets its own holdings on the cards, whatever the scope.
    pub async fn list(
        &self,
        scope: &Scope,
        device: Option<SecretHash>,
        filter: &Filter,
        paging: &Paging,
    ) -> Result<GamePage, Refusal> {
        let range = self.range_of(scope).await?;
        let (keys, next) = self.search(range.as_ref(), filter, paging).await?;
        let mut rows = self.0.database.rows(&keys, self.shelf_of(device).await?).await?;
        // An entry may have been withdrawn since the index was read.
        rows.retain(|row| range.as_ref().is_some_and(|range| row.is_within(range)));
        Ok(GamePage { games: cards(rows).await?, next })
    }

    /// None for a device that has never held anything.
    pub(super) async fn range_of(&self, scope: &Scope) -> Result<Option<Range>, Refusal> {
        self.settle().await;
        Ok(match scope {
            Scope::Public => Some(Range::Public),
            Scope::Everything => Some(Range::Everything),
            Scope::Mine(device) => self.0.database.shelf_of(*device).await?.map(Range::Shelf),
            Scope::Room(room, caller) => {
                let private_too = match caller.token {
                    Some(token) => self.0.rooms.seat_of_token(room, token).await?.is_some(),
                    None => false,
                };
                Some(Range::Room { room: room.clone(), private_too })
            }
        })
    }

    /// A page as the index gives it, and the cursor of the next.
    async fn search(
        &self,
        range: Option<&Range>,
        filter: &Filter,
        paging: &Paging,
    ) -> Result<(Vec<EntryKey>, Option<String>), Refusal> {
        let (newest, oldest) = filter.places()?.into_inner();
        let places = newest.max(paging.start()?)..=oldest;
        let limit = paging.size();
        let mut places = match range.and_then(|range| expression(filter, range)) {
            Some(expression) => self.0.database.search(&expression, places, limit + 1).await?,
            None => Vec::new(),
        };
        let next = places.get(limit as usize).copied().map(Paging::cursor_at);
        places.truncate(limit as usize);
        Ok((places.into_iter().map(|place| place.key()).collect(), next))
    }
}

impl Range {
    pub(super) fn shelf(&self) -> Option<ShelfKey> {
        if let Range::Shelf(shelf) = self { Some(*shelf) } else { None }
    }
}
