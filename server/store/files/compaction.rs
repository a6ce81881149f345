//! Taking what was deleted out of a database's files. The caller keeps its writer waiting.
//!
//! `secure_delete` overwrites a deleted row, but not the stale copies of it that SQLite leaves in
//! the unused part of a page when it moves rows about. Only a rewrite is sure to.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use rusqlite::Connection;
use rusqlite::backup::Backup;

use super::{ALL_PAGES, DatabaseFile, connect, copy_pages, plainly, uri};
use crate::store::Scratch;

/// How long readers are waited for. It is below what stops the clocks.
const READER_WAIT: Duration = Duration::from_millis(50);

/// Writes a database anew from its rows, all or nothing, unless it has more than `most_bytes`. It
/// needs twice its size in free space.
pub fn rewrite(folder: &Path, file: DatabaseFile, most_bytes: u64) -> anyhow::Result<bool> {
    let database = file.path(folder);
    let reader = connect(&database, "mode=ro")?;
    let bytes = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = reader.query_row(bytes, [], |row| row.get(0)).map_err(plainly)?;
    if bytes.cast_unsigned() > most_bytes {
        return Ok(false);
    }
    // A plain `VACUUM` puts its copy among the temporary files, whose folder cannot be changed
    // while any connection is open. So its two halves are done here: a copy out, and a copy back.
    let (scratch, version) = (Scratch::new(folder)?, data_version(&reader)?);
    let copy = file.path(scratch.path());
    reader.pragma_update(None, "synchronous", "off").map_err(plainly)?;
    reader.execute("VACUUM INTO ?", [uri(&copy, "mode=rwc")?.as_str()]).map_err(plainly)?;
    copy_back(&copy, &database, || Ok(data_version(&reader)? == version)).map(|()| true)
}

/// `is_current` is asked once nobody else can write.
fn copy_back(
    copy: &Path,
    database: &Path,
    is_current: impl FnOnce() -> anyhow::Result<bool>,
) -> anyhow::Result<()> {
    let (from, mut to) = (connect(copy, "mode=ro&immutable=1")?, connect(database, "mode=rw")?);
    let pages = Backup::new(&from, &mut to).map_err(plainly)?;
    // To copy no page takes the lock.
    copy_pages(&pages, 0)?;
    ensure!(is_current()?, "another program wrote to it meanwhile");
    copy_pages(&pages, ALL_PAGES)
}

/// It changes whenever another connection commits.
fn data_version(connection: &Connection) -> anyhow::Result<i64> {
    connection.pragma_query_value(None, "data_version", |row| row.get(0)).map_err(plainly)
}

/// Folds the write-ahead log into the database and empties it, unless a reader still needs it.
pub fn empty_log(folder: &Path, file: DatabaseFile) -> anyhow::Result<bool> {
    let connection = connect(&file.path(folder), "mode=rw")?;
    connection.busy_timeout(READER_WAIT).map_err(plainly)?;
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    is_busy.map(|is_busy: bool| !is_busy).map_err(plainly)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_goes_back_under_the_lock_and_only_if_it_is_current() {
        let folder = tempfile::tempdir().unwrap();
        let [copy, database] = ["copy", "database"].map(|name| folder.path().join(name));
        let other = Connection::open(&database).unwrap();
        other.execute_batch("PRAGMA journal_mode = wal; CREATE TABLE t (a)").unwrap();
        other.execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
        other.execute_batch("INSERT INTO t VALUES (1); PRAGMA busy_timeout = 0").unwrap();
        for (is_current, rows) in [(false, 1), (true, 0)] {
            let try_to_write = || {
                assert!(other.execute("INSERT INTO t VALUES (2)", []).is_err());
                Ok(is_current)
            };
            assert_eq!(copy_back(&copy, &database, try_to_write).is_ok(), is_current);
            assert_eq!(other.query_one("SELECT count(*) FROM t", [], |row| row.get(0)), Ok(rows));
        }
    }
}
