//! Answering a search, from the index or by reading games through.

use tengen_record::{Fingerprint, Record};
use tengen_room::{Code, Refusal};
use tokio::time::timeout;

use super::index::{Found, IndexError, Lookup};
use super::posting::{Filing, Heading, Posting};
use super::report::{PositionGame, Tally};
use super::{PositionQuery, PositionReport, Positions};
use crate::archive::{Collection, Paging, Place};
use crate::limits;
use crate::secret::SecretHash;
use crate::store::StoreError;

#[derive(Default)]
struct Findings {
    found: Found,
    behind: bool,
    partial: bool,
}

impl Positions {
    /// `device` gets its own holdings on the cards, and is whose games `mine` means.
    pub async fn search(
        &self,
        query: PositionQuery,
        device: Option<SecretHash>,
    ) -> Result<PositionReport, Refusal> {
        let (position, via) = query.positions()?;
        let paging = Paging { limit: query.limit, cursor: query.cursor };
        let limit = paging.size() as usize;
        let from = paging.start()?;
        self.0.archive.settle().await;
        let owner = device.filter(|_| query.mine);
        let collection = match owner {
            Some(owner) => self.0.archive.collection_of(owner).await?,
            None => Some(Collection::PUBLIC),
        };
        let Findings { found: Found { totals, mut page }, behind, partial } = match collection {
            Some(collection) => {
                let heading = Heading { collection, key: position.key() };
                self.find(Lookup { heading, rules: query.rules, from, limit: limit + 1 }, via)
                    .await?
            }
            None => Findings::default(),
        };

        page.sort_unstable_by_key(|posting| posting.slot.place);
        let next = page.get(limit).map(|posting| Paging::cursor_at(posting.slot.place));
        page.truncate(limit);
        let keys: Vec<_> = page.iter().map(|posting| posting.slot.place.key()).collect();
        let cards = self.0.archive.cards(&keys, device, owner.is_some()).await?;
        let game = |(card, posting): (Option<_>, Posting)| {
            Some(PositionGame { card: card?, reached: posting.moves })
        };
        let games = cards.into_iter().zip(page).filter_map(game).collect();
        let (tally, moves) = Tally::with_moves(&totals, &position);
        let depth = if owner.is_some() { limits::INDEXED_OWN_MOVES } else { limits::INDEXED_MOVES };
        Ok(PositionReport { tally, moves, games, next, depth, behind, partial })
    }

    /// Past the index's depth, only the games that reached `via` can be found.
    async fn find(&self, lookup: Lookup, via: Option<Fingerprint>) -> Result<Findings, Refusal> {
        let via = via.map(|via| Lookup {
            heading: Heading { key: via.key(), ..lookup.heading },
            from: Place(0),
            limit: limits::SCANNED_GAMES + 1,
            ..lookup
        });
        let lookups: Vec<_> = [lookup].into_iter().chain(via).collect();
        let (found, behind) = self.look_up(&lookups).await?;
        let mut found = found.into_iter();
        let findings = Findings { found: found.next().unwrap_or_default(), behind, partial: false };
        let Some(via) = found.next() else { return Ok(findings) };

        let mut places: Vec<_> = via.page.iter().map(|posting| posting.slot.place).collect();
        places.sort_unstable();
        self.scan(findings, lookup, &places).await
    }

    /// Also tells whether the index is behind. While it cannot be read, it finds nothing.
    async fn look_up(&self, lookups: &[Lookup]) -> Result<(Vec<Found>, bool), StoreError> {
        let end = self.0.archive.feed_end().await?;
        let Some(open) = self.0.open.borrow().clone() else { return Ok((Vec::new(), true)) };
        match open.reader.look_up(lookups).await {
            Ok((found, mark)) => Ok((found, mark.seq < end)),
            Err(IndexError::Store(error))
                if self.0.path.exists() && !open.damaged.is_cancelled() =>
            {
                Err(error)
            }
            Err(error) => {
                tracing::warn!(%error, "the position index could not be read");
                open.damaged.cancel();
                Ok((Vec::new(), true))
            }
        }
    }

    /// Reads through the first of some games, and adds their visits that the index does not hold.
    async fn scan(
        &self,
        mut findings: Findings,
        lookup: Lookup,
        places: &[Place],
    ) -> Result<Findings, Refusal> {
        let (Heading { collection, key }, most) = (lookup.heading, limits::SCANNED_GAMES);
        let visit = move |place, record: &Record| {
            let posting = Filing::whole(collection, place, record).posting_at(key)?;
            Filing::indexed(collection, place, record).posting_at(key).is_none().then_some(posting)
        };
        let busy = |_| Refusal::new(Code::Unavailable, "The server is busy searching. Try again.");
        let turn = timeout(limits::SCANNER_WAIT, self.0.scanners.clone().acquire_owned());
        let turn = turn.await.map_err(busy)?;
        let first = &places[..places.len().min(most)];
        let (postings, is_whole) = self.0.archive.read_games(first, turn, visit).await?;
        postings.into_iter().for_each(|posting| lookup.add(&mut findings.found, posting));
        findings.partial = places.len() > most || !is_whole;
        Ok(findings)
    }
}
