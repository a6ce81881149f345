//! The list of public live games. Rooms post their cards to one task, which publishes an edition
//! of the list at a steady pace, encoded once for all who follow it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use tokio::sync::{mpsc, watch};
use ts_rs::TS;

use crate::limits;
use crate::rooms::RoomCard;
use crate::secret::RoomId;
use crate::socket::Encoded;
use crate::store::RoomKey;

#[derive(Clone)]
pub struct Lobby {
    posts: mpsc::UnboundedSender<(RoomKey, Option<Box<LiveRoom>>)>,
    editions: watch::Receiver<Arc<Edition>>,
}

/// A room's place on the list, which it gives up when dropped.
pub struct Listing {
    lobby: Lobby,
    key: RoomKey,
    listed: bool,
}

/// A public room that is being played in, or that waits for an opponent.
#[derive(Clone, PartialEq, Serialize, TS, JsonSchema)]
pub struct LiveRoom {
    #[serde(flatten)]
    pub card: RoomCard,
    pub spectators: u32,
}

/// The public live games.
#[derive(Clone, Default, PartialEq, Serialize, TS, JsonSchema)]
pub struct Live {
    /// The most watched first, so the first is the top game.
    playing: Vec<RoomId>,
    /// The longest waiting first.
    waiting: Vec<RoomId>,
    /// How many games are being played, those beyond the list too.
    total: u32,
    /// The listed rooms. On a socket, only those that are new or changed since the last message.
    rooms: Vec<LiveRoom>,
}

/// What the socket of live games says, apart from pongs and refusals.
#[derive(Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LiveMessage {
    Live(Live),
}

pub struct Edition {
    pub number: u64,
    pub live: Live,
    pub whole: Encoded,
    /// For a reader who has the edition before.
    pub changes: Encoded,
}

impl Lobby {
    /// The list, and the task that publishes it. Its followers are let go when that ends.
    pub fn new() -> (Lobby, impl Future<Output = ()>) {
        let (posts, inbox) = mpsc::unbounded_channel();
        let first = Edition::new(0, Live::default(), &Live::default());
        let (publisher, editions) = watch::channel(Arc::new(first));
        (Lobby { posts, editions }, run(inbox, publisher))
    }

    pub fn editions(&self) -> watch::Receiver<Arc<Edition>> {
        self.editions.clone()
    }

    pub fn listing(&self, key: RoomKey) -> Listing {
        Listing { lobby: self.clone(), key, listed: false }
    }
}

impl Listing {
    pub fn set(&mut self, room: Option<LiveRoom>) {
        if std::mem::replace(&mut self.listed, room.is_some()) || self.listed {
            let _ = self.lobby.posts.send((self.key, room.map(Box::new)));
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.set(None);
    }
}

impl Live {
    fn of(rooms: &BTreeMap<RoomKey, Box<LiveRoom>>) -> Live {
        let (mut playing, mut waiting): (Vec<&LiveRoom>, Vec<_>) =
            rooms.values().map(Box::as_ref).partition(|room| room.card.summary.started);
        let total = u32::try_from(playing.len()).unwrap_or(u32::MAX);
        playing.sort_by_key(|room| Reverse(room.spectators));
        playing.truncate(limits::LIVE_ROOMS);
        waiting.truncate(limits::LIVE_ROOMS);
        let ids = |rooms: &[&LiveRoom]| rooms.iter().map(|room| room.card.room.clone()).collect();
        Live {
            playing: ids(&playing),
            waiting: ids(&waiting),
            total,
            rooms: playing.into_iter().chain(waiting).cloned().collect(),
        }
    }
}

impl Edition {
    fn new(number: u64, live: Live, before: &Live) -> Edition {
        let mut changes = live.clone();
        changes.rooms.retain(|room| !before.rooms.contains(room));
        let [whole, changes] = [live.clone(), changes].map(|l| Encoded::new(&LiveMessage::Live(l)));
        Edition { number, live, whole, changes }
    }
}

async fn run(
    mut inbox: mpsc::UnboundedReceiver<(RoomKey, Option<Box<LiveRoom>>)>,
    publisher: watch::Sender<Arc<Edition>>,
) {
    let (mut rooms, mut posts) = (BTreeMap::new(), Vec::new());
    while inbox.recv_many(&mut posts, usize::MAX).await > 0 {
        for (key, room) in posts.drain(..) {
            match room {
                Some(room) => rooms.insert(key, room),
                None => rooms.remove(&key),
            };
        }
        let (live, last) = (Live::of(&rooms), publisher.borrow().clone());
        if live != last.live {
            publisher.send_replace(Arc::new(Edition::new(last.number + 1, live, &last.live)));
        }
        tokio::time::sleep(limits::LIVE_INTERVAL).await;
    }
}
