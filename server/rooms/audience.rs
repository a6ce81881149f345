//! The sockets of one room. Nothing here waits: a socket that cannot keep up is dropped.

use std::collections::BTreeMap;

use tengen_room::{Refusal, Seat, ServerMessage};
use tokio::sync::mpsc;

use super::seats::Role;
use crate::secret::SecretHash;
use crate::socket::Encoded;

/// Names a socket within its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

/// What a room puts in a socket's queue. The queue's closing tells the client to reconnect.
pub enum Outgoing {
    Send(Encoded),
    /// The socket's token no longer holds, so there is no point in reconnecting with it.
    Dismiss(Box<Refusal>),
}

#[derive(Default)]
pub(super) struct Audience {
    last_id: SocketId,
    /// Those that showed a token. They are served first.
    holders: BTreeMap<SocketId, Holder>,
    spectators: BTreeMap<SocketId, mpsc::Sender<Outgoing>>,
}

struct Holder {
    token: SecretHash,
    role: Role,
    outbox: mpsc::Sender<Outgoing>,
}

impl Audience {
    pub fn add(
        &mut self,
        token: Option<SecretHash>,
        role: Role,
        outbox: mpsc::Sender<Outgoing>,
    ) -> SocketId {
        self.last_id.0 += 1;
        match token {
            Some(token) => drop(self.holders.insert(self.last_id, Holder { token, role, outbox })),
            None => drop(self.spectators.insert(self.last_id, outbox)),
        }
        self.last_id
    }

    pub fn remove(&mut self, socket: SocketId) {
        self.holders.remove(&socket);
        self.spectators.remove(&socket);
    }

    /// None once the socket has been dropped.
    pub fn role(&self, socket: SocketId) -> Option<Role> {
        let holder = self.holders.get(&socket).map(|holder| holder.role);
        holder.or_else(|| self.spectators.contains_key(&socket).then_some(Role::Spectator))
    }

    pub fn is_online(&self, seat: Seat) -> bool {
        self.holders.values().any(|holder| holder.role == Role::Player(seat))
    }

    pub fn spectator_count(&self) -> u32 {
        let asking = self.holders.values().filter(|holder| holder.role == Role::Asking).count();
        u32::try_from(self.spectators.len() + asking).unwrap_or(u32::MAX)
    }

    pub fn send(&mut self, socket: SocketId, message: &ServerMessage) {
        let holder = self.holders.get(&socket).map(|holder| &holder.outbox);
        let outbox = holder.or_else(|| self.spectators.get(&socket));
        if outbox.is_some_and(|outbox| !offer(outbox, &Encoded::new(message))) {
            self.remove(socket);
        }
    }

    pub fn broadcast(&mut self, message: &ServerMessage) {
        let encoded = Encoded::new(message);
        self.holders.retain(|_, holder| offer(&holder.outbox, &encoded));
        self.spectators.retain(|_, outbox| offer(outbox, &encoded));
    }

    /// Asks afresh what each token is worth. Sockets whose token has died are dismissed, and
    /// those whose role has changed are returned.
    pub fn review_tokens(
        &mut self,
        judge: impl Fn(SecretHash, Role) -> Result<Role, Refusal>,
    ) -> Vec<(SocketId, Role)> {
        let mut changed = Vec::new();
        self.holders.retain(|&socket, holder| match judge(holder.token, holder.role) {
            Ok(role) => {
                if std::mem::replace(&mut holder.role, role) != role {
                    changed.push((socket, role));
                }
                true
            }
            Err(refusal) => {
                let _ = holder.outbox.try_send(Outgoing::Dismiss(Box::new(refusal)));
                false
            }
        });
        changed
    }
}

fn offer(outbox: &mpsc::Sender<Outgoing>, message: &Encoded) -> bool {
    outbox.try_send(Outgoing::Send(message.clone())).is_ok()
}
