//! Keeping the index in step with the archive.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::batch::Batch;
use super::index::{IndexError, IndexReader, IndexWriter, discard};
use super::posting::Filing;
use super::{OpenIndex, Shared};
use crate::archive::{FeedItem, FeedMark, FeedPage};
use crate::limits;

const FEED_ITEMS: u32 = 256;
/// A batch of this size is taken for part of an import, and waits a little for the rest.
const BULK_ENTRIES: usize = 3000;
const BULK_PAUSE: Duration = Duration::from_millis(300);
const BULK_WAIT: Duration = Duration::from_secs(10);

impl Shared {
    pub(super) async fn follow(&self) {
        let mut last_failure: Option<Instant> = None;
        while let Some(error) = self.follow_until_failure().await {
            if let IndexError::Unusable(cause) = error {
                tracing::warn!(cause, "the position index will be built again");
                self.close_readers().await;
                if let Err(error) = discard(&self.path) {
                    tracing::error!(%error, "the position index could not be deleted");
                }
            } else {
                tracing::error!(%error, "the position index could not be written, and will wait");
            }
            if last_failure.is_some_and(|at| at.elapsed() < limits::INDEX_RETRY) {
                self.stop.run_until_cancelled(sleep(limits::INDEX_RETRY)).await;
            }
            last_failure = Some(Instant::now());
        }
    }

    /// None once it is told to stop.
    async fn follow_until_failure(&self) -> Option<IndexError> {
        let mut index = match IndexWriter::open(&self.path).await {
            Ok(index) => index,
            Err(error) => return (!self.stop.is_cancelled()).then_some(error),
        };
        let kept = self.stop.run_until_cancelled(self.keep(&mut index)).await;
        // The archive closes as this stops, and that is no failure.
        let failure = kept.and_then(Result::err).filter(|_| !self.stop.is_cancelled());
        if failure.is_none() {
            // Only the last connection to close folds the log, and only if it can write.
            self.close_readers().await;
        }
        index.close().await;
        failure
    }

    async fn close_readers(&self) {
        if let Some(open) = self.open.send_replace(None) {
            open.reader.close().await;
        }
    }

    async fn keep(&self, index: &mut IndexWriter) -> Result<Infallible, IndexError> {
        let mut mark = index.resume(self.archive.feed_mark(0).await?).await?;
        if mark != self.archive.feed_mark(mark.seq).await? {
            return Err(IndexError::Unusable("it was made for another copy of the archive".into()));
        }
        let open = self.open.borrow().clone().unwrap_or_else(|| OpenIndex {
            reader: IndexReader::new(&self.path),
            damaged: Default::default(),
        });
        self.open.send_replace(Some(open.clone()));
        let mut changes = self.archive.changes();
        let work = async {
            // Kept through an import: the allocator would hold on to several that it was given back.
            let mut batch = Batch::default();
            loop {
                index.compact(self.archive.feed_end().await? > mark.seq).await?;
                self.archive.trim_feed(mark.seq).await?;
                self.gather(&mut batch, &mut mark, &mut changes).await?;
                index.add(batch.entries(), mark).await?;
                if batch.len() < BULK_ENTRIES {
                    batch = Batch::default();
                }
            }
        };
        let outcome = open.damaged.run_until_cancelled(work).await;
        outcome.unwrap_or_else(|| Err(IndexError::Unusable("a search could not read it".into())))
    }

    /// Waits for the feed to grow, and reads on until it ends or the batch is full.
    async fn gather(
        &self,
        batch: &mut Batch,
        mark: &mut FeedMark,
        changes: &mut watch::Receiver<()>,
    ) -> Result<(), IndexError> {
        batch.clear();
        while self.archive.feed_end().await? == mark.seq {
            let _ = changes.changed().await;
        }
        let began = Instant::now();
        while !batch.is_full() {
            changes.mark_unchanged();
            let end = self.archive.feed_end().await?;
            let FeedPage { items, is_last } = self.archive.feed(mark.seq, FEED_ITEMS).await?;
            for item in &items {
                mark.pass(item);
                if let Some(filing) = filing_of(item) {
                    batch.push(&filing, if item.entered { 1 } else { -1 });
                }
            }
            if is_last {
                // The feed's last rows may have been trimmed.
                mark.seq = mark.seq.max(end);
                let lingers = batch.len() >= BULK_ENTRIES && began.elapsed() < BULK_WAIT;
                if !lingers || timeout(BULK_PAUSE, changes.changed()).await.is_err() {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn filing_of(item: &FeedItem) -> Option<Filing> {
    let record =
        item.record().inspect_err(|error| tracing::error!(%error, "a game is not indexed"));
    let record = record.ok()?;
    Some(Filing::indexed(item.collection, item.place, &record))
}
