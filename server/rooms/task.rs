//! A room's task. Whatever it is asked, it decides, stores, applies, and only then tells.

use std::ops::ControlFlow;

use tengen_room::{
    Code, CommandId, Event, Occupant, PROTOCOL, Presence, Refusal, Request, ServerMessage, Table,
    View,
};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use super::audience::Audience;
use super::create::new_game_id;
use super::handle::{Call, Message};
use super::seats::{Decision, Role, Seats};
use super::{Credentials, Grant, Outgoing, Registration, SeatRequest, SocketId};
use crate::store::{Change, RoomKey, SeatChange, Store, StoreError, StoredRoom};
use crate::{clock, limits};

pub(super) struct Room {
    key: RoomKey,
    store: Store,
    table: Table,
    seats: Seats,
    audience: Audience,
    /// The presence that every socket has, if they all have the same.
    announced: Option<Presence>,
    presence_due: Option<Instant>,
    /// The store has shown that this copy is out of date, so the task must end.
    outdated: bool,
}

impl Room {
    pub fn new(stored: StoredRoom, store: Store) -> Room {
        let StoredRoom { key, id, visibility, seats, tokens, table, .. } = stored;
        Room {
            key,
            store,
            table,
            seats: Seats { room: id, visibility, records: seats, tokens },
            audience: Audience::default(),
            announced: None,
            presence_due: None,
            outdated: false,
        }
    }

    pub async fn run(
        &mut self,
        mut messages: mpsc::Receiver<Message>,
        mut registration: Registration,
    ) {
        while !self.outdated {
            if self.presence_due.is_some_and(|due| due <= Instant::now()) {
                self.announce_presence();
            }
            let wake = self.presence_due.unwrap_or_else(|| Instant::now() + limits::ROOM_IDLE);
            let flow = match timeout_at(wake, messages.recv()).await {
                Ok(message) => self.handle(message.unwrap_or(Message::Close)).await,
                Err(_)
                    if self.presence_due.is_none() && registration.leave_if_unused(&messages) =>
                {
                    ControlFlow::Break(())
                }
                Err(_) => ControlFlow::Continue(()),
            };
            if flow.is_break() {
                break;
            }
        }
    }

    async fn handle(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Request(socket, request) => self.request(socket, request).await,
            Message::Leave(socket) => {
                self.audience.remove(socket);
                self.announce_presence_soon();
            }
            Message::Call(call) => match *call {
                Call::Enter(credentials, outbox, reply) => {
                    if let Err(Ok(abandoned)) = reply.send(self.enter(credentials, outbox)) {
                        self.audience.remove(abandoned);
                    }
                }
                Call::View(credentials, reply) => {
                    let _ = reply.send(self.seats.admit_to_view(credentials).map(|()| self.view()));
                }
                Call::Seats(request, reply) => {
                    let _ = reply.send(Box::pin(self.change_seats(request)).await);
                }
            },
            Message::Close => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn enter(
        &mut self,
        credentials: Credentials,
        outbox: mpsc::Sender<Outgoing>,
    ) -> Result<SocketId, Refusal> {
        let role = self.seats.admit(credentials)?;
        let socket = self.audience.add(credentials.token, role, outbox);
        self.welcome(socket, role);
        match role {
            Role::Player(_) => self.announce_presence(),
            Role::Asking | Role::Spectator => self.announce_presence_soon(),
        }
        Ok(socket)
    }

    async fn request(&mut self, socket: SocketId, Request { id, step, command }: Request) {
        let Some(role) = self.audience.role(socket) else { return };
        let outcome = match self.table.decide(role.seat(), step, command, new_game_id) {
            Ok(events) => self.commit(Vec::new(), events, id.clone()).await,
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = outcome {
            self.audience.send(socket, &ServerMessage::refused(id, refusal));
        }
    }

    async fn change_seats(&mut self, request: SeatRequest) -> Result<Grant, Refusal> {
        let Decision { grant, changes, events } = self.seats.decide(&self.table, request)?;
        if !changes.is_empty() {
            self.commit(changes, events, None).await?;
        }
        Ok(grant)
    }

    /// The only way in which a room changes. If the write fails, it is as it was.
    async fn commit(
        &mut self,
        seat_changes: Vec<SeatChange>,
        events: Vec<Event>,
        id: Option<CommandId>,
    ) -> Result<(), Refusal> {
        let at = clock::now_ms();
        let mut changes: Vec<_> = seat_changes.iter().cloned().map(Change::Seats).collect();
        if !events.is_empty() {
            changes.push(Change::append(self.table.seq() + 1, at, &events));
        }
        if let Err(error) = self.store.write(self.key, changes).await {
            self.outdated = matches!(error, StoreError::Conflict(_));
            return Err(error.into());
        }
        if !seat_changes.is_empty() {
            seat_changes.into_iter().for_each(|change| self.seats.apply(change));
            self.review_tokens();
            self.announce_presence();
        }
        if !events.is_empty() {
            self.table.apply(&events);
            let (seq, step, hints) = (self.table.seq(), self.table.step(), self.table.hints());
            self.audience.broadcast(&ServerMessage::Update { seq, step, at, id, events, hints });
        }
        Ok(())
    }

    fn review_tokens(&mut self) {
        let changed = self.audience.review_tokens(|token, was| {
            self.seats.role_of(token).ok_or_else(|| match was {
                Role::Asking => Refusal::new(Code::RequestDeclined, "The seat was not given back."),
                _ => Refusal::new(Code::SeatMoved, "This seat has moved to another browser."),
            })
        });
        for (socket, role) in changed {
            self.welcome(socket, role);
        }
    }

    fn welcome(&mut self, socket: SocketId, role: Role) {
        let view = Box::new(self.view());
        self.announced.take_if(|announced| *announced != view.presence);
        let welcome = ServerMessage::Welcome {
            protocol: PROTOCOL,
            seat: role.seat(),
            side: role.seat().and_then(|seat| self.table.side_of(seat)),
            asking: role == Role::Asking,
            view,
        };
        self.audience.send(socket, &welcome);
    }

    fn view(&self) -> View {
        View {
            room: self.seats.room.to_string(),
            visibility: self.seats.visibility,
            presence: self.presence(),
            table: self.table.view(),
        }
    }

    fn presence(&self) -> Presence {
        let seats = self.table.seats().zip(&self.seats.records).map(|(seat, record)| Occupant {
            name: record.name.clone(),
            online: self.audience.is_online(seat),
            asked_back: self.seats.asker(seat).is_some(),
        });
        Presence { seats: seats.collect(), spectators: self.audience.spectator_count() }
    }

    fn announce_presence_soon(&mut self) {
        self.presence_due.get_or_insert_with(|| Instant::now() + limits::PRESENCE_DELAY);
    }

    fn announce_presence(&mut self) {
        self.presence_due = None;
        let presence = self.presence();
        if self.announced.as_ref() != Some(&presence) {
            self.audience.broadcast(&ServerMessage::Presence(presence.clone()));
            self.announced = Some(presence);
        }
    }
}
