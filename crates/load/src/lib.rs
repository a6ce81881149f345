//! A load generator: many rooms play real games of Omok against a server on this machine.
//!
//! It is an open loop. Each room's actions fall due on a fixed schedule, and an action is timed from
//! when it was due until the opponent has it. So a server that stalls is charged for the
//! actions that it held up, and not only for the one that it was given. Those that fall due while a
//! room is replaced, or are overdue at the end, are left out, and show as a lower rate.

mod client;
mod player;
mod room;
mod tally;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use self::client::Client;
use self::room::Room;
pub use self::tally::Figures;
use self::tally::Tally;

/// Loopback has about 28,000 ports for the connections to one address.
pub const MAX_CONNECTIONS: u32 = 25_000;
pub const MAX_RATE: u32 = 200_000;
pub const MAX_SECONDS: u32 = 4 * 3600;
/// The rooms or spectators that are being connected at one time.
const ARRIVING: usize = 64;

/// Where the load goes. Only this machine can be named.
#[derive(Clone, Debug)]
pub struct Target {
    address: SocketAddr,
    base_path: String,
    password: Option<String>,
}

/// Rooms that are open, with both players connected.
pub struct Crowd {
    client: Arc<Client>,
    rooms: Vec<Room>,
    spectators: JoinSet<Result<()>>,
    tally: Arc<Tally>,
}

/// How a crowd plays.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Actions a second, over all rooms.
    pub rate: u32,
    pub seconds: u32,
    /// The seconds that one interim report covers.
    pub every: u32,
}

impl Target {
    pub fn new(address: SocketAddr, base_path: &str, password: Option<String>) -> Result<Target> {
        ensure!(
            address.ip().is_loopback(),
            "load goes only to this machine, and {address} is not a loopback address"
        );
        Ok(Target { address, base_path: base_path.trim_end_matches('/').to_owned(), password })
    }
}

impl Crowd {
    /// The spectators watch the first room, which stays open and plays one game after another.
    pub async fn gather(target: Target, rooms: u32, spectators: u32) -> Result<Crowd> {
        let connections = 2 * u64::from(rooms) + u64::from(spectators);
        ensure!(rooms > 0, "there has to be a room");
        ensure!(
            connections <= MAX_CONNECTIONS.into(),
            "that is {connections} connections, and the most is {MAX_CONNECTIONS}"
        );
        let (client, tally) = (Arc::new(Client::new(target)), Arc::new(Tally::new()));
        let opening =
            stream::iter(0..rooms).map(|_| Room::open(&client)).buffer_unordered(ARRIVING);
        let mut rooms: Vec<Room> = opening.try_collect().await?;
        let (mut watching, id) = (JoinSet::new(), rooms[0].id().to_owned());
        let mut arriving =
            stream::iter(0..spectators).map(|_| client.enter(&id, None)).buffer_unordered(ARRIVING);
        while let Some(socket) = arriving.try_next().await? {
            watching.spawn(room::watch(socket, tally.clone()));
        }
        drop(arriving);
        rooms[0].stays = spectators > 0;
        Ok(Crowd { client, rooms, spectators: watching, tally })
    }

    /// A room whose game ends is left, and a new one opened. The first refusal or lost connection
    /// ends the run. A crowd can play again at once, but nobody answers pings in between.
    pub async fn play(&mut self, pace: Pace, mut tell: impl FnMut(Figures)) -> Result<Figures> {
        let Pace { rate, seconds, every } = pace;
        ensure!((1..=MAX_RATE).contains(&rate), "the rate is from 1 to {MAX_RATE}");
        ensure!(
            (1..=MAX_SECONDS).contains(&seconds),
            "the time is from 1 to {MAX_SECONDS} seconds"
        );
        let period = Duration::from_secs_f64(self.rooms.len() as f64 / f64::from(rate));
        // Starting thousands of tasks takes a moment, which is not the server's.
        let start = Instant::now() + Duration::from_micros(20) * self.rooms.len() as u32;
        let end = start + Duration::from_secs(seconds.into());
        let mut playing = JoinSet::new();
        for room in self.rooms.drain(..) {
            let first = start + period.mul_f64(rand::random());
            playing.spawn(room.play(self.client.clone(), self.tally.clone(), first..end, period));
        }
        self.tally.begin(start);
        let every = Duration::from_secs(every.max(1).into());
        let mut next_report = start + every;
        loop {
            tokio::select! {
                played = playing.join_next() => match played {
                    Some(room) => self.rooms.push(room??),
                    None => return Ok(self.tally.whole()),
                },
                Some(watched) = self.spectators.join_next() => watched??,
                () = sleep_until(next_report), if next_report < end => {
                    tell(self.tally.lap());
                    next_report += every;
                }
            }
        }
    }

    /// What the latest run has come to, for one that has failed or was dropped.
    pub fn figures(&self) -> Figures {
        self.tally.whole()
    }
}
