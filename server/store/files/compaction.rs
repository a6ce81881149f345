//! Taking what was deleted out of a database's files. The caller keeps its writer waiting.
//!
//! `secure_delete` overwrites a deleted row, but not the stale copies of it that SQLite leaves in
//! the unused part of a page when it moves rows about. Only a rewrite is sure to.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Context;

use super::{DatabaseFile, connect, plainly};
use crate::store::Scratch;

/// How long readers are waited for. It is below what stops the clocks.
const READER_WAIT: Duration = Duration::from_millis(50);

/// Writes a database anew from its rows, all or nothing, unless it has more than `most_bytes`. It
/// needs twice its size in free space.
pub fn rewrite(folder: &Path, file: DatabaseFile, most_bytes: u64) -> anyhow::Result<bool> {
    let connection = connect(&file.path(folder), "mode=rw")?;
    let bytes = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = connection.query_row(bytes, [], |row| row.get(0)).map_err(plainly)?;
    if bytes.cast_unsigned() > most_bytes {
        return Ok(false);
    }
    // SQLite has one place for temporary files for the whole process.
    static PLACE: Mutex<()> = Mutex::new(());
    let _alone = PLACE.lock();
    let scratch = Scratch::new(folder)?;
    let place = scratch.path().to_str().context("the data folder's path is not UTF-8")?;
    let rewritten = (connection.pragma_update(None, "temp_store", "file"))
        .and_then(|()| connection.pragma_update(None, "temp_store_directory", place))
        .and_then(|()| connection.execute_batch("VACUUM"));
    connection.pragma_update(None, "temp_store_directory", "").map_err(plainly)?;
    rewritten.map(|()| true).map_err(plainly)
}

/// Folds the write-ahead log into the database and empties it, unless a reader still needs it.
pub fn empty_log(folder: &Path, file: DatabaseFile) -> anyhow::Result<bool> {
    let connection = connect(&file.path(folder), "mode=rw")?;
    connection.busy_timeout(READER_WAIT).map_err(plainly)?;
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    is_busy.map(|is_busy: bool| !is_busy).map_err(plainly)
}
