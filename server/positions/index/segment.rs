//! Writing a segment's entries in order, and reading several segments as one.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::ops::RangeInclusive;

use sqlx::{QueryBuilder, SqliteConnection};

use super::IndexError;
use super::codec::{seal, seal_block, unseal_block};
use crate::positions::posting::{Category, Entry, Heading, Slot};

/// About 3 KB, which is what a search reads of a segment to find one position.
const BLOCK_ENTRIES: usize = 128;
/// Blocks in one statement, since each statement is a trip to another thread and back.
const BLOCKS_IN_A_WRITE: usize = 32;
/// A position with more entries than this in a segment has its totals stored there.
const COMMON_ENTRIES: usize = 128;

/// How many games there are of each category.
pub type Totals = BTreeMap<Category, i64>;

/// Fills a new segment, which no search sees until it is published.
#[derive(Default)]
pub struct SegmentWriter {
    id: i64,
    block: Vec<Entry>,
    /// Blocks that are yet to be written, each after its last slot.
    sealed: Vec<(Vec<u8>, Vec<u8>)>,
    /// The position being written. Its entries so far are in `uncounted` until it proves common.
    heading: Option<Heading>,
    uncounted: Vec<(Category, i32)>,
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
    /// The next entry of each run that is begun and not ended, with that run's number.
    heads: BinaryHeap<Reverse<(Entry, usize)>>,
    begun: usize,
    blocks_at_once: u32,
}

impl SegmentWriter {
    pub async fn begin(db: &mut SqliteConnection) -> Result<SegmentWriter, IndexError> {
        let insert = sqlx::query("INSERT INTO segments DEFAULT VALUES");
        let id = insert.execute(db).await?.last_insert_rowid();
        Ok(SegmentWriter { id, ..SegmentWriter::default() })
    }

    pub async fn push(
        &mut self,
        db: &mut SqliteConnection,
        entry: Entry,
    ) -> Result<(), IndexError> {
        let slot = entry.posting.slot;
        // A block is found by its last slot, so entries with the same one stay together.
        if self.block.len() >= BLOCK_ENTRIES && self.last_slot() != Some(slot) {
            self.end_block();
            if self.sealed.len() >= BLOCKS_IN_A_WRITE {
                self.write_blocks(db).await?;
            }
        }
        if self.heading != Some(slot.heading) {
            if !self.totals.is_empty() {
                self.write_totals(db).await?;
            }
            self.uncounted.clear();
            self.heading = Some(slot.heading);
        }
        self.uncounted.push((entry.posting.category(), entry.weight));
        if self.uncounted.len() > COMMON_ENTRIES {
            self.count();
        }
        self.block.push(entry);
        self.entries += 1;
        self.retractions += i64::from(entry.weight < 0);
        Ok(())
    }

    /// Writes what is left, and makes the segment live unless it is empty.
    pub async fn publish(mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        self.end_block();
        self.write_blocks(db).await?;
        if !self.totals.is_empty() {
            self.write_totals(db).await?;
        }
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

    fn end_block(&mut self) {
        let Some(last) = self.last_slot() else { return };
        self.sealed.push((last.to_bytes(), seal_block(&self.block)));
        self.block.clear();
    }

    async fn write_blocks(&mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        if self.sealed.is_empty() {
            return Ok(());
        }
        let mut insert = QueryBuilder::new("INSERT INTO blocks (segment, last, entries) ");
        insert.push_values(self.sealed.drain(..), |mut row, (last, entries)| {
            row.push_bind(self.id).push_bind(last).push_bind(entries);
        });
        insert.build().execute(db).await?;
        Ok(())
    }

    fn count(&mut self) {
        for (category, weight) in self.uncounted.drain(..) {
            *self.totals.entry(category).or_default() += i64::from(weight);
        }
    }

    async fn write_totals(&mut self, db: &mut SqliteConnection) -> Result<(), IndexError> {
        let Some(Heading { collection, key }) = self.heading else { return Ok(()) };
        self.count();
        sqlx::query("INSERT INTO totals (segment, collection, key, totals) VALUES (?, ?, ?, ?)")
            .bind(self.id)
            .bind(collection)
            .bind(key.0.cast_signed())
            .bind(seal(&std::mem::take(&mut self.totals)))
            .execute(db)
            .await?;
        Ok(())
    }
}

impl Run {
    /// A run for each segment that reaches the range, with their first blocks from one statement.
    pub async fn open(
        db: &mut SqliteConnection,
        segments: &[i64],
        range: RangeInclusive<Slot>,
    ) -> Result<Vec<Run>, IndexError> {
        let first_blocks: Vec<(i64, Vec<u8>, Vec<u8>)> = sqlx::query_as(
            "SELECT segment, last, entries FROM json_each(?) CROSS JOIN blocks ON blocks.rowid =
                 (SELECT rowid FROM blocks WHERE segment = value AND last >= ? ORDER BY last LIMIT 1)",
        )
        .bind(serde_json::Value::from(segments).to_string())
        .bind(range.start().to_bytes())
        .fetch_all(db)
        .await?;
        let begin = |(segment, last, block): (i64, Vec<u8>, Vec<u8>)| {
            let range = range.clone();
            let mut run = Run { segment, entries: VecDeque::new(), range, resume: None };
            run.take(last, &block).map(|()| run)
        };
        first_blocks.into_iter().map(begin).collect()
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
            for (last, block) in rows {
                self.take(last, &block)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, mut last: Vec<u8>, block: &[u8]) -> Result<(), IndexError> {
        let wanted = |entry: &Entry| self.range.contains(&entry.posting.slot);
        self.entries.extend(unseal_block(block)?.filter(wanted));
        // The least bytes that are greater than this block's.
        last.push(0);
        self.resume = Some(last).filter(|from| *from <= self.range.end().to_bytes());
        Ok(())
    }
}

impl Merge {
    pub fn new(runs: Vec<Run>, blocks_at_once: u32) -> Merge {
        Merge { runs, heads: BinaryHeap::new(), begun: 0, blocks_at_once }
    }

    pub async fn next(&mut self, db: &mut SqliteConnection) -> Result<Option<Entry>, IndexError> {
        while let Some(run) = self.runs.get_mut(self.begun) {
            run.refill(db, self.blocks_at_once).await?;
            self.heads.extend(run.entries.pop_front().map(|entry| Reverse((entry, self.begun))));
            self.begun += 1;
        }
        while let Some(&Reverse((Entry { posting, .. }, _))) = self.heads.peek() {
            let mut weight = 0;
            while let Some(mut head) = self.heads.peek_mut()
                && let Reverse((entry, run)) = &mut *head
                && entry.posting == posting
            {
                weight += entry.weight;
                let run = &mut self.runs[*run];
                if run.entries.is_empty() {
                    run.refill(db, self.blocks_at_once).await?;
                }
                match run.entries.pop_front() {
                    Some(following) => *entry = following,
                    None => _ = PeekMut::pop(head),
                }
            }
            if weight != 0 {
                return Ok(Some(Entry { posting, weight }));
            }
        }
        Ok(None)
    }
}
