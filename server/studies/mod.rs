//! The studies that people have open. As with rooms, one task owns each.

mod memory;
mod sweeper;
mod task;

use std::sync::Arc;

use tengen_room::{Code, GameId, Refusal, Role, StudyEnvelope, StudyRequest};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};
use tracing::Instrument;

use self::memory::StudyMemory;
use self::task::{Known, OpenStudy, Visitor};
pub use self::task::{Replaced, Replacement};
use crate::archive::{Archive, Caller, EntryKey, EntryKind, Found};
use crate::capacity::LimitSettings;
use crate::limits;
use crate::rate_limits::Allowance;
use crate::registry::{Inbox, Registry};
use crate::secret::Device;
use crate::socket::{Outbox, SocketId, Venue};
use crate::store::StoreError;
use crate::unwanted::Unwanted;

#[derive(Clone)]
pub struct Studies {
    archive: Archive,
    limits: LimitSettings,
    memory: Arc<StudyMemory>,
    open: Arc<Registry<EntryKey, Message>>,
}

/// Keeps a study in memory, and sends it messages.
pub struct StudyHandle {
    id: GameId,
    archive: Archive,
    inbox: mpsc::Sender<Message>,
    /// What the visitor's edits are charged to.
    allowance: Option<Allowance>,
}

enum Message {
    Enter { visitor: Visitor, known: Option<Known>, reply: Reply },
    Request(SocketId, StudyEnvelope),
    Replace(Box<Replacement>, oneshot::Sender<Result<Replaced, Refusal>>),
    Leave(SocketId),
    Strike(Arc<Unwanted>, oneshot::Sender<Result<(), StoreError>>),
    Close,
}

type Reply = oneshot::Sender<Result<SocketId, Refusal>>;

impl Studies {
    pub fn new(archive: Archive, limits: LimitSettings) -> Studies {
        let memory = StudyMemory::new(limits.study_memory);
        Studies { archive, limits, memory, open: Arc::default() }
    }

    pub fn open(
        &self,
        Found { key, card, .. }: &Found,
        allowance: Option<Allowance>,
    ) -> Result<StudyHandle, Refusal> {
        if card.kind != EntryKind::Study {
            return Err(Refusal::new(Code::UnknownGame, "That is a game, and not a study."));
        }
        Ok(StudyHandle {
            id: card.id,
            archive: self.archive.clone(),
            inbox: self.wake(*key),
            allowance,
        })
    }

    /// Brings the cards and the search up to date with the edits that the last run left.
    pub async fn resume(self) {
        match self.archive.unfolded_studies().await {
            Ok(keys) => keys.into_iter().for_each(|key| drop(self.wake(key))),
            Err(error) => tracing::error!(%error, "the studies' latest edits could not be listed"),
        }
    }

    /// Takes a name out of a study, for those who have it open too.
    pub async fn strike(&self, key: EntryKey, unwanted: Arc<Unwanted>) -> Result<(), StoreError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.wake(key).send(Message::Strike(unwanted, reply)).await;
        match answer.await {
            Ok(outcome) => outcome,
            Err(_) if self.archive.load_study(key).await?.is_none() => Ok(()),
            Err(_) => Err(StoreError::Failed("a study closed meanwhile. Try again.".to_owned())),
        }
    }

    /// Gives a live board another record, for those who have it open too.
    pub async fn replace(&self, key: EntryKey, new: Replacement) -> Result<Replaced, Refusal> {
        let (reply, answer) = oneshot::channel();
        let _ = self.wake(key).send(Message::Replace(Box::new(new), reply)).await;
        answer.await.map_err(|_| unavailable())?
    }

    pub fn in_memory(&self) -> usize {
        self.open.count()
    }

    /// Closes those that are no longer in the archive, which their visitors learn by coming back.
    pub async fn close_removed(&self) -> Result<(), StoreError> {
        for key in self.archive.removed_among(self.open.keys()).await? {
            if let Some(inbox) = self.open.get(&key) {
                let _ = inbox.send(Message::Close).await;
            }
        }
        Ok(())
    }

    pub async fn close_all(&self) {
        self.open.close(|| Message::Close).await;
    }

    fn wake(&self, key: EntryKey) -> mpsc::Sender<Message> {
        let studies = self.clone();
        let task = |inbox: Inbox<EntryKey, Message>| async move {
            match OpenStudy::load(key, studies.clone()).await {
                Ok(Some(Ok(study))) => study.run(inbox).await,
                Ok(Some(Err(refusal))) => studies.turn_away(key, inbox, refusal).await,
                Ok(None) => {}
                // A server that stops closes the archive without waiting for this.
                Err(_) if studies.open.is_closed() => {}
                Err(error) => tracing::error!(%error, "a study could not be loaded"),
            }
        };
        self.open.wake(key, |inbox| {
            task(inbox).instrument(tracing::error_span!(parent: None, "study", ?key))
        })
    }

    /// Stands in for a study that there is no memory for, so that it is not read for every visitor.
    async fn turn_away(
        &self,
        key: EntryKey,
        mut inbox: Inbox<EntryKey, Message>,
        refusal: Refusal,
    ) {
        let until = Instant::now() + limits::STUDY_RETRY;
        while let Ok(Some(message)) = timeout_at(until, inbox.receive()).await {
            match message {
                Message::Enter { reply, .. } => drop(reply.send(Err(refusal.clone()))),
                Message::Replace(_, reply) => drop(reply.send(Err(refusal.clone()))),
                Message::Strike(unwanted, reply) => {
                    drop(reply.send(self.strike_stored(key, unwanted).await));
                }
                _ => return,
            }
        }
    }

    async fn strike_stored(
        &self,
        key: EntryKey,
        unwanted: Arc<Unwanted>,
    ) -> Result<(), StoreError> {
        let Some(stored) = self.archive.load_study(key).await? else { return Ok(()) };
        self.archive.strike_from_study(key, Arc::new(stored.study), unwanted).await.map(drop)
    }
}

impl Venue for StudyHandle {
    type Message = StudyEnvelope;

    async fn enter(&self, hello: Self::Message, outbox: Outbox) -> Result<SocketId, Refusal> {
        let (device, digest, role) = match hello.request {
            StudyRequest::Hello { device, digest, role } => {
                (device.as_deref().and_then(Device::parse), digest, role)
            }
            _ => (None, None, None),
        };
        let known = digest.map(|digest| Known { digest, generation: hello.generation });
        let caller = Caller { device: device.map(|device| device.hash()), token: None };
        let card = self.archive.find(&self.id.0.to_string(), caller).await?.card;
        let owner = card.mine.and(caller.device);
        let visitor = Visitor {
            owner,
            device: caller.device,
            role: role.filter(|&role| role != Role::Host || owner.is_some()),
            allowance: self.allowance.clone(),
            outbox,
        };
        let (reply, answer) = oneshot::channel();
        let _ = self.inbox.send(Message::Enter { visitor, known, reply }).await;
        answer.await.map_err(|_| unavailable())?
    }

    async fn take(&self, socket: SocketId, message: Self::Message) {
        let _ = self.inbox.send(Message::Request(socket, message)).await;
    }

    async fn leave(&self, socket: SocketId) {
        let _ = self.inbox.send(Message::Leave(socket)).await;
    }

    async fn gone(&self) {
        self.inbox.closed().await;
    }
}

fn unavailable() -> Refusal {
    Refusal::new(Code::Unavailable, "The study is not available just now.")
}
