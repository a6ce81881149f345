//! Starts the program, and talks to it as a script would.

mod browser;
mod live_board;
mod raw;
mod room;
mod samples;
mod server;
mod socket;

use std::time::Duration;

pub use self::browser::Browser;
pub use self::live_board::{LiveBoard, free_record};
pub use self::raw::Raw;
pub use self::room::{Game, Room, quiet_point};
pub use self::samples::{Study, bulky_game, many_games};
pub use self::server::{Answer, Server, signal, tengen};
pub use self::socket::Socket;

/// Only a failing test waits this long. It is above the slowest thing waited for, two pings.
const PATIENCE: Duration = Duration::from_secs(90);

pub async fn patiently<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future).await.unwrap_or_else(|_| panic!("never came: {what}"))
}

/// Waits for something that sends no message, by looking again and again.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    patiently(what, wait).await;
}
