//! A socket's visit to a room, a study or a pairing: the hello, then messages both ways until one
//! side goes.

use std::convert::Infallible;
use std::ops::ControlFlow;

use tengen_room::{Code, Refusal, ServerMessage};
use tokio::time::timeout;

use super::dialect::Dialect;
use super::link::Closing;
use super::peer::Peer;
use super::{Outbox, SocketId};
use crate::limits;

/// What a socket can visit.
pub trait Venue {
    type Message: Dialect;

    /// Adds a socket. Its outbox gets the welcome and then every later update, with no gap.
    async fn enter(&self, hello: Self::Message, outbox: Outbox) -> Result<SocketId, Refusal>;
    /// The answer comes through the socket's outbox, which is dropped if the venue has gone.
    async fn take(&self, socket: SocketId, message: Self::Message);
    async fn leave(&self, socket: SocketId);
    /// Comes when its task has ended, as it does when the server stops.
    async fn gone(&self);
}

pub async fn visit(peer: &mut Peer, venue: impl Venue) -> ControlFlow<Closing, Infallible> {
    // Boxed, so that a socket does not carry the space for its hello all its life.
    let socket = Box::pin(enter(peer, &venue)).await?;
    let ControlFlow::Break(closing) = relay(peer, &venue, socket).await;
    venue.leave(socket).await;
    ControlFlow::Break(closing)
}

async fn enter(peer: &mut Peer, venue: &impl Venue) -> ControlFlow<Closing, SocketId> {
    let hello = tokio::select! {
        biased;
        hello = timeout(limits::HELLO_WAIT, await_hello(peer)) => hello,
        () = venue.gone() => return ControlFlow::Break(Closing::ComeBack(None)),
    };
    let Ok(hello) = hello else {
        return ControlFlow::Break(Closing::ComeBack(Some(hello_first())));
    };
    match venue.enter(hello?, peer.outbox()).await {
        Ok(socket) => ControlFlow::Continue(socket),
        Err(refusal) => ControlFlow::Break(match refusal.code {
            Code::Unavailable | Code::StorageFailed => Closing::ComeBack(None),
            Code::TooManyRooms | Code::TooManySpectators | Code::TooManyStudies => {
                Closing::ComeBack(Some(refusal))
            }
            _ => Closing::Dismissed(refusal),
        }),
    }
}

async fn await_hello<M: Dialect>(peer: &mut Peer) -> ControlFlow<Closing, M> {
    loop {
        let heard = peer.listen().await;
        match peer.understand::<M>(heard).await? {
            Some(hello) if hello.is_hello() => return ControlFlow::Continue(hello),
            Some(early) => peer.say(&ServerMessage::refused(early.into_id(), hello_first())),
            None => {}
        }
    }
}

async fn relay<V: Venue>(
    peer: &mut Peer,
    venue: &V,
    socket: SocketId,
) -> ControlFlow<Closing, Infallible> {
    loop {
        let heard = peer.listen().await;
        match peer.understand::<V::Message>(heard).await? {
            Some(hello) if hello.is_hello() => {
                let refusal = Refusal::new(Code::BadMessage, "This socket has said hello.");
                peer.say(&ServerMessage::refused(hello.into_id(), refusal));
            }
            Some(message) => venue.take(socket, message).await,
            None => {}
        }
    }
}

fn hello_first() -> Refusal {
    let message = format!("A socket begins with a hello, within {:?}.", limits::HELLO_WAIT);
    Refusal::new(Code::HelloFirst, message)
}
