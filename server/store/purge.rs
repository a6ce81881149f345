//! Making sure that what was deleted from a database is in none of its files.

use std::path::Path;

use anyhow::Context;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use super::files::{empty_log, rewrite};
use super::{DatabaseFile, Store};
use crate::limits;

/// What may be left of deleted text.
#[derive(PartialEq, Eq)]
pub enum Traces {
    None,
    /// The database is too large to be rewritten unasked.
    InUnusedSpace,
    /// A backup or another program is reading it as it was.
    InLog,
}

impl Store {
    /// Rewrites the rooms' database unless it has more than `most_bytes`. Moves wait for that, and
    /// clocks stand still.
    pub async fn purge(&self, most_bytes: u64) -> anyhow::Result<Traces> {
        purge(self.folder(), DatabaseFile::Rooms, most_bytes, || self.0.writer.pause()).await
    }
}

/// `pause` keeps the database's writer waiting until what it gives is dropped.
pub async fn purge<P: Future<Output: Send + 'static>>(
    folder: &Path,
    file: DatabaseFile,
    most_bytes: u64,
    pause: impl Fn() -> P,
) -> anyhow::Result<Traces> {
    let rewrite = move |folder: &Path, file| rewrite(folder, file, most_bytes);
    let is_rewritten = alone(folder, file, pause().await, rewrite).await;
    let is_rewritten = is_rewritten.with_context(|| format!("cannot rewrite {file}"))?;
    let give_up = Instant::now() + limits::LOG_READER_WAIT;
    while !alone(folder, file, pause().await, empty_log).await? {
        if Instant::now() >= give_up {
            return Ok(Traces::InLog);
        }
        sleep(limits::LOG_READER_RETRY).await;
    }
    Ok(if is_rewritten { Traces::None } else { Traces::InUnusedSpace })
}

/// The pause goes into the thread, which a command that hangs up does not stop.
async fn alone<T: Send + 'static>(
    folder: &Path,
    file: DatabaseFile,
    pause: impl Send + 'static,
    work: impl FnOnce(&Path, DatabaseFile) -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    let folder = folder.to_owned();
    spawn_blocking(move || (work(&folder, file), pause).0).await?
}
