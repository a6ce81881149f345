//! How routes and sockets talk to a room's task.

use tengen_room::{ClientMessage, Code, GameId, Refusal, View};
use tokio::sync::{mpsc, oneshot};

use super::{Credentials, Grant, RoomCard, SeatRequest};
use crate::meshes;
use crate::secret::{Secret, SecretHash};
use crate::socket::{Outbox, SocketId, Venue};

/// Keeps a room in memory, and sends it messages.
pub struct RoomHandle {
    inbox: Result<mpsc::Sender<Message>, Box<Refusal>>,
}

/// Its parts are boxed, because each room's queue sets aside space for 32 of the largest kind.
pub(super) enum Message {
    Said(SocketId, Box<ClientMessage>),
    Leave(SocketId),
    Call(Box<Call>),
    /// The host has changed its names or its chat in the store.
    Reworded,
    /// The host has deleted it from the store.
    Removed,
    Close,
}

pub(super) enum Call {
    Enter(Credentials, Outbox, Reply<SocketId>),
    View(Credentials, Reply<View>),
    Card(Credentials, Reply<RoomCard>),
    IsHosted(Credentials, Reply<bool>),
    Seats(SeatRequest, Reply<Grant>),
    Review(Secret, GameId, Reply<()>),
}

type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

impl RoomHandle {
    pub(super) fn new(inbox: mpsc::Sender<Message>) -> RoomHandle {
        RoomHandle { inbox: Ok(inbox) }
    }

    /// For a room that cannot be opened now. A socket is still made, since only that can tell a
    /// page why.
    pub(super) fn refusing(refusal: Refusal) -> RoomHandle {
        RoomHandle { inbox: Err(Box::new(refusal)) }
    }

    pub async fn view(&self, credentials: Credentials) -> Result<View, Refusal> {
        self.call(|reply| Call::View(credentials, reply)).await
    }

    pub async fn card(&self, credentials: Credentials) -> Result<RoomCard, Refusal> {
        self.call(|reply| Call::Card(credentials, reply)).await
    }

    /// Whether its creator took no seat.
    pub async fn is_hosted(&self, credentials: Credentials) -> Result<bool, Refusal> {
        self.call(|reply| Call::IsHosted(credentials, reply)).await
    }

    /// Answers with the seat that the caller then holds or asks for.
    pub async fn change_seats(&self, request: SeatRequest) -> Result<Grant, Refusal> {
        self.call(|reply| Call::Seats(request, reply)).await
    }

    pub async fn call_to_review(&self, token: Secret, game: GameId) -> Result<(), Refusal> {
        self.call(|reply| Call::Review(token, game, reply)).await
    }

    async fn call<T>(&self, make: impl FnOnce(Reply<T>) -> Call) -> Result<T, Refusal> {
        let inbox = self.inbox.as_ref().map_err(|refusal| Refusal::clone(refusal))?;
        let (reply, answer) = oneshot::channel();
        let _ = inbox.send(Message::Call(Box::new(make(reply)))).await;
        answer.await.unwrap_or_else(|_| {
            Err(Refusal::new(Code::Unavailable, "The room is not available just now. Try again."))
        })
    }

    async fn send(&self, message: Message) {
        if let Ok(inbox) = &self.inbox {
            let _ = inbox.send(message).await;
        }
    }
}

impl Venue for RoomHandle {
    type Message = ClientMessage;

    async fn enter(&self, hello: ClientMessage, outbox: Outbox) -> Result<SocketId, Refusal> {
        let secrets = match hello {
            ClientMessage::Hello { token, invite } => [token, invite],
            _ => [None, None],
        };
        let [token, invite] = secrets.map(|secret| secret.as_deref().map(SecretHash::of));
        self.call(|reply| Call::Enter(Credentials { token, invite }, outbox, reply)).await
    }

    async fn take(&self, socket: SocketId, mut message: ClientMessage) {
        // A set-up that is at fault goes on as it is, for the room to refuse.
        if let ClientMessage::Request(request) = &mut message
            && let Some(setup) = request.command.bare_setup()
            && let Ok(whole) = Box::pin(meshes::complete(setup.clone())).await
        {
            *setup = whole;
        }
        self.send(Message::Said(socket, Box::new(message))).await;
    }

    async fn leave(&self, socket: SocketId) {
        self.send(Message::Leave(socket)).await;
    }

    async fn gone(&self) {
        match &self.inbox {
            Ok(inbox) => inbox.closed().await,
            Err(_) => std::future::pending().await,
        }
    }
}
