//! Search by position: which games reached one, what was played next, and how it scored.
//!
//! The public archive, and each visitor's own games, are searched through an index. It follows them
//! in a file of its own, and can always be built again.

mod batch;
mod follow;
mod index;
mod posting;
mod question;
mod report;
mod search;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::runtime::Handle;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::index::IndexReader;
pub use self::question::PositionQuery;
pub use self::report::PositionReport;
use crate::archive::Archive;
use crate::store::POSITIONS_FILE;
use crate::{background, limits};

/// A handle on the search, cheap to clone.
#[derive(Clone)]
pub struct Positions(Arc<Shared>);

struct Shared {
    archive: Archive,
    path: PathBuf,
    /// None until the index is known to be of this archive.
    open: watch::Sender<Option<OpenIndex>>,
    scanners: Arc<Semaphore>,
    stop: CancellationToken,
    /// Cancelled once the thread that follows the archive has ended.
    stopped: CancellationToken,
}

#[derive(Clone)]
struct OpenIndex {
    reader: IndexReader,
    /// A search that finds the index damaged cancels this, and it is built again.
    damaged: CancellationToken,
}

impl Positions {
    /// Keeps the index in step with the archive until [`Positions::close`], on a thread of its own.
    pub fn start(archive: Archive, folder: &Path) -> Positions {
        let positions = Positions(Arc::new(Shared {
            archive,
            path: folder.join(POSITIONS_FILE),
            open: watch::Sender::new(None),
            scanners: Arc::new(Semaphore::new(limits::POSITION_SCANNERS)),
            stop: CancellationToken::new(),
            stopped: CancellationToken::new(),
        }));
        let Positions(shared) = positions.clone();
        let stopped = shared.stopped.clone().drop_guard();
        background::spawn("positions", move || {
            let _stopped = stopped;
            Handle::current().block_on(shared.follow());
        });
        positions
    }

    /// 0 while the index cannot be read, and is about to be made.
    pub async fn used_bytes(&self) -> u64 {
        let Some(open) = self.0.open.borrow().clone() else { return 0 };
        open.reader.used_bytes().await.unwrap_or(0)
    }

    /// Folds the write-ahead log into the index if that is quick. Whatever was under way is done
    /// again at the next start.
    pub async fn close(&self) {
        self.0.stop.cancel();
        let _ = timeout(limits::DATABASE_CLOSE_WAIT, self.0.stopped.cancelled()).await;
    }
}
