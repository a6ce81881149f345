//! Every game that was played or imported here, and every study: keeping them, and finding them.
//!
//! The archive has a database of its own, so that nothing it does can hold up a live move.

mod access;
mod additions;
mod body;
mod card;
mod entry;
mod erasure;
mod export;
mod facts;
mod fate;
mod filter;
mod holding;
mod import;
mod intake;
mod likeness;
mod listing;
mod live_boards;
mod memory;
mod place;
mod played;
mod print;
mod quota;
mod reading;
mod removal;
mod store;
mod studies;
mod texts;
mod tokens;
mod walk;
mod words;

use std::sync::Arc;

use anyhow::Context;
use tengen_room::{Code, GameId, Refusal};
use tokio::sync::{Mutex, Semaphore, watch};

pub use self::access::{Caller, Found};
pub use self::card::GameCard;
pub use self::entry::{EntryKey, EntryKind, NewEntry, Prepared};
pub use self::export::{Export, ExportReport};
pub use self::filter::{Filter, Paging};
pub use self::holding::{HoldingChange, Shelf};
pub use self::import::{ImportReport, ImportTerms};
pub use self::listing::{GamePage, Scope};
pub use self::live_boards::{LiveState, NewRecord};
use self::memory::Memory;
pub use self::place::Place;
pub use self::store::{
    Collection, EntriesTally, FeedItem, FeedMark, FeedPage, Write, audit_entries,
};
use self::store::{Database, Row};
pub use self::studies::{Opened, StoredStudy};
pub use self::words::is_spaced_letter;
use crate::background::off_thread;
use crate::limits;
use crate::store::{DatabaseFile, Store, StoreError};

/// A handle on the archive, cheap to clone.
#[derive(Clone)]
pub struct Archive(Arc<Shared>);

struct Shared {
    database: Database,
    rooms: Store,
    /// How many of the store's endings have been seen to.
    settled: watch::Sender<u64>,
    exporters: Arc<Semaphore>,
    memory: Memory,
    /// One shelf joins another at a time, so that neither goes away on the way.
    joining: Mutex<()>,
    /// The outbox uses its keys again, so two that cleared it at once could clear a new game.
    draining: Mutex<()>,
}

impl Archive {
    /// Opens the archive beside the rooms' database, making and migrating it as needed. Games that
    /// end reach it while [`Archive::look_after`] runs.
    pub async fn open(rooms: Store) -> anyhow::Result<Archive> {
        let path = DatabaseFile::Archive.path(rooms.folder());
        let database = Database::open(&path)
            .await
            .with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Archive(Arc::new(Shared {
            database,
            rooms,
            settled: watch::Sender::new(0),
            exporters: Arc::new(Semaphore::new(limits::EXPORTERS)),
            memory: Memory::new(),
            joining: Mutex::default(),
            draining: Mutex::default(),
        })))
    }

    /// Takes in the games that end and keeps the search index compact, until it is dropped.
    pub async fn look_after(self) {
        tokio::join!(self.take_in_played_games(), self.0.database.merge_parts_as_they_fill());
    }

    /// Waits for the archive's one writer, and begins a transaction. Keep it short.
    pub async fn write(&self) -> Result<Write, StoreError> {
        self.0.database.write().await
    }

    /// The games that have entered and left any collection since `after`, oldest first, and no
    /// more than a batch. Read from 0, it adds up to the collections as they are now.
    pub async fn feed(&self, after: i64, limit: u32) -> Result<FeedPage, StoreError> {
        self.0.database.feed(after, limit).await
    }

    /// The highest `seq` that the feed has had.
    pub async fn feed_end(&self) -> Result<i64, StoreError> {
        self.0.database.feed_end().await
    }

    /// The mark that a follower has at `seq`, or at the feed's end if that comes first.
    pub async fn feed_mark(&self, seq: i64) -> Result<FeedMark, StoreError> {
        self.0.database.feed_mark(seq).await
    }

    /// Drops the records that left the feed up to `seq`, once its follower is safely past them.
    pub async fn trim_feed(&self, seq: i64) -> Result<(), StoreError> {
        if self.0.database.feed_has_leavers(seq).await? {
            let mut write = self.write().await?;
            write.trim_feed(seq).await?;
            write.commit().await?;
        }
        Ok(())
    }

    /// Marked as changed after each write, when the feed may have grown.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.0.database.changes()
    }

    pub async fn check_writable(&self) -> Result<(), StoreError> {
        self.0.database.check_writable().await
    }

    pub async fn count_entries(&self) -> Result<u32, StoreError> {
        self.0.database.count_entries().await
    }

    pub async fn used_bytes(&self) -> Result<u64, StoreError> {
        self.0.database.used_bytes().await
    }

    /// For what visitors add. Games that end, and the host's imports, are stored regardless.
    pub fn require_space(&self) -> Result<(), Refusal> {
        self.0.rooms.require_space()
    }

    pub async fn close(&self) {
        self.0.database.close().await;
    }
}

/// The one answer for a game that does not exist and for one that is not the caller's to see.
fn unknown_game() -> Refusal {
    Refusal::new(Code::UnknownGame, "There is no such game, or it is private.")
}

fn parse_id(text: &str) -> Option<GameId> {
    text.parse().ok().map(GameId)
}

async fn cards(rows: Vec<Row>) -> Result<Vec<GameCard>, StoreError> {
    off_thread(move || rows.iter().map(Row::card).collect()).await?
}
