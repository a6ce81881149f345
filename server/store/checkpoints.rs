//! Copying the write-ahead log into the database, nearly all of it on a thread of its own.

use std::thread::{self, JoinHandle};

use rusqlite::Connection;

use crate::limits;

pub struct Checkpoints {
    /// Away while a checkpoint runs.
    connection: Option<Connection>,
    running: Option<JoinHandle<Connection>>,
    commits: u32,
}

impl Checkpoints {
    pub fn new(connection: Connection) -> Checkpoints {
        Checkpoints { connection: Some(connection), running: None, commits: 0 }
    }

    pub fn count_commit(&mut self) {
        self.commits = self.commits.saturating_add(1);
    }

    pub fn need_attention(&self) -> bool {
        match &self.running {
            Some(thread) => thread.is_finished(),
            None => self.connection.is_some() && self.commits >= limits::CHECKPOINT_COMMITS,
        }
    }

    /// For between two commits, the last of which may have been large.
    ///
    /// The log starts again from its beginning only if all of it has been copied. So what was
    /// committed during a checkpoint, which is little, is copied here, while nothing is written.
    pub fn attend(&mut self, was_large: bool) {
        if let Some(ended) = self.running.take_if(|thread| thread.is_finished()) {
            self.connection = ended.join().ok().inspect(checkpoint);
        }
        let is_due = was_large || self.commits >= limits::CHECKPOINT_COMMITS;
        let Some(connection) = self.connection.take_if(|_| is_due) else { return };
        self.commits = 0;
        let thread = thread::Builder::new().name("checkpoint".to_owned());
        match thread.spawn(|| (checkpoint(&connection), connection).1) {
            Ok(thread) => self.running = Some(thread),
            Err(error) => {
                tracing::warn!(%error, "no thread for checkpoints, so moves wait for them")
            }
        }
    }
}

/// Only the last connection to close folds the log into the database, so this one must not linger.
impl Drop for Checkpoints {
    fn drop(&mut self) {
        self.running.take().map(JoinHandle::join);
    }
}

/// It waits for nobody. What it cannot copy stays in the log, which the writer itself copies if it
/// grows long.
fn checkpoint(connection: &Connection) {
    if let Err(error) = connection.query_one("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())) {
        tracing::debug!(%error, "a checkpoint failed");
    }
}
