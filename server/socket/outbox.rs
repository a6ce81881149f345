//! The queue from a room, a study or a pairing to one of its sockets. Nothing waits for it.

use tengen_room::Refusal;
use tokio::sync::mpsc;
use tokio::sync::mpsc::error::TrySendError;

use super::Encoded;
use crate::{limits, monitoring};

/// Names a socket within its room or study, or among all pairings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

/// Dropping it tells the client to reconnect.
pub struct Outbox(mpsc::Sender<Outgoing>);

pub enum Outgoing {
    Send(Encoded),
    Dismiss(Box<Refusal>),
}

impl SocketId {
    /// Counts on from the last one given out.
    pub fn advance(&mut self) -> SocketId {
        self.0 += 1;
        *self
    }
}

impl Outbox {
    pub fn new() -> (Outbox, mpsc::Receiver<Outgoing>) {
        let (sender, queue) = mpsc::channel(limits::SOCKET_QUEUE_MESSAGES);
        (Outbox(sender), queue)
    }

    /// Whether there was room. If not, the socket cannot keep up and must be dropped.
    pub fn offer(&self, message: &Encoded) -> bool {
        let sent = self.0.try_send(Outgoing::Send(message.clone()));
        if matches!(sent, Err(TrySendError::Full(_))) {
            monitoring::dropped_slow_reader();
        }
        sent.is_ok()
    }

    /// Says that the socket's secrets no longer hold, so there is no point in coming back.
    pub fn dismiss(&self, refusal: Refusal) {
        let _ = self.0.try_send(Outgoing::Dismiss(Box::new(refusal)));
    }
}
