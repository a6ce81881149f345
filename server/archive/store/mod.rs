//! The archive's database. All of its SQL is in this module.
//!
//! sqlx passes each statement and each row between threads, so lists go in and come out as one
//! JSON value wherever they can be long.

mod audit;
mod entries;
mod erasure;
mod feed;
mod holdings;
mod index;
mod kin;
mod live_boards;
mod matches;
mod merging;
mod parts;
mod prints;
mod rebuild;
mod rows;
mod shelves;
mod sieve;
mod studies;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool, query};
use tokio::sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard, watch};

pub use self::audit::{EntriesTally, audit_entries};
pub use self::erasure::{Title, Written};
pub use self::feed::{Collection, FeedItem, FeedMark, FeedPage};
pub use self::matches::Matches;
pub use self::rows::Row;
use self::sieve::Sieve;
use crate::store::{self, DatabaseFile, StoreError};
use crate::{background, limits, monitoring};

const READERS: u32 = 4;
/// The writer's cache, in KiB as SQLite takes it. It holds the pages that one batch changes.
const WRITER_CACHE: &str = "-16384";
/// Pages in the write-ahead log before they are copied. Batches change many of the same pages.
const CHECKPOINT_PAGES: &str = "8000";

pub struct Database {
    /// Its queue is first come, first served, so a write waits for one batch of an import at most.
    /// None once it is closed.
    writer: Arc<Mutex<Option<Writer>>>,
    readers: SqlitePool,
    changes: watch::Sender<()>,
    /// Whether a write has failed to begin or to commit since the last check that passed.
    failing: Arc<AtomicBool>,
}

struct Writer {
    connection: SqliteConnection,
    sieve: Sieve,
}

type HeldWriter = OwnedMappedMutexGuard<Option<Writer>, Writer>;

/// A transaction on the one connection that writes. Dropped without a commit, it changes nothing.
pub struct Write {
    writer: Option<HeldWriter>,
    changes: watch::Sender<()>,
    failing: Arc<AtomicBool>,
}

impl Database {
    pub async fn open(path: &Path) -> anyhow::Result<Database> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .pragma("temp_store", "memory")
            .busy_timeout(limits::DATABASE_LOCK_WAIT)
            .disable_statement_logging();
        let writer = (options.clone().create_if_missing(true))
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("cache_size", WRITER_CACHE)
            .pragma("wal_autocheckpoint", CHECKPOINT_PAGES)
            .pragma("fullfsync", "on")
            .pragma("secure_delete", "fast");
        let mut connection = background::connect(writer).await?;
        DatabaseFile::Archive.migrations().run(&mut connection).await?;
        prints::resume(&mut connection).await?;
        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        let database = Database {
            writer: Arc::new(Mutex::new(Some(Writer { connection, sieve: Sieve::default() }))),
            readers: readers.connect_lazy_with(options.read_only(true)),
            changes: watch::Sender::new(()),
            failing: Arc::default(),
        };
        database.bring_index_up_to_date().await?;
        Ok(database)
    }

    /// Uses plain statements and not sqlx's transactions, as the rooms' writer does.
    pub async fn write(&self) -> Result<Write, StoreError> {
        let writer = Some(self.hold_writer().await?);
        let (changes, failing) = (self.changes.clone(), self.failing.clone());
        let mut write = Write { writer, changes, failing };
        let begun = query("BEGIN IMMEDIATE").execute(write.sql()).await;
        begun.inspect_err(|_| write.note_failure())?;
        Ok(write)
    }

    /// After a failure this writes a page without changing it, so that recovery shows at once.
    pub async fn check_writable(&self) -> Result<(), StoreError> {
        if !self.failing.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut write = self.write().await?;
        query("PRAGMA user_version = 0").execute(write.sql()).await?;
        write.commit().await?;
        self.failing.store(false, Ordering::Relaxed);
        Ok(())
    }

    pub async fn count_entries(&self) -> Result<u32, StoreError> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM entries").fetch_one(&self.readers).await?)
    }

    pub async fn used_bytes(&self) -> Result<u64, StoreError> {
        store::used_bytes(&self.readers).await
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Folds the write-ahead log into the database if that is quick. Nothing is lost if not.
    pub async fn close(&self) {
        let closed = async {
            self.readers.close().await;
            // The last connection to close folds it.
            if let Some(writer) = self.writer.lock().await.take() {
                let _ = writer.connection.close().await;
            }
        };
        let _ = tokio::time::timeout(limits::DATABASE_CLOSE_WAIT, closed).await;
    }

    async fn hold_writer(&self) -> Result<HeldWriter, StoreError> {
        let held = OwnedMutexGuard::try_map(self.writer.clone().lock_owned().await, Option::as_mut);
        held.map_err(|_| StoreError::Failed("the archive is closed".to_owned()))
    }
}

impl Write {
    /// Returns once the changes are on disk.
    pub async fn commit(mut self) -> Result<(), StoreError> {
        let committed = query("COMMIT").execute(self.sql()).await;
        committed.inspect_err(|_| self.note_failure())?;
        self.writer = None;
        self.changes.send_replace(());
        Ok(())
    }

    fn note_failure(&self) {
        self.failing.store(true, Ordering::Relaxed);
        monitoring::commit_failed(monitoring::Database::Archive);
    }

    fn sql(&mut self) -> &mut SqliteConnection {
        &mut self.writer().connection
    }

    fn sieve(&mut self) -> &mut Sieve {
        &mut self.writer().sieve
    }

    fn writer(&mut self) -> &mut Writer {
        self.writer.as_mut().expect("only the end of a write takes its writer")
    }
}

impl Drop for Write {
    fn drop(&mut self) {
        let Some(mut writer) = self.writer.take() else { return };
        let changes = self.changes.clone();
        tokio::spawn(async move {
            let _ = query("ROLLBACK").execute(&mut writer.connection).await;
            // A commit that nobody waited for may have gone through.
            changes.send_replace(());
        });
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}
