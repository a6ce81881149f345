//! The rooms that are in memory. One task owns each, and orders all that happens in it.
//!
//! A room is loaded from its log when someone asks for it, and leaves memory when it has been
//! idle for a while. If its task fails, its sockets close and the next visitor loads it afresh.

mod audience;
mod card;
mod census;
mod chat;
mod claims;
mod create;
mod handle;
mod moderation;
mod seats;
mod sweeper;
mod task;
mod timekeeper;

use std::sync::Arc;

use tengen_room::{Code, Moment, Refusal};
use tokio::sync::{Mutex, watch};
use tracing::Instrument;

pub use self::card::RoomCard;
use self::census::Census;
pub use self::claims::Claim;
pub use self::create::{CreatedRoom, NewRoom};
use self::handle::Message;
pub use self::handle::RoomHandle;
pub use self::seats::{Credentials, Grant, SeatRequest};
pub use self::sweeper::SweepSettings;
use self::task::Room;
use crate::capacity::LimitSettings;
use crate::computer::Computers;
use crate::lobby::Lobby;
use crate::registry::Registry;
use crate::secret::RoomId;
use crate::store::{RoomKey, Store};

/// Finds rooms by id.
#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

struct Shared {
    store: Store,
    lobby: Lobby,
    claim_after_ms: u32,
    limits: LimitSettings,
    computers: Computers,
    census: Mutex<Option<Census>>,
    /// When a game last left memory before it could be claimed, to make way for others.
    crowded_out: watch::Sender<Moment>,
    live: Registry<RoomId, Message>,
}

impl Rooms {
    pub fn new(
        store: Store,
        lobby: Lobby,
        claim_after_ms: u32,
        limits: LimitSettings,
        computers: Computers,
    ) -> Rooms {
        let (census, live) = (Mutex::default(), Registry::default());
        let crowded_out = watch::Sender::new(store.clock().origin());
        Rooms(Arc::new(Shared {
            store,
            lobby,
            claim_after_ms,
            limits,
            computers,
            census,
            crowded_out,
            live,
        }))
    }

    /// The room that a link names, loaded if it is not in memory.
    pub async fn find(&self, id: &str) -> Result<RoomHandle, Refusal> {
        let unknown = || Refusal::new(Code::UnknownRoom, "There is no such room.");
        let id = RoomId::parse(id).ok_or_else(unknown)?;
        if let Some(inbox) = self.0.live.get(&id) {
            return Ok(RoomHandle::new(inbox));
        }
        let key = self.0.store.find_room(&id).await?.ok_or_else(unknown)?;
        Ok(self.admit_stored_room().map_or_else(RoomHandle::refusing, |()| self.wake(id, key)))
    }

    pub fn in_memory(&self) -> usize {
        self.0.live.count()
    }

    /// Ends every room once it has answered what it was already asked.
    pub async fn close_all(&self) {
        self.0.live.close(|| Message::Close).await;
    }

    fn wake(&self, id: RoomId, key: RoomKey) -> RoomHandle {
        let shared = self.0.clone();
        let task = |inbox| async move {
            // Boxed, or every room would keep the space that loading it took.
            match Box::pin(Room::load(key, shared.clone())).await.map(Box::new) {
                Ok(mut room) => room.run(inbox).await,
                // A server that stops closes the store without waiting for this.
                Err(_) if shared.live.is_closed() => {}
                Err(error) => tracing::error!(%error, "a room could not be loaded"),
            }
            tracing::debug!("a room left memory");
        };
        // The key and not the id, which would let whoever reads the log watch the room.
        let in_span =
            |inbox| task(inbox).instrument(tracing::error_span!(parent: None, "room", ?key));
        RoomHandle::new(self.0.live.wake(id, in_span))
    }
}
