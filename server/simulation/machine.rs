//! One run of the server, on a runtime whose time moves only when all its work is done.

use std::convert::Infallible;
use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};

use axum::body::Body;
use clap::{Args, Command, FromArgMatches};
use futures_util::{SinkExt, StreamExt};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tempfile::TempDir;
use tengen_room::Moment;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::network::WireId;
use crate::capacity::LimitSettings;
use crate::computer::{ComputerSettings, Computers};
use crate::lobby::Lobby;
use crate::rate_limits::RateLimits;
use crate::rooms::Rooms;
use crate::settings::Switch;
use crate::socket::{self, Destination, Upgrade};
use crate::store::{DataFolder, Store};

/// Short, so that games are claimed within a run.
const CLAIM_AFTER_MS: u32 = 2000;

/// Dropping it is a kill: every task ends where it stands.
pub struct Machine {
    pub runtime: Runtime,
    pub store: Store,
    pub rooms: Rooms,
    brake: Arc<Mutex<Brake>>,
}

/// What a socket has said, or none as it closes.
pub type Said = (WireId, Option<String>);

/// SQLite works on threads that the runtime knows nothing of. A paused runtime that finds nothing
/// to do would skip ahead meanwhile, but not while a blocking task runs.
#[derive(Default)]
struct Brake {
    /// None while it opens.
    store: Option<Store>,
    held: Option<oneshot::Sender<()>>,
}

/// A data folder whose database has been migrated. It is in memory where that is possible.
pub fn data_folder() -> TempDir {
    static EMPTY: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let folder = tempfile::tempdir().unwrap();
        drop(Machine::start(folder.path()));
        let database = rusqlite::Connection::open(folder.path().join("tengen.db")).unwrap();
        let copy = folder.path().join("copy");
        database.execute("VACUUM INTO ?", [copy.to_str()]).unwrap();
        fs::read(copy).unwrap()
    });
    let folder = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    fs::write(folder.path().join("tengen.db"), &*EMPTY).unwrap();
    folder
}

impl Machine {
    pub fn start(folder: &Path) -> Machine {
        let brake = Arc::new(Mutex::new(Brake::default()));
        let for_hook = brake.clone();
        let runtime = (Builder::new_current_thread().enable_time().start_paused(true))
            .on_thread_park(move || for_hook.lock().unwrap().follow_store())
            .build()
            .unwrap();
        let flags = LimitSettings::augment_args(Command::new("tengen")).get_matches_from([""]);
        let limits = LimitSettings::from_arg_matches(&flags).unwrap().under(Switch::Off);
        let store = runtime.block_on(Store::open(DataFolder::claim(folder).unwrap())).unwrap();
        brake.lock().unwrap().store = Some(store.clone());
        let (lobby, publish) = Lobby::new();
        let computers = Computers::new(ComputerSettings::default(), folder);
        let rooms = Rooms::new(store.clone(), lobby, CLAIM_AFTER_MS, limits, computers);
        runtime.spawn(publish);
        runtime.spawn(rooms.clone().keep_time());
        Machine { runtime, store, rooms, brake }
    }

    /// By the play clock.
    pub fn now(&self) -> Moment {
        let _inside = self.runtime.enter();
        self.store.clock().now()
    }

    /// Opens a socket to a room. What is put in the sender goes to it, and dropping that closes it.
    pub fn connect(
        &self,
        room: String,
        wire: WireId,
        said: mpsc::UnboundedSender<Said>,
    ) -> mpsc::UnboundedSender<String> {
        let (near, far) = tokio::io::duplex(1 << 16);
        let rooms = self.rooms.clone();
        let accept = service_fn(move |request: hyper::Request<_>| {
            let (rooms, room) = (rooms.clone(), room.clone());
            async move {
                let to = Destination::Room(rooms.find(&room).await.unwrap());
                let (upgrade, response) = Upgrade::accept(request.map(Body::new)).unwrap();
                let anyone = std::net::IpAddr::from([192, 0, 2, 1]).into();
                let permit = RateLimits::new(Switch::Off, 1).open_socket(anyone);
                tokio::spawn(socket::serve(upgrade, to, permit));
                Ok::<_, Infallible>(response)
            }
        });
        tokio::spawn(
            http1::Builder::new().serve_connection(TokioIo::new(far), accept).with_upgrades(),
        );

        let (sender, mut outgoing) = mpsc::unbounded_channel::<String>();
        tokio::spawn(async move {
            let config = WebSocketConfig::default().read_buffer_size(4096);
            let opened = client_async_with_config("ws://tengen/", near, Some(config)).await;
            let (mut socket, _) = opened.unwrap();
            loop {
                tokio::select! {
                    biased;
                    heard = socket.next() => match heard {
                        Some(Ok(Message::Text(text))) => drop(said.send((wire, Some(text.to_string())))),
                        Some(Ok(Message::Close(_)) | Err(_)) | None => break drop(said.send((wire, None))),
                        Some(Ok(_)) => {}
                    },
                    text = outgoing.recv() => match text {
                        Some(text) => drop(socket.send(text.into()).await),
                        None => break,
                    },
                }
            }
        });
        sender
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        *self.brake.lock().unwrap() = Brake::default();
    }
}

impl Brake {
    fn follow_store(&mut self) {
        if self.store.as_ref().is_some_and(Store::is_at_rest) {
            self.held = None;
        } else if self.held.is_none() {
            let (held, released) = oneshot::channel();
            self.held = Some(held);
            tokio::task::spawn_blocking(|| released.blocking_recv());
        }
    }
}
