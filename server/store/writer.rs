//! The one task that writes. What arrives during a commit shares the next, and so its one fsync.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{iter, thread};

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::spawn_blocking;

use super::committer::Committer;
use super::{Change, RoomKey, StoreError};
use crate::clock::PlayClock;
use crate::monitoring::{self, Database};
use crate::{limits, rush};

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
        let desk = Desk { committer, writes, batch: Vec::new(), next_commit: None };
        tokio::spawn(run(desk, asked_pauses, signals.clone(), clock));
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

/// What crosses to a thread and back, once for each commit.
struct Desk {
    committer: Committer,
    writes: mpsc::Receiver<Write>,
    batch: Vec<Write>,
    /// While several rooms are writing.
    next_commit: Option<Instant>,
}

async fn run(
    mut desk: Desk,
    mut pauses: mpsc::Receiver<oneshot::Sender<Pause>>,
    signals: Arc<Signals>,
    clock: Arc<PlayClock>,
) {
    loop {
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
            1.. = desk.writes.recv_many(&mut desk.batch, limits::COMMIT_WRITES) => {}
            () = signals.stop.notified() => break,
        }
        signals.committing.store(true, Ordering::Relaxed);
        clock.write_begins();
        let Ok((outcomes, returned)) = spawn_blocking(|| (desk.commit(), desk)).await else {
            return;
        };
        desk = returned;
        let failed = has_failed(&outcomes);
        signals.failing.store(failed, Ordering::Relaxed);
        if !failed {
            clock.write_succeeded();
        }
        if let Some(due) = desk.next_commit.filter(|_| desk.batch.len() >= limits::RUSH_WRITES) {
            rush::expect_until(due);
        }
        for (write, outcome) in desk.batch.drain(..).zip(outcomes) {
            let _ = write.reply.send(outcome);
        }
        if !failed && desk.committer.is_untidy() {
            clock.write_begins();
            let Ok(returned) = spawn_blocking(|| desk.tidied()).await else { return };
            desk = returned;
            clock.write_succeeded();
        }
        signals.committing.store(false, Ordering::Relaxed);
    }
    // The last connection to close folds the write-ahead log into the database.
    let _ = spawn_blocking(|| drop(desk)).await;
}

impl Desk {
    /// Blocks. Gives the outcome of each write in the batch, which it may first add to.
    fn commit(&mut self) -> Vec<Result<(), StoreError>> {
        if let Some(due) = self.next_commit {
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        let room_left = limits::COMMIT_WRITES.saturating_sub(self.batch.len());
        self.batch.extend(iter::from_fn(|| self.writes.try_recv().ok()).take(room_left));
        let began = Instant::now();
        let writes =
            Vec::from_iter(self.batch.iter().map(|write| (write.room, &write.changes[..])));
        let outcomes = self.committer.commit_each(&writes);
        if has_failed(&outcomes) {
            monitoring::commit_failed(Database::Rooms);
        } else {
            monitoring::committed(writes.len(), began.elapsed());
        }
        let is_busy = writes.len() > 1 || !self.writes.is_empty();
        self.next_commit = is_busy.then(|| began + limits::BUSY_COMMIT_GAP);
        outcomes
    }

    /// Blocks.
    fn tidied(mut self) -> Desk {
        let began = Instant::now();
        self.committer.tidy();
        monitoring::tidied(began.elapsed());
        self
    }
}

fn has_failed(outcomes: &[Result<(), StoreError>]) -> bool {
    outcomes.iter().any(|outcome| matches!(outcome, Err(StoreError::Failed(_))))
}
