//! The connection that writes. Its calls block.

use std::path::Path;
use std::slice;

use rusqlite::{Connection, OpenFlags, ffi};

use super::{Change, RoomKey, StoreError};
use crate::limits;

/// More than there are kinds of change.
const STATEMENTS: usize = 48;

pub struct Committer(Connection);

type Write<'a> = (RoomKey, &'a [Change]);

impl Committer {
    /// For a database that is there, migrated and in WAL mode.
    pub fn open(path: &Path) -> Result<Committer, StoreError> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(limits::DATABASE_LOCK_WAIT)?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        let pragmas = [
            ("synchronous", "FULL"),
            ("foreign_keys", "ON"),
            ("secure_delete", "ON"),
            ("temp_store", "MEMORY"),
        ];
        for (name, value) in pragmas {
            connection.pragma_update(None, name, value)?;
        }
        Ok(Committer(connection))
    }

    /// Commits all together. A conflict is one room's fault, and does not fail the others.
    pub fn commit_each(&self, writes: &[Write]) -> Vec<Result<(), StoreError>> {
        match self.commit(writes) {
            Err(StoreError::Conflict(_)) if writes.len() > 1 => {
                writes.iter().map(|write| self.commit(slice::from_ref(write))).collect()
            }
            outcome => vec![outcome; writes.len()],
        }
    }

    fn commit(&self, writes: &[Write]) -> Result<(), StoreError> {
        let run = |sql| self.0.prepare_cached(sql)?.execute([]).map(drop);
        let outcome = run("BEGIN IMMEDIATE").and_then(|()| {
            for (room, changes) in writes {
                changes.iter().try_for_each(|change| change.execute(*room, &self.0))?;
            }
            run("COMMIT")
        });
        // On a full disk SQLite may have rolled back by itself.
        if !self.0.is_autocommit() {
            let _ = run("ROLLBACK");
        }
        Ok(outcome?)
    }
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
