//! The studies that people have open. As with rooms, one task owns each.

mod task;

use std::sync::Arc;

use tengen_room::{Code, CommandId, GameId, Refusal, StudyRequest};
use tokio::sync::{mpsc, oneshot};
use tracing::Instrument;

use self::task::OpenStudy;
use crate::archive::{Archive, Caller, EntryKey, EntryKind, Found};
use crate::registry::{Inbox, Registry};
use crate::secret::Device;
use crate::socket::{Outbox, SocketId, Venue};

#[derive(Clone)]
pub struct Studies {
    archive: Archive,
    open: Arc<Registry<EntryKey, Message>>,
}

/// Keeps a study in memory, and sends it messages.
pub struct StudyHandle {
    id: GameId,
    archive: Archive,
    inbox: mpsc::Sender<Message>,
}

enum Message {
    Enter { owner: bool, digest: Option<String>, outbox: Outbox, reply: oneshot::Sender<SocketId> },
    Request(SocketId, Option<CommandId>, StudyRequest),
    Leave(SocketId),
    Close,
}

impl Studies {
    pub fn new(archive: Archive) -> Studies {
        Studies { archive, open: Arc::default() }
    }

    pub fn open(&self, Found { key, card, .. }: &Found) -> Result<StudyHandle, Refusal> {
        if card.kind != EntryKind::Study {
            return Err(Refusal::new(Code::UnknownGame, "That is a game, and not a study."));
        }
        Ok(StudyHandle { id: card.id, archive: self.archive.clone(), inbox: self.wake(*key) })
    }

    /// Brings the cards and the search up to date with the edits that the last run left.
    pub async fn resume(self) {
        match self.archive.unfolded_studies().await {
            Ok(keys) => keys.into_iter().for_each(|key| drop(self.wake(key))),
            Err(error) => tracing::error!(%error, "the studies' latest edits could not be listed"),
        }
    }

    pub async fn close_all(&self) {
        self.open.tell_all(|| Message::Close).await;
    }

    fn wake(&self, key: EntryKey) -> mpsc::Sender<Message> {
        let archive = self.archive.clone();
        let task = |inbox: Inbox<EntryKey, Message>| async move {
            match OpenStudy::load(key, archive).await {
                Ok(Some(study)) => study.run(inbox).await,
                Ok(None) => {}
                Err(error) => tracing::error!(%error, "a study could not be loaded"),
            }
        };
        self.open.wake(key, |inbox| task(inbox).instrument(tracing::error_span!("study", ?key)))
    }
}

impl Venue for StudyHandle {
    type Message = (Option<CommandId>, StudyRequest);

    async fn enter(&self, (_, hello): Self::Message, outbox: Outbox) -> Result<SocketId, Refusal> {
        let (device, digest) = match hello {
            StudyRequest::Hello { device, digest } => {
                (device.as_deref().and_then(Device::parse), digest)
            }
            _ => (None, None),
        };
        let caller = Caller { device: device.map(|device| device.hash()), token: None };
        let owner = self.archive.find(&self.id.0.to_string(), caller).await?.card.mine.is_some();
        let (reply, answer) = oneshot::channel();
        let _ = self.inbox.send(Message::Enter { owner, digest, outbox, reply }).await;
        let gone = |_| Refusal::new(Code::Unavailable, "The study is not available just now.");
        answer.await.map_err(gone)
    }

    async fn take(&self, socket: SocketId, (id, request): Self::Message) {
        let _ = self.inbox.send(Message::Request(socket, id, request)).await;
    }

    async fn leave(&self, socket: SocketId) {
        let _ = self.inbox.send(Message::Leave(socket)).await;
    }
}
