//! Finding one position in every segment.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use super::IndexError;
use super::codec::unseal;
use super::segment::{Merge, Run, Totals};
use crate::archive::Place;
use crate::positions::posting::{Entry, Heading, Posting, Rules, Slot};

/// The games of one position that are asked for.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub heading: Heading,
    pub rules: Option<Rules>,
    /// The newest game that the page may hold. The totals take no notice of it.
    pub from: Place,
    pub limit: usize,
}

#[derive(Default)]
pub struct Found {
    pub totals: Totals,
    /// In no order. The newest `limit` of them are the page.
    pub page: Vec<Posting>,
}

impl Lookup {
    /// The caller holds a transaction, so that no segment goes while this reads it.
    pub(super) async fn run(self, db: &mut SqliteConnection) -> Result<Found, IndexError> {
        let segments: Vec<(i64, Option<Vec<u8>>)> = sqlx::query_as(
            "SELECT id, totals FROM segments
             LEFT JOIN totals ON segment = id AND collection = ? AND key = ? WHERE live",
        )
        .bind(self.heading.collection)
        .bind(self.heading.key.0.cast_signed())
        .fetch_all(&mut *db)
        .await?;
        let mut found = Found::default();
        let (mut common, mut without_totals) = (Vec::new(), Vec::new());
        for (segment, totals) in segments {
            let Some(totals) = totals else {
                without_totals.push(segment);
                continue;
            };
            for (category @ (rules, ..), games) in unseal::<Totals>(&totals)? {
                *found.totals.entry(category).or_default() += games;
                common.push((rules, segment));
            }
        }
        common.dedup();
        let runs = Run::open(db, &without_totals, Slot::under(self.heading)).await?;
        let (mut entries, mut rare) = (Merge::new(runs, 1), Vec::new());
        while let Some(entry) = entries.next(db).await? {
            *found.totals.entry(entry.posting.category()).or_default() += i64::from(entry.weight);
            rare.push(entry);
        }
        found.totals.retain(|&(rules, ..), games| *games > 0 && self.allows(rules));

        for rules in found.totals.keys().map(|category| category.0).collect::<BTreeSet<_>>() {
            let range = Slot::of_games(self.heading, rules, self.from);
            let held = rare.iter().filter(|entry| range.contains(&entry.posting.slot));
            let held = Run::held(held.copied().collect());
            let stored = common.iter().filter(|common| common.0 == rules).map(|common| common.1);
            let mut runs = Run::open(db, &Vec::from_iter(stored), range).await?;
            runs.push(held);
            let mut games = Merge::new(runs, 1);
            for _ in 0..self.limit {
                let Some(Entry { posting, .. }) = games.next(db).await? else { break };
                found.page.push(posting);
            }
        }
        Ok(found)
    }

    /// Counts a game that the index does not hold.
    pub fn add(self, found: &mut Found, posting: Posting) {
        if self.allows(posting.slot.rules) {
            *found.totals.entry(posting.category()).or_default() += 1;
            found.page.extend(Some(posting).filter(|posting| posting.slot.place >= self.from));
        }
    }

    fn allows(self, rules: Rules) -> bool {
        self.rules.is_none_or(|only| only == rules)
    }
}
