//! A study's task. It decides, stores, applies, and only then tells.
//!
//! Each edit is stored as a row of its own, which costs the same however large the tree is. A
//! little later the rows are folded into the record, which brings its card and its search up to
//! date, and leaves no trace of what was deleted.

mod stage;
mod votes;
mod welcome;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tengen_record::NodeId;
use tengen_room::{
    Code, CommandId, Editors, Refusal, Role, ServerMessage, Study, StudyCommand, StudyEnvelope,
    StudyMessage, StudyPresence, StudyRequest,
};
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep, timeout_at};

use self::stage::Stage;
pub use self::stage::{Replaced, Replacement};
pub use self::welcome::Known;
use super::memory::Share;
use super::{Message, Studies, unavailable};
use crate::archive::{Archive, EntryKey, StoredStudy};
use crate::background::off_thread;
use crate::capacity::LimitSettings;
use crate::limits;
use crate::rate_limits::Allowance;
use crate::registry::Inbox;
use crate::secret::SecretHash;
use crate::socket::{Encoded, Herald, Outbox, SocketId};
use crate::store::StoreError;
use crate::unwanted::Unwanted;

pub struct OpenStudy {
    key: EntryKey,
    archive: Archive,
    limits: LimitSettings,
    memory: Share,
    /// Shared only while a large job reads it on another thread.
    study: Arc<Study>,
    seq: u32,
    editors: Editors,
    shown: Option<NodeId>,
    /// Only a live board has one.
    stage: Option<Stage>,
    last_socket: SocketId,
    visitors: BTreeMap<SocketId, Visitor>,
    presence_due: Option<Instant>,
    fold_due: Option<Instant>,
    /// The server is stopping, or the store has shown that the study has gone.
    closing: bool,
}

pub struct Visitor {
    /// Their device, if it held the study at the hello.
    pub owner: Option<SecretHash>,
    /// The device that their votes belong to.
    pub device: Option<SecretHash>,
    pub role: Option<Role>,
    pub allowance: Option<Allowance>,
    pub outbox: Outbox,
}

impl OpenStudy {
    /// None if the study has gone, and a refusal if there is no memory for it.
    pub async fn load(
        key: EntryKey,
        Studies { archive, limits, memory, .. }: Studies,
    ) -> Result<Option<Result<OpenStudy, Refusal>>, StoreError> {
        let Some(stored) = archive.load_study(key).await? else { return Ok(None) };
        let weigh = move || memory.share(stored.study.weight()).map(|share| (stored, share));
        let weighed = off_thread(weigh).await?;
        Ok(Some(weighed.map(|(StoredStudy { study, seq, editors, is_folded, live }, memory)| {
            OpenStudy {
                key,
                archive,
                limits,
                memory,
                study: Arc::new(study),
                seq,
                editors,
                shown: live.as_ref().and_then(|live| live.shown),
                stage: live.map(Stage::new),
                last_socket: SocketId::default(),
                visitors: BTreeMap::new(),
                presence_due: None,
                fold_due: (!is_folded).then(Instant::now),
                closing: false,
            }
        })))
    }

    pub async fn run(mut self, mut inbox: Inbox<EntryKey, Message>) {
        let mut leave_at = Instant::now() + limits::ROOM_IDLE;
        while !self.closing {
            let dues = [self.presence_due, self.fold_due, self.stage.as_ref().and_then(Stage::due)];
            let wake = dues.into_iter().flatten().fold(leave_at, Ord::min);
            match timeout_at(wake, inbox.receive()).await {
                Ok(message) => self.handle(message.unwrap_or(Message::Close)).await,
                Err(_) if wake == leave_at && inbox.leave_if_unused() => return,
                Err(_) => {}
            }
            let now = Instant::now();
            if self.presence_due.take_if(|due| *due <= now).is_some() {
                self.broadcast(None, &StudyMessage::Presence(self.presence()));
            }
            self.tend_stage(now).await;
            if self.fold_due.take_if(|due| *due <= now || self.visitors.is_empty()).is_some() {
                self.fold().await;
            }
            leave_at = now + limits::ROOM_IDLE;
        }
    }

