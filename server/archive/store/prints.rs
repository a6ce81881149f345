//! The prints of the host's newest games, on their way to the `prints` table.
//!
//! A print is a hash, so in a large archive each one written at once would cost a page of its own.
//! They wait in a table in memory instead, and one slice of the range is written at a time, when
//! it has gathered several for each page. A start finds those that were waiting in `holdings`.

use sqlx::{SqliteConnection, query, query_scalar, raw_sql};

use super::Write;
use crate::archive::EntryKey;
use crate::store::StoreError;

/// The entries between the writing of one slice and the next. Some 32 times as many are waiting.
const SLICE_EVERY: i64 = 1024;
/// The bits of a print below those that give its slice.
pub(super) const SLICE_SHIFT: u32 = 58;

/// Temporary, so they are the writer's alone and follow its commits and rollbacks.
const WAITING_ROOM: &str = "
    CREATE TEMP TABLE new_prints (
        moves INTEGER, details INTEGER, entry INTEGER, PRIMARY KEY (moves, details, entry)
    ) STRICT, WITHOUT ROWID;

    CREATE TEMP TRIGGER new_prints_insert AFTER INSERT ON holdings WHEN new.shelf = 0 BEGIN
        INSERT INTO new_prints VALUES (new.moves_print, new.details_print, new.entry);
    END;

    CREATE TEMP TRIGGER new_prints_update AFTER UPDATE OF moves_print, details_print ON holdings
    WHEN old.shelf = 0 BEGIN
        DELETE FROM new_prints
        WHERE (moves, details, entry) = (old.moves_print, old.details_print, old.entry);
    END;

    CREATE TEMP TRIGGER new_prints_delete AFTER DELETE ON holdings WHEN old.shelf = 0 BEGIN
        DELETE FROM new_prints
        WHERE (moves, details, entry) = (old.moves_print, old.details_print, old.entry);
    END";

/// Gives the writer's connection `new_prints`. A game that was replaced while it waited may then be
/// in both tables.
pub(super) async fn resume(writer: &mut SqliteConnection) -> Result<(), StoreError> {
    raw_sql(WAITING_ROOM).execute(&mut *writer).await?;
    let waiting = query(
        "INSERT INTO new_prints SELECT moves_print, details_print, entry
         FROM holdings CROSS JOIN print_slices ON slice = moves_print >> ?
         WHERE shelf = 0 AND entry > (SELECT min(through) FROM print_slices) AND entry + 0 > through",
    );
    waiting.bind(SLICE_SHIFT).execute(writer).await?;
    Ok(())
}

/// The first and the last print of the slice with these lowest six bits.
pub(super) fn slice_range(slice: i64) -> (i64, i64) {
    let first = slice << SLICE_SHIFT;
    (first, first | ((1 << SLICE_SHIFT) - 1))
}

impl Write {
    /// Writes the slice that has waited longest, if it is time. `last` is the newest entry.
    pub(super) async fn settle_prints(&mut self, last: EntryKey) -> Result<(), StoreError> {
        let due = query_scalar(
            "UPDATE print_slices SET through = ?1
             WHERE slice = (SELECT slice FROM print_slices ORDER BY through, slice LIMIT 1)
                 AND ?1 - (SELECT max(through) FROM print_slices) >= ?2
             RETURNING slice",
        );
        let due: Option<i64> = due.bind(last).bind(SLICE_EVERY).fetch_optional(self.sql()).await?;
        let Some((first, last)) = due.map(slice_range) else { return Ok(()) };
        for statement in [
            "INSERT OR IGNORE INTO prints
             SELECT 0, moves, details, entry FROM new_prints WHERE moves BETWEEN ? AND ?",
            "DELETE FROM new_prints WHERE moves BETWEEN ? AND ?",
        ] {
            query(statement).bind(first).bind(last).execute(self.sql()).await?;
        }
        Ok(())
    }
}
