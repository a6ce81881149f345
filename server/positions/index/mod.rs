//! The position index's database. All of its SQL is in this module.
//!
//! It is a log-structured merge tree. Each batch of games becomes a segment: entries in order, in
//! blocks, with totals for the positions that are common there. A segment is never changed. A game
//! that goes is taken back by entries of negative weight, which cancel when segments are merged.

mod codec;
mod compaction;
mod lookup;
mod segment;

use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};
use tengen_record::POSITION_KEY_VERSION;

use self::codec::{seal, unseal};
pub use self::lookup::{Found, Lookup};
use self::segment::SegmentWriter;
pub use self::segment::Totals;
use super::posting::Entry;
use crate::archive::FeedMark;
use crate::limits::{self, INDEXED_MOVES, INDEXED_OWN_MOVES};
use crate::store::{self, StoreError};

/// Rises with any change to the tables, to what is sealed in them, or to which games are indexed.
const LAYOUT_VERSION: u32 = 4;
const READERS: u32 = 2;
/// What one transaction writes, which bounds the write-ahead log.
const STEP_ENTRIES: usize = 250_000;
/// Large enough that blocks leave little of a page empty.
const PAGE_BYTES: u32 = 32 * 1024;

const TABLES: &str = "
    CREATE TABLE state (version TEXT NOT NULL, mark BLOB NOT NULL) STRICT;
    CREATE TABLE segments (
        id          INTEGER PRIMARY KEY AUTOINCREMENT,
        live        INTEGER NOT NULL DEFAULT 0,
        entries     INTEGER NOT NULL DEFAULT 0,
        retractions INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE TABLE blocks (segment INTEGER NOT NULL, last BLOB NOT NULL, entries BLOB NOT NULL) STRICT;
    CREATE UNIQUE INDEX blocks_in_order ON blocks (segment, last);
    CREATE TABLE totals (
        segment    INTEGER NOT NULL,
        collection INTEGER NOT NULL,
        key        INTEGER NOT NULL,
        totals     BLOB    NOT NULL,
        PRIMARY KEY (segment, collection, key)
    ) STRICT, WITHOUT ROWID";

/// The one connection that writes.
pub struct IndexWriter(SqliteConnection);

#[derive(Clone)]
pub struct IndexReader(SqlitePool);

#[derive(Debug, thiserror::Error)]
pub enum IndexError {
    /// Only building it again will help.
    #[error("{0}")]
    Unusable(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl IndexWriter {
    pub async fn open(path: &Path) -> Result<IndexWriter, IndexError> {
        // The archive forgets what the index has taken in, so a commit must last.
        let options = (options(path).create_if_missing(true).page_size(PAGE_BYTES))
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("wal_autocheckpoint", "128");
        Ok(IndexWriter(options.connect().await?))
    }

    /// How far the index has followed the archive's feed. A new one is set up to begin at `start`.
    pub async fn resume(&mut self, start: FeedMark) -> Result<FeedMark, IndexError> {
        let version =
            format!("{LAYOUT_VERSION}.{POSITION_KEY_VERSION}.{INDEXED_MOVES}.{INDEXED_OWN_MOVES}");
        let mut db = self.0.begin().await?;
        let is_new = sqlx::query_scalar("SELECT NOT EXISTS (SELECT 1 FROM sqlite_schema)");
        if is_new.fetch_one(&mut *db).await? {
            sqlx::query(TABLES).execute(&mut *db).await?;
            let state = sqlx::query("INSERT INTO state VALUES (?, ?)");
            state.bind(&version).bind(seal(&start)).execute(&mut *db).await?;
        }
        let stored = sqlx::query_scalar("SELECT version FROM state");
        if stored.fetch_optional(&mut *db).await? != Some(version) {
            return Err(IndexError::Unusable("another version of Tengen wrote it".into()));
        }
        let mark = mark(&mut db).await?;
        db.commit().await?;
        Ok(mark)
    }

    /// Takes a batch's entries in order. Searches see all of them and the mark after them, or none.
    pub async fn add(
        &mut self,
        entries: impl Iterator<Item = Entry>,
        mark: FeedMark,
    ) -> Result<(), IndexError> {
        let mut step = self.0.begin().await?;
        let mut segment = SegmentWriter::begin(&mut step).await?;
        for (count, entry) in (1..).zip(entries) {
            segment.push(&mut step, entry).await?;
            if count % STEP_ENTRIES == 0 {
                step.commit().await?;
                step = self.0.begin().await?;
            }
        }
        segment.publish(&mut step).await?;
        sqlx::query("UPDATE state SET mark = ?").bind(seal(&mark)).execute(&mut *step).await?;
        Ok(step.commit().await?)
    }

    /// `is_behind` says that another batch is sure to follow, for which some merging can wait.
    pub async fn compact(&mut self, is_behind: bool) -> Result<(), IndexError> {
        compaction::compact(&mut self.0, is_behind).await
    }

    pub async fn close(self) {
        let _ = self.0.close().await;
    }
}

impl IndexReader {
    pub fn new(path: &Path) -> IndexReader {
        let pool = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        IndexReader(pool.connect_lazy_with(options(path).read_only(true)))
    }

    /// What each lookup finds at one moment, and how far the index had followed the feed then.
    pub async fn look_up(&self, lookups: &[Lookup]) -> Result<(Vec<Found>, FeedMark), IndexError> {
        let mut db = self.0.begin().await?;
        let mut found = Vec::new();
        for lookup in lookups {
            found.push(lookup.run(&mut db).await?);
        }
        Ok((found, mark(&mut db).await?))
    }

    pub async fn used_bytes(&self) -> Result<u64, StoreError> {
        store::used_bytes(&self.0).await
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// Deletes an index that nothing has open. The log goes first, or a new file could take it over.
pub fn discard(path: &Path) -> io::Result<()> {
    ["db-wal", "db-shm", "db"].into_iter().try_for_each(|extension| {
        match std::fs::remove_file(path.with_extension(extension)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    })
}

fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path);
    options.busy_timeout(limits::DATABASE_LOCK_WAIT).disable_statement_logging()
}

async fn mark(db: &mut SqliteConnection) -> Result<FeedMark, IndexError> {
    unseal(&sqlx::query_scalar::<_, Vec<u8>>("SELECT mark FROM state").fetch_one(db).await?)
}

/// Tells a file that is not what it should be from a disk that is full, busy or failing.
impl From<sqlx::Error> for IndexError {
    fn from(error: sqlx::Error) -> IndexError {
        use sqlx::Error::{ColumnDecode, RowNotFound};
        // SQLITE_ERROR, as for a missing table, SQLITE_CORRUPT, SQLITE_CONSTRAINT and SQLITE_NOTADB.
        const DAMAGE: [u32; 4] = [1, 11, 19, 26];
        let code = error.as_database_error().and_then(|cause| cause.code()?.parse::<u32>().ok());
        if code.is_some_and(|code| DAMAGE.contains(&(code & 0xff)))
            || matches!(error, RowNotFound | ColumnDecode { .. })
        {
            IndexError::Unusable(error.to_string())
        } else {
            IndexError::Store(error.into())
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tengen_record::PositionKey;
    use tokio_util::sync::CancellationToken;

    use super::*;
    use crate::archive::{Collection, Place};
    use crate::positions::posting::{Ending, Heading, Posting, Rules, Slot};

    fn mark_at(seq: i64) -> FeedMark {
        serde_json::from_value(json!({"archive": 1, "seq": seq, "sum": 0})).unwrap()
    }

    #[tokio::test]
    async fn a_batch_that_is_cut_short_between_its_commits_counts_for_nothing() {
        const GAMES: i64 = STEP_ENTRIES as i64 + 20_000;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("positions.db");
        let heading = Heading { collection: Collection::PUBLIC, key: PositionKey(7) };
        let entry = |place| {
            let slot = Slot { heading, rules: Rules::Renju, place: Place(place) };
            Entry {
                posting: Posting { slot, moves: 1, next: None, ending: Ending::Tie },
                weight: 1,
            }
        };
        let seen = async || {
            let lookup = Lookup { heading, rules: None, from: Place(0), limit: 2 };
            let (found, mark) = IndexReader::new(&path).look_up(&[lookup]).await.unwrap();
            (found[0].totals.values().sum::<i64>(), found[0].page.len(), mark.seq)
        };

        let mut index = IndexWriter::open(&path).await.unwrap();
        index.resume(mark_at(0)).await.unwrap();
        let stop = CancellationToken::new();
        let cut =
            (0..GAMES).inspect(|&game| _ = (game > STEP_ENTRIES as i64).then(|| stop.cancel()));
        assert!(stop.run_until_cancelled(index.add(cut.map(entry), mark_at(1))).await.is_none());
        index.close().await;
        assert_eq!(seen().await, (0, 0, 0));

        let mut index = IndexWriter::open(&path).await.unwrap();
        let blocks = || sqlx::query_scalar::<_, i64>("SELECT count(*) FROM blocks");
        assert!(blocks().fetch_one(&mut index.0).await.unwrap() > 0);
        index.compact(false).await.unwrap();
        assert_eq!(blocks().fetch_one(&mut index.0).await.unwrap(), 0);
        index.add((0..GAMES).map(entry), mark_at(1)).await.unwrap();
        assert_eq!(seen().await, (GAMES, 2, 1));
    }
}
