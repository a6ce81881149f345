//! The database. All SQL is in this module.
//!
//! One task writes, and commits the changes of many rooms together. Readers have connections of
//! their own and never wait for it.

mod abandoned;
mod change;
mod checkpoints;
mod committer;
mod ended;
pub mod files;
mod folder;
pub mod loss;
pub mod permissions;
mod purge;
mod reads;
mod recent;
mod records;
pub mod replacement;
mod scratch;
mod space;
mod statements;
mod texts;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use anyhow::Context;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};
use tengen_room::{Code, Moment, Refusal};
use tokio::sync::watch;

pub use self::change::{Change, ChatChange, SeatChange};
use self::committer::Committer;
pub use self::ended::{EndedGame, EndedKey, EndedRow};
pub use self::files::{DatabaseFile, View};
pub use self::folder::{DataFolder, FolderInUse};
pub use self::purge::{Traces, purge};
pub use self::records::{RoomKey, SeatRecord, StoredChat, StoredRoom, TokenRecord};
pub use self::scratch::Scratch;
pub use self::space::used_bytes;
pub use self::texts::{RoomText, TextField};
use self::writer::Writer;
use crate::clock::PlayClock;
use crate::limits;

const READERS: u32 = 4;
/// 512 KiB, which holds the recent updates. Every commit empties it, so more would only take memory.
const READER_CACHE: &str = "-512";

/// The position index, which is derived from the archive and in no backup.
pub const POSITIONS_FILE: &str = "positions.db";
/// The keys that may play the computer. It is there once one has been added.
pub const ALLOW_LIST_FILE: &str = "allowed-keys.json";

/// A handle on the database, cheap to clone.
#[derive(Clone)]
pub struct Store(Arc<Connections>);

struct Connections {
    writer: Writer,
    clock: Arc<PlayClock>,
    readers: SqlitePool,
    last_room_key: AtomicI64,
    /// From 1, which stands for the games that ended before this start.
    endings: watch::Sender<u64>,
    /// Why nothing new is stored, while space is short.
    shortage: watch::Sender<Option<Refusal>>,
    folder: DataFolder,
}

/// Why the store did not do something. A write that fails has changed nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the change conflicts with what is stored: {0}")]
    Conflict(String),
    #[error("{0}")]
    Failed(String),
}

impl Store {
    /// Makes and migrates the database as needed, whatever state the archive is in.
    pub async fn open(folder: DataFolder) -> anyhow::Result<Store> {
        let path = DatabaseFile::Rooms.path(folder.path());
        Store::connect(folder).await.with_context(|| format!("cannot open {}", path.display()))
    }

    /// The data folder, which no other program is using.
    pub fn folder(&self) -> &Path {
        self.0.folder.path()
    }

    /// The store keeps the play clock, since it knows where that stopped and when it must.
    pub fn clock(&self) -> &PlayClock {
        &self.0.clock
    }

    /// A key that no room has had since the server started, nor has now.
    pub fn new_room_key(&self) -> RoomKey {
        RoomKey(self.0.last_room_key.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// Makes all of the changes or none, and returns once they are on disk.
    pub async fn write(&self, room: RoomKey, changes: Vec<Change>) -> Result<(), StoreError> {
        let ends_game = changes.iter().any(|change| matches!(change, Change::EndGame { .. }));
        self.0.writer.write(room, changes).await?;
        if ends_game {
            self.0.endings.send_modify(|count| *count += 1);
        }
        Ok(())
    }

    /// Whether writes succeed. After a failure this tries one, so that recovery shows at once.
    pub async fn check_writable(&self) -> Result<(), StoreError> {
        self.require_free_disk()?;
        if self.0.writer.is_healthy() {
            return Ok(());
        }
        self.write(RoomKey::NONE, vec![Change::Probe]).await
    }

    /// Whether no statement is under way, so that virtual time can move on.
    #[cfg(test)]
    pub fn is_at_rest(&self) -> bool {
        !self.0.writer.is_committing()
            && self.0.readers.size() as usize == self.0.readers.num_idle()
    }

    /// Folds the write-ahead log into the database if that is quick. Nothing is lost if not.
    pub async fn close(&self) {
        let closed = async {
            self.0.readers.close().await;
            self.0.writer.close().await;
        };
        let _ = tokio::time::timeout(limits::DATABASE_CLOSE_WAIT, closed).await;
    }

    async fn connect(folder: DataFolder) -> anyhow::Result<Store> {
        let options = SqliteConnectOptions::new()
            .filename(DatabaseFile::Rooms.path(folder.path()))
            // A container may have no folder for temporary files.
            .pragma("temp_store", "memory")
            .busy_timeout(limits::DATABASE_LOCK_WAIT)
            .disable_statement_logging();
        let mut connection = (options.clone().create_if_missing(true))
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "on")
            .pragma("secure_delete", "on")
            .connect()
            .await
            .map_err(StoreError::from)?;
        DatabaseFile::Rooms.migrations().run(&mut connection).await?;
        let last_room_key = sqlx::query_scalar("SELECT coalesce(max(key), 0) FROM rooms")
            .fetch_one(&mut connection)
            .await?;
        let stopped = sqlx::query_scalar(
            "SELECT max(moment, (SELECT coalesce(max(set_at), 0) FROM deadlines)) FROM play_clock",
        );
        let clock = Arc::new(PlayClock::resume(Moment(stopped.fetch_one(&mut connection).await?)));
        let committer = Committer::open(&DatabaseFile::Rooms.path(folder.path()))?;
        connection.close().await?;
        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        Ok(Store(Arc::new(Connections {
            writer: Writer::spawn(committer, clock.clone()),
            clock,
            readers: readers
                .connect_lazy_with(options.read_only(true).pragma("cache_size", READER_CACHE)),
            last_room_key: AtomicI64::new(last_room_key),
            endings: watch::Sender::new(1),
            shortage: watch::Sender::new(None),
            folder,
        })))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        match error.as_database_error() {
            Some(cause) if cause.kind() == sqlx::error::ErrorKind::Other => {
                StoreError::Failed(cause.message().to_owned())
            }
            Some(cause) => StoreError::Conflict(cause.message().to_owned()),
            None => StoreError::Failed(error.to_string()),
        }
    }
}

/// The cause goes to the host's log. Visitors are told only what it means for them.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        tracing::error!(%error, "the database failed");
        let message = "The server could not use its database, so nothing has changed. Try again.";
        Refusal::new(Code::StorageFailed, message)
    }
}