    async fn fold(&mut self) {
        if let Err(error) = self.archive.fold_study(self.key, self.study.clone()).await {
            tracing::error!(%error, "a study's edits could not be folded, and stay as they are");
        }
        self.memory.shrink_to(block_in_place(|| self.study.weight()));
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Enter { visitor, known, reply } => {
                let place = match visitor.owner {
                    Some(_) => Ok(()),
                    None => self.limits.require_place_to_watch(self.spectator_count()),
                };
                let (socket, has_place) = (self.last_socket.advance(), place.is_ok());
                if reply.send(place.map(|()| socket)).is_ok() && has_place {
                    self.note_hosting(&visitor);
                    self.visitors.insert(socket, visitor);
                    self.welcome(socket, known).await;
                    self.count_visitors_soon();
                }
            }
            Message::Request(socket, message) => {
                let id = message.id.clone();
                if let Err(refusal) = self.request(socket, message).await {
                    self.offer(socket, &Encoded::answer(&ServerMessage::refused(id, refusal)));
                }
            }
            Message::Leave(socket) => {
                if let Some(visitor) = self.visitors.remove(&socket) {
                    self.note_hosting(&visitor);
                }
                self.drop_advice_without_host();
                self.count_visitors_soon();
            }
            Message::Replace(new, reply) => drop(reply.send(self.replace(*new).await)),
            Message::Strike(unwanted, reply) => drop(reply.send(self.strike(unwanted).await)),
            Message::Close => self.closing = true,
        }
    }

    async fn request(&mut self, socket: SocketId, message: StudyEnvelope) -> Result<(), Refusal> {
        let StudyEnvelope { id, generation, request } = message;
        let Some(&Visitor { owner, .. }) = self.visitors.get(&socket) else { return Ok(()) };
        if !(self.is_open_to_all(&request) || self.still_owns(owner).await?) {
            return Err(Refusal::new(Code::NotEditor, "Only this study's owners may do that."));
        }
        self.require_generation(generation, &request)?;
        match request {
            StudyRequest::Edit(command) => return self.edit(socket, id, &command).await,
            StudyRequest::Show { node } => self.show(socket, node)?,
            StudyRequest::SetEditors { editors } => {
                let stored = self.archive.set_editors(self.key, editors).await;
                self.check_stored(stored)?;
                self.editors = editors;
                self.broadcast(None, &StudyMessage::Presence(self.presence()));
            }
            StudyRequest::SetLook { look } => self.set_look(look).await?,
            StudyRequest::Advise { advice } => self.advise(advice)?,
            StudyRequest::OpenVote { node, round } => self.open_vote(socket, node, round)?,
            StudyRequest::CloseVote => self.close_vote(),
            StudyRequest::Vote { round, at } => self.vote(socket, round, at)?,
            StudyRequest::Hello { .. } | StudyRequest::Ping => {}
        }
        self.send(socket, &StudyMessage::Acknowledged { id });
        Ok(())
    }

    /// A live board's viewers follow its host, whoever else may edit.
    fn is_open_to_all(&self, request: &StudyRequest) -> bool {
        match request {
            StudyRequest::Vote { .. } => true,
            StudyRequest::Edit(_) => self.editors == Editors::Anyone,
            StudyRequest::Show { .. } => self.editors == Editors::Anyone && self.stage.is_none(),
            _ => false,
        }
    }

    fn show(&mut self, socket: SocketId, node: NodeId) -> Result<(), Refusal> {
        self.study.require_node(node)?;
        self.shown = Some(node);
        self.broadcast(Some(socket), &StudyMessage::Shown { node });
        self.close_vote_if_moved();
        self.store_stage_soon();
        Ok(())
    }

    /// A device can be parted from its games while its socket stays open.
    async fn still_owns(&mut self, owner: Option<SecretHash>) -> Result<bool, Refusal> {
        let Some(device) = owner else { return Ok(false) };
        let holds = self.archive.holds(self.key, device).await?;
        holds.ok_or_else(|| self.gone())
    }

    async fn edit(
        &mut self,
        socket: SocketId,
        id: Option<CommandId>,
        command: &StudyCommand,
    ) -> Result<(), Refusal> {
        // A deletion or its undoing can move a whole library, so none of this may hold a thread
        // that serves moves.
        let Some(edit) = block_in_place(|| self.study.decide(command))?.edit else {
            self.send(socket, &StudyMessage::Acknowledged { id });
            return Ok(());
        };
        let (seq, json) = (self.seq + 1, block_in_place(|| serde_json::to_string(&edit)));
        let json = json.expect("an edit is plain data");
        let growth = Study::growth(&edit);
        if let Some(bytes) = growth {
            self.archive.require_space()?;
            if let Some(Visitor { allowance: Some(allowance), .. }) = self.visitors.get(&socket) {
                allowance.spend_storage(json.len())?;
            }
            self.memory.grow(bytes)?;
        }
        let stored = self.archive.append_edit(self.key, seq, &json).await;
        self.check_stored(stored).inspect_err(|_| self.memory.give_back(growth.unwrap_or(0)))?;
        self.seq = seq;
        self.fold_due.get_or_insert_with(|| Instant::now() + limits::STUDY_FOLD_DELAY);
        block_in_place(|| {
            Arc::make_mut(&mut self.study).apply(&edit).expect("it was decided for this state");
            self.send(socket, &StudyMessage::Update { seq, id, edit: &edit });
            self.broadcast(Some(socket), &StudyMessage::Update { seq, id: None, edit: &edit });
        });
        self.close_vote_if_moved();
        let rest_ms = json.len() as u64 * 1000 / limits::STUDY_BYTES_A_SECOND;
        if rest_ms > 0 {
            sleep(Duration::from_millis(rest_ms)).await;
        }
        Ok(())
    }

    async fn strike(&mut self, unwanted: Arc<Unwanted>) -> Result<(), StoreError> {
        let struck = self.archive.strike_from_study(self.key, self.study.clone(), unwanted);
        let (study, had_it) = struck.await?;
        self.study = Arc::new(study);
        if had_it {
            self.welcome_all().await;
        }
        Ok(())
    }

    /// A conflict means that the study has been deleted, which its visitors learn by coming back.
    fn check_stored(&mut self, outcome: Result<(), StoreError>) -> Result<(), Refusal> {
        if let Err(StoreError::Conflict(_)) = outcome {
            return Err(self.gone());
        }
        Ok(outcome?)
    }

    fn gone(&mut self) -> Refusal {
        self.closing = true;
        unavailable()
    }

    fn presence(&self) -> StudyPresence {
        let (visitors, editors) = (self.visitors.len() as u32, self.editors);
        StudyPresence { visitors, editors, audience: self.audience() }
    }

    fn spectator_count(&self) -> u32 {
        self.visitors.values().filter(|visitor| visitor.owner.is_none()).count() as u32
    }

    fn count_visitors_soon(&mut self) {
        self.presence_due.get_or_insert_with(|| Instant::now() + limits::PRESENCE_DELAY);
    }

    fn send(&mut self, socket: SocketId, message: &impl Serialize) {
        self.offer(socket, &Encoded::new(message));
    }

    fn offer(&mut self, socket: SocketId, message: &Encoded) {
        if self.visitors.get(&socket).is_some_and(|visitor| !visitor.outbox.offer(message)) {
            self.visitors.remove(&socket);
        }
    }

    fn broadcast(&mut self, except: Option<SocketId>, message: &StudyMessage) {
        let encoded = Encoded::new(message);
        let mut herald = Herald::default();
        self.visitors
            .retain(|&socket, to| Some(socket) == except || herald.offer(&to.outbox, &encoded));
    }
}
