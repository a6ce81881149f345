//! Answering a search, from the index or by reading games through.

use tengen_record::{Course, Fingerprint, Record};
use tengen_room::{Code, Refusal};
use tokio::time::timeout;

use super::index::{Found, IndexError, Lookup};
use super::posting::{Filing, Posting};
use super::report::{PositionGame, Tally};
use super::{PositionQuery, PositionReport, Positions};
use crate::archive::{Paging, Place};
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
        let (key, rules) = (position.key(), query.rules);
        let lookup = Lookup { key, rules, from: paging.start()?, limit: limit + 1 };
        let owner = device.filter(|_| query.mine);
        let Findings { found: Found { totals, mut page }, behind, partial } = match owner {
            Some(owner) => self.among_own(lookup, owner).await?,
            None => self.among_public(lookup, via).await?,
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
        let depth = owner.is_none().then_some(limits::INDEXED_MOVES);
        Ok(PositionReport { tally, moves, games, next, depth, behind, partial })
    }

    async fn among_own(&self, lookup: Lookup, owner: SecretHash) -> Result<Findings, Refusal> {
        let places = self.0.archive.places_held_by(owner, limits::SCANNED_OWN_GAMES + 1).await?;
        let most = limits::SCANNED_OWN_GAMES as usize;
        let visit = move |place, record: &Record| {
            Filing::new(place, record, Course::of(record)).posting_at(lookup.key)
        };
        self.scan(Findings::default(), lookup, &places, most, visit).await
    }

    /// Past the index's depth, only the games that reached `via` can be found.
    async fn among_public(
        &self,
        lookup: Lookup,
        via: Option<Fingerprint>,
    ) -> Result<Findings, Refusal> {
        let most = limits::SCANNED_PUBLIC_GAMES;
        let via =
            via.map(|via| Lookup { key: via.key(), from: Place(0), limit: most + 1, ..lookup });
        let lookups: Vec<_> = [lookup].into_iter().chain(via).collect();
        let (found, behind) = self.look_up(&lookups).await?;
        let mut found = found.into_iter();
        let findings = Findings { found: found.next().unwrap_or_default(), behind, partial: false };
        let Some(via) = found.next() else { return Ok(findings) };

        let mut places: Vec<_> = via.page.iter().map(|posting| posting.slot.place).collect();
        places.sort_unstable();
        let visit = move |place, record: &Record| {
            let posting = Filing::new(place, record, Course::of(record)).posting_at(lookup.key)?;
            let is_indexed = Course::opening(record, limits::INDEXED_MOVES).visit_to(lookup.key);
            is_indexed.is_none().then_some(posting)
        };
        self.scan(findings, lookup, &places, most, visit).await
    }

    /// Also tells whether the index is behind. While it cannot be read, it finds nothing.
    async fn look_up(&self, lookups: &[Lookup]) -> Result<(Vec<Found>, bool), StoreError> {
        self.0.archive.settle().await;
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

    /// Reads through the first `most` of some games, and adds the visits that they give.
    async fn scan(
        &self,
        mut findings: Findings,
        lookup: Lookup,
        places: &[Place],
        most: usize,
        visit: impl Fn(Place, &Record) -> Option<Posting> + Copy + Send + 'static,
    ) -> Result<Findings, Refusal> {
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
