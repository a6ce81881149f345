//! All that a search finds, newest first.
//!
//! Each part of the index is read through once. To ask them all again for every page would read a
//! part with no match to its end each time.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::Database;
use super::parts::Part;
use crate::archive::Place;
use crate::limits::MAX_PAGE_GAMES;
use crate::store::StoreError;

pub struct Matches {
    expression: String,
    oldest: Place,
    readings: Vec<Reading>,
}

struct Reading {
    part: Part,
    ahead: VecDeque<Place>,
    /// Where to read on from, unless the part has no more.
    rest: Option<Place>,
}

impl Matches {
    pub async fn new(
        database: &Database,
        expression: String,
        places: RangeInclusive<Place>,
    ) -> Result<Matches, StoreError> {
        let (newest, oldest) = places.into_inner();
        let begin = |part| Reading { part, ahead: VecDeque::new(), rest: Some(newest) };
        let readings = Part::all(&database.readers).await?.into_iter().map(begin).collect();
        Ok(Matches { expression, oldest, readings })
    }

    /// Empty at the end.
    pub async fn next_page(&mut self, database: &Database) -> Result<Vec<Place>, StoreError> {
        let mut page = Vec::new();
        while page.len() < MAX_PAGE_GAMES as usize {
            for Reading { part, ahead, rest } in &mut self.readings {
                if let Some(from) = rest.filter(|_| ahead.is_empty()) {
                    let (parts, places) = ([*part], from..=self.oldest);
                    let found =
                        database.search_in(&parts, &self.expression, places, MAX_PAGE_GAMES + 1);
                    *ahead = found.await?.into();
                    *rest = ahead.remove(MAX_PAGE_GAMES as usize);
                }
            }
            let unfinished = self.readings.iter_mut().filter(|reading| !reading.ahead.is_empty());
            let Some(newest) = unfinished.min_by_key(|reading| reading.ahead[0]) else { break };
            page.extend(newest.ahead.pop_front());
        }
        Ok(page)
    }
}
