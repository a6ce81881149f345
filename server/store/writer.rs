//! The one task that writes. What arrives during a commit shares the next, and so its one fsync.

use std::slice;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use sqlx::{Connection, SqliteConnection, query};
use tokio::sync::{Notify, mpsc, oneshot};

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
    pub fn spawn(connection: SqliteConnection, clock: Arc<PlayClock>) -> Writer {
        let (queue, writes) = mpsc::channel(limits::COMMIT_WRITES);
        let (pauses, asked_pauses) = mpsc::channel(1);
        let signals = Arc::new(Signals::default());
        tokio::spawn(run(connection, writes, asked_pauses, signals.clone(), clock));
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
    mut connection: SqliteConnection,
    mut writes: mpsc::Receiver<Write>,
    mut pauses: mpsc::Receiver<oneshot::Sender<Pause>>,
    signals: Arc<Signals>,
    clock: Arc<PlayClock>,
) {
    let mut batch = Vec::new();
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
            1.. = writes.recv_many(&mut batch, limits::COMMIT_WRITES) => {}
            () = signals.stop.notified() => break,
        }
        signals.committing.store(true, Ordering::Relaxed);
        clock.write_begins();
        let began = Instant::now();
        let outcome = commit(&mut connection, &batch).await;
        let failed = matches!(outcome, Err(StoreError::Failed(_)));
        signals.failing.store(failed, Ordering::Relaxed);
        if failed {
            monitoring::commit_failed(Database::Rooms);
        } else {
            clock.write_succeeded();
            monitoring::committed(batch.len(), began.elapsed());
        }
        // A conflict is one room's fault, and must not fail the others that shared its commit.
        let retry_alone = batch.len() > 1 && matches!(outcome, Err(StoreError::Conflict(_)));
        for write in batch.drain(..) {
            let outcome = if retry_alone {
                commit(&mut connection, slice::from_ref(&write)).await
            } else {
                outcome.clone()
            };
            let _ = write.reply.send(outcome);
        }
        signals.committing.store(false, Ordering::Relaxed);
    }
    let _ = connection.close().await;
}

/// Uses plain statements and not sqlx's transactions, whose count of open ones goes wrong when
/// SQLite rolls back by itself, as it can on a full disk.
async fn commit(connection: &mut SqliteConnection, batch: &[Write]) -> Result<(), StoreError> {
    let outcome = async {
        query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
        for write in batch {
            for change in &write.changes {
                change.execute(write.room, connection).await?;
            }
        }
        query("COMMIT").execute(&mut *connection).await.map(drop)
    }
    .await;
    if outcome.is_err() {
        let _ = query("ROLLBACK").execute(connection).await;
    }
    Ok(outcome?)
}
