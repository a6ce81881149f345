//! Accepting connections, and bounding what they hold before they are requests or sockets.

mod exchange;
pub mod forwarded;
mod listener;
mod stream;

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use tengen_room::{Code, Refusal};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::exchange::Exchange;
pub use self::exchange::Stream;
use self::forwarded::TrustedProxies;
pub use self::listener::{listen, possible_connections};
pub use self::stream::Watched;
use crate::http;
use crate::limits;
use crate::rate_limits::{ConnectionPermit, RateLimits};

/// The way into the server.
pub struct Door {
    pub router: Router,
    pub rate_limits: RateLimits,
    /// A trusted proxy brings many visitors, so its connections are not counted as one address's.
    pub proxies: TrustedProxies,
    pub max_connections: usize,
    /// Closes the listener, and each connection once it has been answered.
    pub stop: CancellationToken,
    pub tasks: TaskTracker,
}

struct Doorkeeper {
    door: Door,
    places: Arc<Semaphore>,
    /// For those who are being told that there is no place.
    doorstep: Arc<Semaphore>,
    /// Asks the connections that are kept alive for nothing to make way.
    crowded: Arc<Notify>,
    warned_at: Option<Instant>,
}

impl Door {
    pub async fn keep(self, listener: TcpListener) {
        let stop = self.stop.clone();
        let mut keeper = Doorkeeper {
            places: Arc::new(Semaphore::new(self.max_connections)),
            doorstep: Arc::new(Semaphore::new(limits::REFUSED_CONNECTIONS)),
            crowded: Arc::default(),
            warned_at: None,
            door: self,
        };
        while let Some(accepted) = stop.run_until_cancelled(listener.accept()).await {
            match accepted {
                Ok((stream, peer)) => keeper.receive(stream, peer),
                Err(error) => keeper.recover(error).await,
            }
        }
    }
}

impl Doorkeeper {
    fn receive(&mut self, stream: TcpStream, peer: SocketAddr) {
        listener::tune(&stream);
        let admitted = self.admit(peer.ip());
        let Door { router, stop, tasks, .. } = &self.door;
        let exchange = |router, place| Exchange {
            router,
            peer,
            place,
            stop: stop.clone(),
            crowded: self.crowded.clone(),
        };
        match admitted {
            Ok((place, permit)) => {
                let exchange = exchange(router.clone(), place);
                tasks.spawn(async move { (exchange.serve(stream).await, permit).0 });
            }
            // With the doorstep full too, the connection is closed without a word.
            Err(refusal) => {
                if let Ok(place) = self.doorstep.clone().try_acquire_owned() {
                    tasks.spawn(exchange(http::refusing(refusal), place).refuse(stream));
                }
            }
        }
    }

    fn admit(
        &mut self,
        peer: IpAddr,
    ) -> Result<(OwnedSemaphorePermit, Option<ConnectionPermit>), Refusal> {
        let permit = if self.door.proxies.contains(peer) {
            None
        } else {
            self.door.rate_limits.open_connection(peer.into())?
        };
        let most = self.door.max_connections;
        let place = self.places.clone().try_acquire_owned().map_err(|_| {
            self.make_way(&format_args!(
                "all {most} are open: raise --max-connections (TENGEN_MAX_CONNECTIONS), or the \
                 limit on open files"
            ));
            Refusal::new(Code::TooManyConnections, format!("This server takes {most} connections."))
        })?;
        Ok((place, permit))
    }

    /// A failure that is not one connection's own, such as a lack of files, would repeat at once.
    async fn recover(&mut self, error: io::Error) {
        if !matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) {
            self.make_way(&error);
            sleep(limits::ACCEPT_RETRY).await;
        }
    }

    fn make_way(&mut self, cause: &dyn std::fmt::Display) {
        self.crowded.notify_waiters();
        if self.warned_at.is_none_or(|at| at.elapsed() >= limits::WARNING_INTERVAL) {
            self.warned_at = Some(Instant::now());
            tracing::warn!(%cause, "connections are being turned away");
        }
    }
}
