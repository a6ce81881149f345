//! The sockets of one room. Nothing here waits: a socket that cannot keep up is dropped.

use std::collections::BTreeMap;

use tengen_room::{Refusal, Seat, ServerMessage};

use super::seats::{Credentials, Role};
use crate::secret::SecretHash;
use crate::socket::{Encoded, Herald, Outbox, SocketId};

#[derive(Default)]
pub(super) struct Audience {
    last_id: SocketId,
    /// Those that showed a token or an invite. They are served first.
    holders: BTreeMap<SocketId, Box<Holder>>,
    spectators: BTreeMap<SocketId, Outbox>,
}

struct Holder {
    credentials: Credentials,
    role: Role,
    outbox: Outbox,
}

impl Audience {
    pub fn add(&mut self, credentials: Credentials, role: Role, outbox: Outbox) -> SocketId {
        self.last_id.advance();
        if credentials.token.is_some() || credentials.invite.is_some() {
            self.holders.insert(self.last_id, Box::new(Holder { credentials, role, outbox }));
        } else {
            self.spectators.insert(self.last_id, outbox);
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

    pub fn sockets(&self) -> Vec<(SocketId, Credentials, Role)> {
        let holders =
            self.holders.iter().map(|(&id, holder)| (id, holder.credentials, holder.role));
        let others =
            self.spectators.keys().map(|&id| (id, Credentials::default(), Role::Spectator));
        holders.chain(others).collect()
    }

    pub fn token(&self, socket: SocketId) -> Option<SecretHash> {
        self.holders.get(&socket)?.credentials.token
    }

    pub fn is_online(&self, seat: Seat) -> bool {
        self.holders.values().any(|holder| holder.role == Role::Player(seat))
    }

    /// Everyone but the players, the host, and those whose invite `is_unused`.
    pub fn spectator_count(&self, is_unused: impl Fn(SecretHash) -> bool) -> u32 {
        let watches = |holder: &Holder| match holder.role {
            Role::Player(_) | Role::Host => false,
            Role::Asking => true,
            Role::Spectator => !holder.credentials.invite.is_some_and(&is_unused),
        };
        let unseated = self.holders.values().filter(|holder| watches(holder)).count();
        u32::try_from(self.spectators.len() + unseated).unwrap_or(u32::MAX)
    }

    pub fn send(&mut self, socket: SocketId, message: &ServerMessage) {
        let holder = self.holders.get(&socket).map(|holder| &holder.outbox);
        let outbox = holder.or_else(|| self.spectators.get(&socket));
        if outbox.is_some_and(|outbox| !outbox.offer(&Encoded::answer(message))) {
            self.remove(socket);
        }
    }

    pub fn broadcast(&mut self, message: &ServerMessage) {
        self.broadcast_to(|_| true, message);
    }

    /// Sends to the sockets whose seat, or lack of one, is `wanted`.
    pub fn broadcast_to(&mut self, wanted: impl Fn(Option<Seat>) -> bool, message: &ServerMessage) {
        let encoded = Encoded::new(message);
        self.holders.retain(|_, to| !wanted(to.role.seat()) || to.outbox.offer(&encoded));
        if wanted(None) {
            let mut herald = Herald::default();
            self.spectators.retain(|_, outbox| herald.offer(outbox, &encoded));
        }
    }

    /// Sends to every socket that holds a seat, but for one.
    pub fn tell_other_players(&mut self, sender: SocketId, message: &ServerMessage) {
        let encoded = Encoded::new(message);
        self.holders.retain(|&socket, to| {
            socket == sender || to.role.seat().is_none() || to.outbox.offer(&encoded)
        });
    }

    /// Dismisses the sockets that showed no secret.
    pub fn dismiss_strangers(&mut self, refusal: &Refusal) {
        for outbox in std::mem::take(&mut self.spectators).values() {
            outbox.dismiss(refusal.clone());
        }
    }

    /// Asks afresh what each socket's secrets are worth. Those that no longer hold are dismissed,
    /// and the sockets whose role has changed are returned.
    pub fn review(
        &mut self,
        judge: impl Fn(Credentials, Role) -> Result<Role, Refusal>,
    ) -> Vec<(SocketId, Role)> {
        let mut changed = Vec::new();
        self.holders.retain(|&socket, holder| match judge(holder.credentials, holder.role) {
            Ok(role) => {
                if std::mem::replace(&mut holder.role, role) != role {
                    changed.push((socket, role));
                }
                true
            }
            Err(refusal) => {
                holder.outbox.dismiss(refusal);
                false
            }
        });
        changed
    }
}
