//! Threads for work in bulk, which give way to live moves.

use std::thread;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use crate::store::StoreError;

/// A third of the usual share of a busy core, so the work yields and is never starved.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 5;

/// Runs `work` on a new thread that can use the runtime. Threads that it starts, such as a database
/// connection's, give way too. The receiver fails if the thread could not start, or panicked.
pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> oneshot::Receiver<()> {
    let (runtime, (done, outcome)) = (Handle::current(), oneshot::channel());
    let started = thread::Builder::new().name(name.to_owned()).spawn(move || {
        // Other systems would lower the whole program, and not this thread.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(NICENESS);
        let _inside = runtime.enter();
        work();
        let _ = done.send(());
    });
    if let Err(error) = started {
        tracing::error!(%error, name, "a thread could not be started");
    }
    outcome
}

/// A connection whose thread gives way.
pub async fn connect(options: SqliteConnectOptions) -> Result<SqliteConnection, StoreError> {
    let (sender, connected) = oneshot::channel();
    spawn("connect", move || drop(sender.send(Handle::current().block_on(options.connect()))));
    Ok(connected.await.map_err(|_| StoreError::Failed("no thread could be started".into()))??)
}

/// Runs work whose cost follows a record's size away from the threads that serve moves.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(|error| StoreError::Failed(error.to_string()))
}
