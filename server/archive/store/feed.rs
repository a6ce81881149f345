//! What has entered and left the public archive, and each visitor's own games. Triggers write it.

use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};
use tengen_record::Record;

use super::{Database, Write};
use crate::archive::Place;
use crate::archive::body::Body;
use crate::archive::memory::batch_len;
use crate::store::StoreError;

/// A game entered a collection, or left it. One that is replaced leaves and enters again.
#[derive(sqlx::FromRow)]
pub struct FeedItem {
    /// Rises, with gaps.
    pub seq: i64,
    pub collection: Collection,
    pub place: Place,
    pub entered: bool,
    #[sqlx(flatten)]
    body: Body,
}

/// The games that are searched together: the public ones, or those that one visitor holds and has
/// not hidden.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct Collection(pub i64);

pub struct FeedPage {
    pub items: Vec<FeedItem>,
    pub is_last: bool,
}

/// Selects from the feed's next rows, each beside where its record is.
macro_rules! select_next {
    ($columns:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM feed LEFT JOIN entries ON entries.key = feed.entry
             LEFT JOIN feed AS leaver ON leaver.seq = (
                 SELECT min(seq) FROM feed AS later INDEXED BY feed_of_leavers
                 WHERE later.entry = feed.entry AND later.seq >= feed.seq AND later.head IS NOT NULL
                     AND later.shelf = feed.shelf)
             WHERE feed.seq > ? ORDER BY feed.seq LIMIT ?"
        )
    };
}

/// How far a follower has read, with a sum of what that came to. It differs from the archive's own
/// mark if either has been replaced, or restored from a backup that the other does not fit.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, sqlx::FromRow)]
pub struct FeedMark {
    archive: i64,
    pub seq: i64,
    sum: i64,
}

/// A prime, small enough that no sum of remainders overflows.
const MARK_MODULUS: i64 = 1_000_000_007;

impl Collection {
    pub const PUBLIC: Collection = Collection(0);
}

impl FeedMark {
    pub fn pass(&mut self, item: &FeedItem) {
        self.seq = item.seq;
        let share = item.place.0 % MARK_MODULUS + item.collection.0;
        self.sum += if item.entered { share } else { -share };
    }
}

impl FeedItem {
    /// The record as it was then. It leaves with the same record and place that it entered with.
    pub fn record(&self) -> Result<Record, StoreError> {
        self.body.read()
    }
}

impl Database {
    pub async fn feed(&self, after: i64, limit: u32) -> Result<FeedPage, StoreError> {
        let sizes = query_scalar(select_next!(
            "coalesce(octet_length(leaver.head) + octet_length(leaver.tree),
                      octet_length(entries.head) + octet_length(entries.tree))"
        ));
        let sizes: Vec<u32> = sizes.bind(after).bind(limit).fetch_all(&self.readers).await?;
        let count = batch_len(sizes.iter().copied());
        let items = query_as(select_next!(
            "feed.seq, feed.shelf AS collection, feed.place, feed.head IS NULL AS entered,
             coalesce(leaver.head, entries.head) AS head, coalesce(leaver.tree, entries.tree) AS tree"
        ));
        let items = items.bind(after).bind(count as u32).fetch_all(&self.readers).await?;
        Ok(FeedPage { items, is_last: count == sizes.len() && count < limit as usize })
    }

    pub async fn feed_end(&self) -> Result<i64, StoreError> {
        let end = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'feed'";
        Ok(query_scalar(end).fetch_one(&self.readers).await?)
    }

    pub async fn feed_mark(&self, seq: i64) -> Result<FeedMark, StoreError> {
        let mark = query_as(
            "SELECT (SELECT value FROM identity) AS archive, ?1 AS seq,
                 coalesce(sum((place % ?2 + shelf) * iif(head IS NULL, 1, -1)), 0) AS sum
             FROM feed WHERE seq <= ?1",
        );
        let seq = seq.min(self.feed_end().await?);
        Ok(mark.bind(seq).bind(MARK_MODULUS).fetch_one(&self.readers).await?)
    }

    pub async fn feed_has_leavers(&self, up_to: i64) -> Result<bool, StoreError> {
        let any = query_scalar(
            "SELECT EXISTS
                 (SELECT 1 FROM feed INDEXED BY feed_of_leavers WHERE head IS NOT NULL AND seq <= ?)",
        );
        Ok(any.bind(up_to).fetch_one(&self.readers).await?)
    }
}

impl Write {
    /// Drops each leaving together with the entering that it undoes.
    pub(in crate::archive) async fn trim_feed(&mut self, up_to: i64) -> Result<(), StoreError> {
        let trim = query(
            "DELETE FROM feed WHERE seq IN (
                 SELECT undone.seq FROM feed AS leaver INDEXED BY feed_of_leavers
                 CROSS JOIN feed AS undone ON undone.entry = leaver.entry AND undone.seq <= leaver.seq
                     AND undone.shelf = leaver.shelf
                 WHERE leaver.head IS NOT NULL AND leaver.seq <= ?)",
        );
        trim.bind(up_to).execute(self.sql()).await?;
        Ok(())
    }
}
