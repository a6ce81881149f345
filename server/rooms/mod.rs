//! The rooms that are in memory. One task owns each, and orders all that happens in it.
//!
//! A room is loaded from its log when someone asks for it, and leaves memory when it has been
//! idle for a while. If its task fails, its sockets close and the next visitor loads it afresh.

mod audience;
mod card;
mod chat;
mod claims;
mod create;
mod handle;
mod seats;
mod task;
mod timekeeper;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tengen_room::{Code, Refusal};
use tokio::sync::mpsc;
use tracing::Instrument;

pub use self::audience::{Outgoing, SocketId};
pub use self::card::RoomCard;
pub use self::claims::Claim;
pub use self::create::{CreatedRoom, NewRoom};
use self::handle::Message;
pub use self::handle::RoomHandle;
pub use self::seats::{Credentials, Grant, SeatRequest};
use self::task::Room;
use crate::limits;
use crate::lobby::Lobby;
use crate::secret::RoomId;
use crate::store::{RoomKey, Store};

/// Finds rooms by id. Its lock is taken when a visitor arrives, never for a move.
#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

struct Shared {
    store: Store,
    lobby: Lobby,
    claim_after_ms: u32,
    live: Mutex<HashMap<RoomId, mpsc::Sender<Message>>>,
}

/// A task's entry among the live rooms, which goes when the task does, by a panic too.
struct Registration {
    rooms: Rooms,
    id: Option<RoomId>,
}

impl Rooms {
    pub fn new(store: Store, lobby: Lobby, claim_after_ms: u32) -> Rooms {
        Rooms(Arc::new(Shared { store, lobby, claim_after_ms, live: Mutex::default() }))
    }

    /// The room that a link names, loaded if it is not in memory.
    pub async fn find(&self, id: &str) -> Result<RoomHandle, Refusal> {
        let unknown = || Refusal::new(Code::UnknownRoom, "There is no such room.");
        let id = RoomId::parse(id).ok_or_else(unknown)?;
        if let Some(inbox) = self.live().get(&id) {
            return Ok(RoomHandle::new(inbox.clone()));
        }
        let key = self.0.store.find_room(&id).await?.ok_or_else(unknown)?;
        Ok(self.wake(id, key))
    }

    /// Ends every room once it has answered what it was already asked.
    pub async fn close_all(&self) {
        let inboxes: Vec<_> = self.live().values().cloned().collect();
        for inbox in inboxes {
            let _ = inbox.send(Message::Close).await;
        }
    }

    fn wake(&self, id: RoomId, key: RoomKey) -> RoomHandle {
        RoomHandle::new(
            self.live().entry(id.clone()).or_insert_with(|| self.spawn(id, key)).clone(),
        )
    }

    /// The task reads the log itself, so that it cannot start from a copy which a predecessor
    /// has since written past.
    fn spawn(&self, id: RoomId, key: RoomKey) -> mpsc::Sender<Message> {
        let (inbox, messages) = mpsc::channel(limits::ROOM_QUEUE_MESSAGES);
        let (rooms, shared) = (self.clone(), self.0.clone());
        // The key and not the id, which would let whoever reads the log watch the room.
        let span = tracing::error_span!("room", ?key);
        let task = async move {
            let registration = Registration { rooms, id: Some(id) };
            // Boxed, or every room would keep the space that loading it took.
            match Box::pin(Room::load(key, shared)).await.map(Box::new) {
                Ok(mut room) => room.run(messages, registration).await,
                Err(error) => tracing::error!(%error, "a room could not be loaded"),
            }
            tracing::debug!("a room left memory");
        };
        tokio::spawn(task.instrument(span));
        inbox
    }

    fn live(&self) -> MutexGuard<'_, HashMap<RoomId, mpsc::Sender<Message>>> {
        self.0.live.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Registration {
    /// Leaves the live rooms unless someone holds a handle or awaits an answer. Handles are
    /// given out under the same lock, so no message can fall between two tasks.
    fn leave_if_unused(&mut self, messages: &mpsc::Receiver<Message>) -> bool {
        let mut live = self.rooms.live();
        let unused = messages.sender_strong_count() == 1 && messages.is_empty();
        if let Some(id) = self.id.take_if(|_| unused) {
            live.remove(&id);
        }
        unused
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        if let Some(id) = &self.id {
            self.rooms.live().remove(id);
        }
    }
}
