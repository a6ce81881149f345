//! A client's WebSocket: the hello, then messages both ways until one side goes.

mod link;

use std::ops::ControlFlow;

use tengen_room::{ClientMessage, Code, Refusal, Rejected, ServerMessage};
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use self::link::{Closing, Incoming, Link};
pub use self::link::{Encoded, Upgrade};
use crate::limits;
use crate::rate_limits::SocketPermit;
use crate::rooms::{Credentials, Outgoing, RoomHandle, SocketId};
use crate::secret::SecretHash;

/// Serves one socket to its end. A socket over its address's limit is opened all the same, since
/// a browser cannot read the answer to a failed upgrade and could not say what is wrong.
pub async fn serve(upgrade: Upgrade, room: RoomHandle, permit: Result<SocketPermit, Refusal>) {
    let Some(mut link) = upgrade.finish().await else { return };
    let closing = match permit {
        Ok(permit) => Session { link: &mut link, room, permit }.run().await,
        Err(refusal) => Closing::ComeBack(Some(refusal)),
    };
    // Boxed, like the hello, so that a socket does not carry the space for it all its life.
    Box::pin(link.close(closing)).await;
}

struct Session<'a> {
    link: &'a mut Link,
    room: RoomHandle,
    permit: SocketPermit,
}

impl Session<'_> {
    async fn run(&mut self) -> Closing {
        let (socket, mut outbox) = match Box::pin(self.enter()).await {
            Ok(entered) => entered,
            Err(closing) => return closing,
        };
        let ControlFlow::Break(closing) = self.relay(socket, &mut outbox).await;
        self.room.leave(socket).await;
        closing
    }

    async fn enter(&mut self) -> Result<(SocketId, mpsc::Receiver<Outgoing>), Closing> {
        let credentials = match timeout(limits::HELLO_WAIT, self.await_hello()).await {
            Ok(ControlFlow::Continue(credentials)) => credentials,
            Ok(ControlFlow::Break(closing)) => return Err(closing),
            Err(_) => return Err(Closing::ComeBack(Some(hello_first()))),
        };
        let (sender, outbox) = mpsc::channel(limits::SOCKET_QUEUE_MESSAGES);
        match self.room.enter(credentials, sender).await {
            Ok(socket) => Ok((socket, outbox)),
            Err(refusal) if refusal.code == Code::Unavailable => Err(Closing::ComeBack(None)),
            Err(refusal) => Err(Closing::Dismissed(refusal)),
        }
    }

    async fn await_hello(&mut self) -> ControlFlow<Closing, Credentials> {
        loop {
            let incoming = self.link.receive().await;
            match self.understand(incoming).await? {
                Some(ClientMessage::Hello { token, invite }) => {
                    let hash = |secret: Option<String>| secret.as_deref().map(SecretHash::of);
                    let credentials = Credentials { token: hash(token), invite: hash(invite) };
                    return ControlFlow::Continue(credentials);
                }
                Some(ClientMessage::Request(request)) => {
                    self.say(ServerMessage::refused(request.id, hello_first())).await?;
                }
                Some(ClientMessage::Ping) => self.say(ServerMessage::Pong).await?,
                None => {}
            }
        }
    }

    async fn relay(
        &mut self,
        socket: SocketId,
        outbox: &mut mpsc::Receiver<Outgoing>,
    ) -> ControlFlow<Closing, std::convert::Infallible> {
        let mut pings = interval_at(Instant::now() + limits::PING_INTERVAL, limits::PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut heard_since_ping = true;
        loop {
            // Writing comes first, so that a client is not read faster than it takes its answers.
            tokio::select! {
                biased;
                outgoing = outbox.recv() => match outgoing {
                    Some(Outgoing::Send(message)) => self.link.send(&message).await?,
                    Some(Outgoing::Dismiss(refusal)) => {
                        return ControlFlow::Break(Closing::Dismissed(*refusal));
                    }
                    None => return ControlFlow::Break(Closing::ComeBack(None)),
                },
                incoming = self.link.receive() => {
                    heard_since_ping = true;
                    self.act_on(socket, incoming).await?;
                }
                _ = pings.tick() => {
                    if !std::mem::take(&mut heard_since_ping) {
                        return ControlFlow::Break(Closing::Gone);
                    }
                    self.link.send(&Encoded::PING).await?;
                }
            }
        }
    }

    async fn act_on(&mut self, socket: SocketId, incoming: Incoming) -> ControlFlow<Closing> {
        match self.understand(incoming).await? {
            Some(ClientMessage::Request(request)) => self.room.request(socket, request).await,
            Some(ClientMessage::Ping) => self.say(ServerMessage::Pong).await?,
            Some(ClientMessage::Hello { .. }) => {
                let refusal = Refusal::new(Code::BadMessage, "This socket has said hello.");
                self.say(ServerMessage::refused(None, refusal)).await?;
            }
            None => {}
        }
        ControlFlow::Continue(())
    }

    /// Gives the message if there is one to act on. The others are answered here, where they
    /// cost the room nothing.
    async fn understand(
        &mut self,
        incoming: Incoming,
    ) -> ControlFlow<Closing, Option<ClientMessage>> {
        let parsed = match incoming {
            Incoming::Text(text) => ClientMessage::parse(&text),
            Incoming::Binary => {
                Err(Rejected::from(Refusal::new(Code::BadMessage, "Messages are JSON text.")))
            }
            Incoming::Control => return ControlFlow::Continue(None),
            Incoming::End(closing) => return ControlFlow::Break(closing),
        };
        let answer = match (parsed, self.permit.spend_message()) {
            (Ok(message), Ok(())) => return ControlFlow::Continue(Some(message)),
            (Err(rejected), _) => rejected.into(),
            (Ok(ClientMessage::Request(request)), Err(over)) => {
                ServerMessage::refused(request.id, over)
            }
            (Ok(_), Err(over)) => ServerMessage::refused(None, over),
        };
        self.say(answer).await?;
        ControlFlow::Continue(None)
    }

    fn say(&mut self, message: ServerMessage) -> impl Future<Output = ControlFlow<Closing>> {
        let encoded = Encoded::new(&message);
        async move { self.link.send(&encoded).await }
    }
}

fn hello_first() -> Refusal {
    Refusal::new(Code::HelloFirst, "A socket begins with a hello.")
}
