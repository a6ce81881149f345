//! The one task that writes. What arrives during a commit shares the next, and so its one fsync.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};

use super::committer::Committer;
use super::{Change, RoomKey, StoreError};
use crate::clock::PlayClock;
use crate::limits;
use crate::monitoring::{self, Database};

pub struct Writer {
    queue: mpsc::Sender<Write>,
    pauses: mpsc::Sender<oneshot::Sender<Pause>>,
    signals: Arc<Signals>,
}

/// Nothing is written until this is dropped.
pub struct Pause(#[expect(dead_code)] oneshot::Sender<()>);

#[derive(Default)]
struct Signals {
    failing: AtomicBool,
    committing: AtomicBool,
    stop: Notify,
}

struct Write {
    room: RoomKey,
    changes: Vec<Change>,
    reply: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub fn spawn(committer: Committer, clock: Arc<PlayClock>) -> Writer {
        let (queue, writes) = mpsc::channel(limits::COMMIT_WRITES);
        let (pauses, asked_pauses) = mpsc::channel(1);
        let signals = Arc::new(Signals::default());
        tokio::spawn(run(committer, writes, asked_pauses, signals.clone(), clock));
        Writer { queue, pauses, signals }
    }

    pub async fn write(&self, room: RoomKey, changes: Vec<Change>) -> Result<(), StoreError> {
        let stopped = || StoreError::Failed("the writer has stopped".to_owned());
        let (reply, outcome) = oneshot::channel();
        self.queue.send(Write { room, changes, reply }).await.map_err(|_| stopped())?;
        outcome.await.map_err(|_| stopped())?
    }

    /// Writes wait, and clocks stop as they do for a slow one. None if the task has stopped.
    pub async fn pause(&self) -> Option<Pause> {
        let (reply, pause) = oneshot::channel();
        self.pauses.send(reply).await.ok()?;
        pause.await.ok()
    }

    /// Whether the task runs and its last commit succeeded.
    pub fn is_healthy(&self) -> bool {
        !self.queue.is_closed() && !self.signals.failing.load(Ordering::Relaxed)
    }

    #[cfg(test)]
    pub fn is_committing(&self) -> bool {
        self.signals.committing.load(Ordering::Relaxed)
    }

    pub async fn close(&self) {
        self.signals.stop.notify_one();
        self.queue.closed().await;
    }
}

async fn run(
    mut committer: Committer,
    mut writes: mpsc::Receiver<Write>,
    mut pauses: mpsc::Receiver<oneshot::Sender<Pause>>,
    signals: Arc<Signals>,
    clock: Arc<PlayClock>,
) {
    let (mut batch, mut next_commit) = (Vec::new(), None);
    loop {
        if let Some(due) = next_commit.take() {
            sleep_until(due).await;
        }
        tokio::select! {
            biased;
            Some(reply) = pauses.recv() => {
                let (pause, ended) = oneshot::channel();
                clock.write_begins();
                drop(reply.send(Pause(pause)));
                let _ = ended.await;
                if !signals.failing.load(Ordering::Relaxed) {
                    clock.write_succeeded();
                }
                continue;
            }
            1.. = writes.recv_many(&mut batch, limits::COMMIT_WRITES) => {}
            () = signals.stop.notified() => break,
        }
        signals.committing.store(true, Ordering::Relaxed);
        clock.write_begins();
        let (began, has_company) = (Instant::now(), batch.len() > 1);
        let writes_of = |it: Write| ((it.room, it.changes), it.reply);
        let (changes, replies): (Vec<_>, Vec<_>) = batch.drain(..).map(writes_of).unzip();
        // The whole batch crosses to a thread and back once.
        let commit = move || (committer.commit_each(&changes), committer);
        let Ok((outcomes, returned)) = spawn_blocking(commit).await else { return };
        committer = returned;
        let failed = outcomes.iter().any(|outcome| matches!(outcome, Err(StoreError::Failed(_))));
        signals.failing.store(failed, Ordering::Relaxed);
        if failed {
            monitoring::commit_failed(Database::Rooms);
        } else {
            clock.write_succeeded();
            monitoring::committed(replies.len(), began.elapsed());
        }
        let is_busy = has_company || !writes.is_empty();
        next_commit = Some(began + limits::BUSY_COMMIT_GAP).filter(|_| is_busy);
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            let _ = reply.send(outcome);
        }
        signals.committing.store(false, Ordering::Relaxed);
    }
    // The last connection to close folds the write-ahead log into the database.
    let _ = spawn_blocking(|| drop(committer)).await;
}
