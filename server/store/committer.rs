//! The connection that writes. Its calls block.

use std::path::Path;
use std::slice;
use std::time::Instant;

use rusqlite::{Connection, OpenFlags, ffi};

use super::checkpoints::Checkpoints;
use super::recent::Recent;
use super::{Change, RoomKey, StoreError};
use crate::limits;

/// More than there are kinds of change.
const STATEMENTS: usize = 48;

pub struct Committer {
    checkpoints: Checkpoints,
    connection: Connection,
    recent: Recent,
    /// When the recent updates last could not be moved on.
    failed_at: Option<Instant>,
}

type Write<'a> = (RoomKey, &'a [Change]);

impl Committer {
    /// For a database that is there, migrated and in WAL mode.
    pub fn open(path: &Path) -> Result<Committer, StoreError> {
        let (connection, checkpoints) = (connect(path)?, Checkpoints::new(connect(path)?));
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        let page_bytes: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
        connection.pragma_update(None, "wal_autocheckpoint", limits::LOG_PAGES)?;
        connection.pragma_update(None, "journal_size_limit", limits::LOG_PAGES * page_bytes)?;
        Ok(Committer { checkpoints, connection, recent: Recent::default(), failed_at: None })
    }

    /// Commits all together. A conflict is one room's fault, and does not fail the others.
    pub fn commit_each(&mut self, writes: &[Write]) -> Vec<Result<(), StoreError>> {
        match self.commit(writes) {
            Err(StoreError::Conflict(_)) if writes.len() > 1 => {
                writes.iter().map(|write| self.commit(slice::from_ref(write))).collect()
            }
            outcome => vec![outcome; writes.len()],
        }
    }

    pub fn is_untidy(&self) -> bool {
        self.should_settle() || self.checkpoints.need_attention()
    }

    /// For between two commits. Recent updates that cannot be moved on are safe where they are.
    pub fn tidy(&mut self) {
        let settles = self.should_settle();
        if settles && let Err(error) = self.transact(|to, recent| Ok(recent.settle(to)?)) {
            tracing::warn!(%error, "recent updates could not be moved on");
            self.failed_at = Some(Instant::now());
        }
        self.checkpoints.attend(settles);
    }

    fn should_settle(&self) -> bool {
        self.recent.is_long()
            && self.failed_at.is_none_or(|at| at.elapsed() >= limits::SETTLE_RETRY)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StoreError> {
        self.checkpoints.count_commit();
        self.transact(|database, recent| {
            for &(room, changes) in writes {
                for change in changes {
                    change.execute(room, database, recent)?;
                }
            }
            Ok(())
        })
    }

    fn transact(
        &mut self,
        work: impl FnOnce(&Connection, &mut Recent) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let Committer { connection, recent, .. } = self;
        let run = |sql| connection.prepare_cached(sql)?.execute([]).map(drop);
        let outcome = (run("BEGIN IMMEDIATE").and_then(|()| recent.review(connection)))
            .map_err(StoreError::from)
            .and_then(|()| work(connection, recent))
            .and_then(|()| Ok(run("COMMIT")?));
        if outcome.is_err() {
            recent.forget();
        }
        // On a full disk SQLite may have rolled back by itself.
        if !connection.is_autocommit() {
            let _ = run("ROLLBACK");
        }
        outcome
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(limits::DATABASE_LOCK_WAIT)?;
    let pragmas = [
        ("synchronous", "FULL"),
        // Without it, macOS leaves what is synced in the disk's cache.
        ("fullfsync", "ON"),
        ("foreign_keys", "ON"),
        ("secure_delete", "ON"),
        ("temp_store", "MEMORY"),
    ];
    for (name, value) in pragmas {
        connection.pragma_update(None, name, value)?;
    }
    Ok(connection)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error().map(|cause| cause.extended_code) {
            Some(
                ffi::SQLITE_CONSTRAINT_PRIMARYKEY
                | ffi::SQLITE_CONSTRAINT_UNIQUE
                | ffi::SQLITE_CONSTRAINT_FOREIGNKEY
                | ffi::SQLITE_CONSTRAINT_NOTNULL
                | ffi::SQLITE_CONSTRAINT_CHECK,
            ) => StoreError::Conflict(error.to_string()),
            _ => StoreError::Failed(error.to_string()),
        }
    }
}
