//! The socket of a room: the hello, then messages both ways until one side goes.

use std::convert::Infallible;
use std::ops::ControlFlow;

use tengen_room::{ClientMessage, Code, Refusal, ServerMessage};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::link::Closing;
use super::peer::Peer;
use crate::limits;
use crate::rooms::{Credentials, Outgoing, RoomHandle, SocketId};
use crate::secret::SecretHash;

pub async fn visit(peer: &mut Peer, room: RoomHandle) -> ControlFlow<Closing, Infallible> {
    // Boxed, so that a socket does not carry the space for its hello all its life.
    let (socket, mut outbox) = Box::pin(enter(peer, &room)).await?;
    let ControlFlow::Break(closing) = relay(peer, &room, socket, &mut outbox).await;
    room.leave(socket).await;
    ControlFlow::Break(closing)
}

async fn enter(
    peer: &mut Peer,
    room: &RoomHandle,
) -> ControlFlow<Closing, (SocketId, mpsc::Receiver<Outgoing>)> {
    let Ok(hello) = timeout(limits::HELLO_WAIT, await_hello(peer)).await else {
        return ControlFlow::Break(Closing::ComeBack(Some(hello_first())));
    };
    let (sender, outbox) = mpsc::channel(limits::SOCKET_QUEUE_MESSAGES);
    match room.enter(hello?, sender).await {
        Ok(socket) => ControlFlow::Continue((socket, outbox)),
        Err(refusal) if refusal.code == Code::Unavailable => {
            ControlFlow::Break(Closing::ComeBack(None))
        }
        Err(refusal) => ControlFlow::Break(Closing::Dismissed(refusal)),
    }
}

async fn await_hello(peer: &mut Peer) -> ControlFlow<Closing, Credentials> {
    loop {
        let heard = peer.listen().await;
        match peer.understand(heard).await? {
            Some(ClientMessage::Hello { token, invite }) => {
                let hash = |secret: Option<String>| secret.as_deref().map(SecretHash::of);
                return ControlFlow::Continue(Credentials {
                    token: hash(token),
                    invite: hash(invite),
                });
            }
            Some(early) => peer.say(ServerMessage::refused(early.into_id(), hello_first())).await?,
            None => {}
        }
    }
}

async fn relay(
    peer: &mut Peer,
    room: &RoomHandle,
    socket: SocketId,
    outbox: &mut mpsc::Receiver<Outgoing>,
) -> ControlFlow<Closing, Infallible> {
    loop {
        // Writing comes first, so that a client is not read faster than it takes its answers.
        tokio::select! {
            biased;
            outgoing = outbox.recv() => match outgoing {
                Some(Outgoing::Send(message)) => peer.send(&message).await?,
                Some(Outgoing::Dismiss(refusal)) => {
                    return ControlFlow::Break(Closing::Dismissed(*refusal));
                }
                None => return ControlFlow::Break(Closing::ComeBack(None)),
            },
            heard = peer.listen() => match peer.understand(heard).await? {
                Some(ClientMessage::Request(request)) => room.request(socket, request).await,
                Some(ClientMessage::Talk(id, talk)) => room.talk(socket, id, talk).await,
                Some(ClientMessage::Hello { .. }) => {
                    let refusal = Refusal::new(Code::BadMessage, "This socket has said hello.");
                    peer.say(ServerMessage::refused(None, refusal)).await?;
                }
                Some(ClientMessage::Ping) | None => {}
            },
        }
    }
}

fn hello_first() -> Refusal {
    Refusal::new(Code::HelloFirst, "A socket begins with a hello.")
}
