//! Which version of Tengen a database is of, found without changing a byte.

use std::path::Path;

use anyhow::{bail, ensure};
use rusqlite::Connection;

use super::{BACKUPS, DatabaseFile, connect, connect_unshared, is_blank, plainly, with_companions};

#[derive(Debug, thiserror::Error)]
#[error(
    "a newer version of Tengen wrote it (its schema is {found}, and this version knows up to {known})"
)]
struct TooNew {
    found: i64,
    known: i64,
}

/// The number of a database's last migration, or 0 if it is missing or empty. Fails unless this
/// program can use it.
pub fn version_of(folder: &Path, file: DatabaseFile) -> anyhow::Result<i64> {
    let path = file.path(folder);
    if is_blank(&path)? {
        return Ok(0);
    }
    version_in(&glance(&path)?, file)
}

/// For before anything in a data folder is made or opened. Other faults are left to what follows.
pub fn refuse_newer(folder: &Path) -> anyhow::Result<()> {
    for file in DatabaseFile::ALL {
        if let Err(error) = version_of(folder, file)
            && error.is::<TooNew>()
        {
            bail!(
                "cannot open {}: {error}. Nothing has been changed. Run that version, or go back \
                 with `tengen restore` and a backup from before the upgrade, which it keeps in {}.",
                file.path(folder).display(),
                folder.join(BACKUPS).display(),
            );
        }
    }
    Ok(())
}

pub(super) fn version_in(connection: &Connection, file: DatabaseFile) -> anyhow::Result<i64> {
    let tables = "SELECT count(*), coalesce(sum(name = '_sqlx_migrations'), 0) FROM sqlite_schema";
    let (tables, is_migrated): (i64, bool) =
        connection.query_row(tables, [], |row| row.try_into()).map_err(plainly)?;
    if tables == 0 {
        return Ok(0);
    }
    ensure!(is_migrated, "it is a database of some other program");
    let applied = applied_migrations(connection).map_err(plainly)?;
    // This comes first, since the other database may have more migrations and is not thereby newer.
    for (number, checksum) in applied.iter().filter(|applied| applied.0 <= file.latest_version()) {
        let is_own =
            file.migrations().iter().any(|own| own.version == *number && own.checksum == *checksum);
        ensure!(is_own, "it is not a {file}: its migration {number} is not Tengen's");
    }
    let (found, known) = (applied.last().map_or(0, |last| last.0), file.latest_version());
    ensure!(found <= known, TooNew { found, known });
    Ok(found)
}

fn applied_migrations(connection: &Connection) -> rusqlite::Result<Vec<(i64, Vec<u8>)>> {
    let mut rows =
        connection.prepare("SELECT version, checksum FROM _sqlx_migrations ORDER BY 1")?;
    rows.query_map([], |row| row.try_into())?.collect()
}

/// Even a read-only connection makes a missing log, and writes to the log's index.
fn glance(path: &Path) -> anyhow::Result<Connection> {
    let [_, has_log, has_index, _] = with_companions(path).map(|file| file.exists());
    match (has_log, has_index) {
        (false, _) => connect(path, "mode=ro&immutable=1"),
        (true, true) => connect(path, "mode=ro&readonly_shm=1"),
        (true, false) => connect_unshared(path),
    }
}
