//! Writing a segment's entries in order, and reading several segments as one.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use sqlx::SqliteConnection;

use super::IndexError;
use super::codec::{seal, seal_block, unseal_block};
use crate::positions::posting::{Category, Entry, Heading, Slot};

/// About 3 KB, which is what a search reads of a segment to find one position.
const BLOCK_ENTRIES: usize = 128;
/// A position with more entries than this in a segment has its totals stored there.
const COMMON_ENTRIES: usize = 128;

/// How many games there are of each category.
pub type Totals = BTreeMap<Category, i64>;

/// Fills a new segment, which no search sees until it is published.
pub struct SegmentWriter {
    id: i64,
    block: Vec<Entry>,
    /// The position being written, with its entries and totals so far.
    position: Option<(Heading, usize)>,
    totals: Totals,
    entries: i64,
    retractions: i64,
}

/// The entries in a range of one segment.
pub struct Run {
    segment: i64,
    entries: VecDeque<Entry>,
    range: RangeInclusive<Slot>,
    /// Where the next block is looked for, unless the range has been read.
    resume: Option<Vec<u8>>,
}

/// The entries of some runs in order, with equal postings summed and cancelled ones left out.
pub struct Merge {
    runs: Vec<Run>,
    blocks_at_once: u32,
}

impl SegmentWriter {
    pub async fn begin(db: &mut SqliteConnection) -> Result<SegmentWriter, IndexError> {
        let insert = sqlx::query("INSERT INTO segments DEFAULT VALUES");
        let id = insert.execute(db).await?.last_insert_rowid();
        let (block, totals) = Default::default();
        Ok(SegmentWriter { id, block, position: None, totals, entries: 0, retractions: 0 })
    }

    pub async fn push(
        &mut self,
        db: &mut SqliteConnection,
        entry: Entry,
    ) -> Result<(), IndexError> {
        let slot = entry.posting.slot;
        // A block is found by its last slot, so entries with the same one stay together.
        if self.block.len() >= BLOCK_ENTRIES && self.last_slot() != Some(slot) {
            self.end_block(db).await?;
        }
        if self.position.is_some_and(|(heading, _)| heading != slot.heading) {
            self.end_position(db).await?;
        }
        self.position.get_or_insert((slot.heading, 0)).1 += 1;
        *self.totals.entry(entry.posting.category()).or_default() += i64::from(entry.weight);
        self.block.push(entry);
        self.entries += 1;
        self.retractions += i64::from(entry.weight < 0);
        Ok(())
    }

    /// Writes what is left, and makes the segment live unless it is empty.
    pub async fn publish(mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        self.end_block(db).await?;
        self.end_position(db).await?;
        sqlx::query(
            "UPDATE segments SET live = ?1 > 0, entries = ?1, retractions = ?2 WHERE id = ?3",
        )
        .bind(self.entries)
        .bind(self.retractions)
        .bind(self.id)
        .execute(db)
        .await?;
        Ok(())
    }

    fn last_slot(&self) -> Option<Slot> {
        self.block.last().map(|entry| entry.posting.slot)
    }

    async fn end_block(&mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        let Some(last) = self.last_slot() else { return Ok(()) };
        sqlx::query("INSERT INTO blocks (segment, last, entries) VALUES (?, ?, ?)")
            .bind(self.id)
            .bind(last.to_bytes())
            .bind(seal_block(&self.block))
            .execute(db)
            .await?;
        self.block.clear();
        Ok(())
    }

    async fn end_position(&mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        if let Some((Heading { collection, key }, entries)) = self.position.take()
            && entries > COMMON_ENTRIES
        {
            sqlx::query(
                "INSERT INTO totals (segment, collection, key, totals) VALUES (?, ?, ?, ?)",
            )
            .bind(self.id)
            .bind(collection)
            .bind(key.0.cast_signed())
            .bind(seal(&self.totals))
            .execute(db)
            .await?;
        }
        self.totals.clear();
        Ok(())
    }
}

impl Run {
    pub fn stored(segment: i64, range: RangeInclusive<Slot>) -> Run {
        Run { segment, entries: VecDeque::new(), resume: Some(range.start().to_bytes()), range }
    }

    /// Sorted entries that are in memory already.
    pub fn held(entries: Vec<Entry>) -> Run {
        Run { segment: 0, entries: entries.into(), range: Slot::ALL, resume: None }
    }

    async fn refill(&mut self, db: &mut SqliteConnection, blocks: u32) -> Result<(), IndexError> {
        while self.entries.is_empty()
            && let Some(from) = self.resume.take()
        {
            let rows: Vec<(Vec<u8>, Vec<u8>)> = sqlx::query_as(
                "SELECT last, entries FROM blocks WHERE segment = ? AND last >= ?
                 ORDER BY last LIMIT ?",
            )
            .bind(self.segment)
            .bind(from)
            .bind(blocks)
            .fetch_all(&mut *db)
            .await?;
            for (mut last, block) in rows {
                let wanted = |entry: &Entry| self.range.contains(&entry.posting.slot);
                self.entries.extend(unseal_block(&block)?.filter(wanted));
                // The least bytes that are greater than this block's.
                last.push(0);
                self.resume = Some(last).filter(|from| *from <= self.range.end().to_bytes());
            }
        }
        Ok(())
    }
}

impl Merge {
    pub fn new(runs: Vec<Run>, blocks_at_once: u32) -> Merge {
        Merge { runs, blocks_at_once }
    }

    pub async fn next(&mut self, db: &mut SqliteConnection) -> Result<Option<Entry>, IndexError> {
        loop {
            for run in self.runs.iter_mut().filter(|run| run.entries.is_empty()) {
                run.refill(db, self.blocks_at_once).await?;
            }
            let heads = self.runs.iter().filter_map(|run| run.entries.front());
            let Some(&posting) = heads.map(|entry| &entry.posting).min() else { return Ok(None) };
            let mut weight = 0;
            for Run { entries, .. } in &mut self.runs {
                while let Some(entry) = entries.pop_front_if(|entry| entry.posting == posting) {
                    weight += entry.weight;
                }
            }
            if weight != 0 {
                return Ok(Some(Entry { posting, weight }));
            }
        }
    }
}
