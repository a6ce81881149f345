//! Merging segments, so that a search has few to read and each entry is rewritten only a few times.

use sqlx::{Connection, SqliteConnection};

use super::segment::{Merge, Run, SegmentWriter};
use super::{IndexError, STEP_ENTRIES};
use crate::positions::posting::Slot;

/// So many segments of a like size become one.
const FAN_IN: usize = 16;
/// Segments with fewer entries than this are all of a like size.
const SMALLEST_TIER: i64 = 2048;
/// The tier that the batches of an import fall in, from some 19,000 games each. More of these stand
/// side by side, so the entries of about two million games are each written once.
const BULK_TIER: u32 = 2;
const BULK_FAN_IN: usize = 64;
/// A page of games reads past those that have been taken back. Beyond this many entries, about
/// 10,000 games, everything is merged and they cancel.
const MOST_RETRACTIONS: i64 = 300_000;
/// While more changes wait, they must also be one entry in so many. Or a large removal would have
/// everything merged after each of its batches.
const RETRACTED_SHARE: i64 = 4;
/// What one transaction frees, which bounds the write-ahead log.
const STEP_BLOCKS: u32 = 4000;
const BLOCKS_AT_ONCE: u32 = 16;

/// Merges until no merge is due. To stop at any point loses only the merge under way.
pub async fn compact(db: &mut SqliteConnection, is_behind: bool) -> Result<(), IndexError> {
    loop {
        sweep(db).await?;
        let live = sqlx::query_as("SELECT id, entries, retractions FROM segments ORDER BY entries");
        match due(&live.fetch_all(&mut *db).await?, is_behind) {
            Some(segments) => merge(db, &segments).await?,
            None => return Ok(()),
        }
    }
}

/// Takes each segment's id, entries and retractions, from the smallest up.
fn due(segments: &[(i64, i64, i64)], is_behind: bool) -> Option<Vec<i64>> {
    let tier = |entries: i64| (entries / SMALLEST_TIER).checked_ilog(FAN_IN as i64);
    let fan_in = |entries| if tier(entries) == Some(BULK_TIER) { BULK_FAN_IN } else { FAN_IN };
    let retractions: i64 = segments.iter().map(|segment| segment.2).sum();
    let entries: i64 = segments.iter().map(|segment| segment.1).sum();
    let can_wait = is_behind && retractions < entries / RETRACTED_SHARE;
    let chosen = if retractions > MOST_RETRACTIONS && !can_wait && segments.len() > 1 {
        segments
    } else {
        let mut tiers = segments.chunk_by(|a, b| tier(a.1) == tier(b.1));
        tiers.find(|alike| alike.len() >= fan_in(alike[0].1))?
    };
    Some(chosen.iter().map(|segment| segment.0).collect())
}

async fn merge(db: &mut SqliteConnection, segments: &[i64]) -> Result<(), IndexError> {
    let mut entries = Merge::new(Run::open(db, segments, Slot::ALL).await?, BLOCKS_AT_ONCE);
    let mut merged = SegmentWriter::begin(db).await?;
    loop {
        let mut step = db.begin().await?;
        for _ in 0..STEP_ENTRIES {
            let Some(entry) = entries.next(&mut step).await? else {
                merged.publish(&mut step).await?;
                for segment in segments {
                    let retire = sqlx::query("UPDATE segments SET live = 0 WHERE id = ?");
                    retire.bind(segment).execute(&mut *step).await?;
                }
                return Ok(step.commit().await?);
            };
            merged.push(&mut step, entry).await?;
        }
        step.commit().await?;
    }
}

/// Frees the segments that have been merged, and any that a stop left half written.
async fn sweep(db: &mut SqliteConnection) -> Result<(), IndexError> {
    const BLOCKS: &str = "DELETE FROM blocks WHERE rowid IN (SELECT rowid FROM blocks
        WHERE segment IN (SELECT id FROM segments WHERE NOT live) LIMIT ?)";
    const REST: &str =
        "DELETE FROM totals WHERE segment IN (SELECT id FROM segments WHERE NOT live);
        DELETE FROM segments WHERE NOT live";
    while sqlx::query(BLOCKS).bind(STEP_BLOCKS).execute(&mut *db).await?.rows_affected() > 0 {}
    sqlx::query(REST).execute(db).await?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The entries that merges write while batches of one size arrive, and the most segments meanwhile.
    fn merging(batches: usize, entries: i64) -> (i64, usize) {
        let (mut segments, mut written, mut most) = (Vec::new(), 0, 0);
        for id in 0..batches as i64 {
            segments.insert(0, (id, entries, 0));
            most = most.max(segments.len());
            while let Some(chosen) = due(&segments, true) {
                let merged = segments.extract_if(.., |segment| chosen.contains(&segment.0));
                let sum = merged.map(|segment| segment.1).sum();
                segments.push((id, sum, 0));
                segments.sort_by_key(|segment| segment.1);
                written += sum;
            }
        }
        (written, most)
    }

    #[test]
    fn an_import_is_not_written_again_before_its_64th_batch() {
        assert_eq!(merging(63, 1_000_000), (0, 63));
        assert_eq!(merging(65, 1_000_000), (64_000_000, 64));
    }

    #[test]
    fn games_that_leave_are_merged_away_at_the_end_or_when_they_are_many() {
        let after = |retractions| [(2, retractions, retractions), (1, 30_000_000, 0)];
        let merges = |retractions| {
            [true, false].map(|is_behind| due(&after(retractions), is_behind).is_some())
        };
        assert_eq!(merges(300_000), [false, false]);
        assert_eq!(merges(9_000_000), [false, true]);
        assert_eq!(merges(11_000_000), [true, true]);
    }

    #[test]
    fn games_that_come_one_by_one_leave_few_segments() {
        let (written, most) = merging(100_000, 30);
        assert!(written < 6 * 3_000_000 && most < 4 * FAN_IN, "{written} entries, {most} segments");
    }
}
