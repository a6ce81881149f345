//! Merging segments, so that a search has few to read and each entry is rewritten only a few times.

use sqlx::{Connection, SqliteConnection};

use super::IndexError;
use super::segment::{Merge, Run, SegmentWriter};
use crate::positions::posting::Slot;

/// So many segments of a like size become one.
const FAN_IN: usize = 16;
/// Segments with fewer entries than this are all of a like size.
const SMALLEST_TIER: i64 = 2048;
/// A page of games reads past those that have been taken back. Beyond this many entries, about
/// 10,000 games, everything is merged and they cancel.
const MOST_RETRACTIONS: i64 = 300_000;
/// What one transaction writes or frees, which bounds the write-ahead log.
const STEP_ENTRIES: usize = 250_000;
const STEP_BLOCKS: u32 = 4000;
const BLOCKS_AT_ONCE: u32 = 32;

/// Merges until no merge is due. To stop at any point loses only the merge under way.
pub async fn compact(db: &mut SqliteConnection) -> Result<(), IndexError> {
    loop {
        sweep(db).await?;
        let live = sqlx::query_as("SELECT id, entries, retractions FROM segments ORDER BY entries");
        match due(&live.fetch_all(&mut *db).await?) {
            Some(segments) => merge(db, &segments).await?,
            None => return Ok(()),
        }
    }
}

/// Takes each segment's id, entries and retractions, from the smallest up.
fn due(segments: &[(i64, i64, i64)]) -> Option<Vec<i64>> {
    let tier = |entries: i64| (entries / SMALLEST_TIER).checked_ilog(FAN_IN as i64);
    let retractions: i64 = segments.iter().map(|segment| segment.2).sum();
    let chosen = if retractions > MOST_RETRACTIONS && segments.len() > 1 {
        segments
    } else {
        segments.chunk_by(|a, b| tier(a.1) == tier(b.1)).find(|alike| alike.len() >= FAN_IN)?
    };
    Some(chosen.iter().map(|segment| segment.0).collect())
}

async fn merge(db: &mut SqliteConnection, segments: &[i64]) -> Result<(), IndexError> {
    let runs = segments.iter().map(|&segment| Run::stored(segment, Slot::ALL));
    let mut entries = Merge::new(runs.collect(), BLOCKS_AT_ONCE);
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
