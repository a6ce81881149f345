//! The two databases as whole files: their versions, copies of them, and their soundness.
//!
//! This works beside a running server, and on a database of any earlier version. It blocks.

mod audit;
mod compaction;
mod schema;
mod view;

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ffi};
use sqlx::migrate::Migrator;
use url::Url;

pub use self::audit::{RoomsTally, audit_rooms};
pub use self::compaction::{empty_log, rewrite};
pub use self::schema::{refuse_newer, version_of};
pub use self::view::View;
use super::permissions::absolute;
use crate::limits;

/// The folder, within the data folder, of the backups from before upgrades.
pub const BACKUPS: &str = "backups";
/// How SQLite speaks of damage. Its codes do not outlast the libraries between it and here.
const WORDS_FOR_DAMAGE: [&str; 2] = ["malformed", "file is not a database"];
const ALL_PAGES: i32 = -1;

static ROOMS_MIGRATIONS: Migrator = sqlx::migrate!();
static ARCHIVE_MIGRATIONS: Migrator = sqlx::migrate!("migrations/archive");

/// A database that cannot be derived from another. It is shown as its file's name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DatabaseFile {
    Rooms,
    Archive,
}

impl DatabaseFile {
    pub const ALL: [DatabaseFile; 2] = [DatabaseFile::Rooms, DatabaseFile::Archive];

    pub fn name(self) -> &'static str {
        match self {
            DatabaseFile::Rooms => "tengen.db",
            DatabaseFile::Archive => "archive.db",
        }
    }

    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(self.name())
    }

    pub fn migrations(self) -> &'static Migrator {
        match self {
            DatabaseFile::Rooms => &ROOMS_MIGRATIONS,
            DatabaseFile::Archive => &ARCHIVE_MIGRATIONS,
        }
    }

    /// The version that this program brings it to.
    pub fn latest_version(self) -> i64 {
        self.migrations().iter().map(|migration| migration.version).max().unwrap_or(0)
    }
}

impl fmt::Display for DatabaseFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A database's file, and those that SQLite may keep beside it.
pub fn with_companions(database: &Path) -> [PathBuf; 4] {
    ["db", "db-wal", "db-shm", "db-journal"].map(|extension| database.with_extension(extension))
}

/// Adds what to do, if the error is that a database is damaged.
pub fn advise_on_damage(error: anyhow::Error) -> anyhow::Error {
    let said = format!("{error:#}");
    if !WORDS_FOR_DAMAGE.iter().any(|words| said.contains(words)) {
        return error;
    }
    anyhow!(
        "{said}. `tengen check` names the damage, and `tengen restore FILE` brings back a backup."
    )
}

/// Whether it is missing or has no bytes. To open an empty one would delete the log beside it.
fn is_blank(database: &Path) -> io::Result<bool> {
    match database.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        found => Ok(found?.len() == 0),
    }
}

/// `parameters` are those of SQLite's URIs.
fn uri(path: &Path, parameters: &str) -> anyhow::Result<Url> {
    let path = std::path::absolute(path).context("the working folder is unknown")?;
    let mut uri = Url::from_file_path(path).map_err(|()| anyhow!("SQLite cannot take its path"))?;
    uri.set_query(Some(parameters));
    Ok(uri)
}

/// No temporary file is used, as a container has no `/tmp`.
fn connect(path: &Path, parameters: &str) -> anyhow::Result<Connection> {
    let uri = uri(path, parameters)?;
    let connection = Connection::open(uri.as_str()).map_err(|error| {
        anyhow!(error.to_string().replace(uri.as_str(), &absolute(path).to_string_lossy()))
    })?;
    connection.busy_timeout(limits::DATABASE_LOCK_WAIT).map_err(plainly)?;
    connection.pragma_update(None, "temp_store", "memory").map_err(plainly)?;
    connection.pragma_update(None, "fullfsync", "on").map_err(plainly)?;
    Ok(connection)
}

/// For reading a database that nothing has open. It takes no lock, and indexes the log in memory.
fn connect_unshared(path: &Path) -> anyhow::Result<Connection> {
    let unlocked = if cfg!(windows) { "win32-none" } else { "unix-none" };
    let connection = connect(path, &format!("mode=ro&vfs={unlocked}"))?;
    connection.pragma_update(None, "locking_mode", "exclusive").map_err(plainly)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(plainly)?;
    Ok(connection)
}

/// Goes on with a copy from one database to another, which is committed with its last page.
fn copy_pages(copy: &Backup, count: i32) -> anyhow::Result<()> {
    match copy.step(count) {
        Ok(StepResult::Done | StepResult::More) => Ok(()),
        Ok(_) => bail!("the database is locked"),
        // SQLite gives no message for this, but the code has one.
        Err(rusqlite::Error::SqliteFailure(code, _)) => bail!(ffi::code_to_str(code.extended_code)),
        Err(error) => Err(plainly(error)),
    }
}

/// The message alone. Its source would only repeat it with a number.
pub fn plainly(error: rusqlite::Error) -> anyhow::Error {
    anyhow!("{error}")
}
