//! Two places, and the sockets in them.

use tengen_room::{Code, CommandId, PairingMessage, Refusal};
use tokio::time::Instant;

use crate::limits;
use crate::secret::SecretHash;
use crate::socket::{Encoded, Outbox, SocketId};

const CREATOR: usize = 0;
const FRIEND: usize = 1;

pub(super) struct Pairing {
    tokens: [Option<SecretHash>; 2],
    sockets: [Option<(SocketId, Outbox)>; 2],
    /// When its creator last opened it.
    opened: Instant,
    /// When a socket last left.
    left: Instant,
}

impl Pairing {
    pub fn new(creator: SecretHash) -> Pairing {
        Pairing {
            tokens: [Some(creator), None],
            sockets: [None, None],
            opened: Instant::now(),
            left: Instant::now(),
        }
    }

    pub fn tokens(&self) -> impl Iterator<Item = SecretHash> {
        self.tokens.iter().flatten().copied()
    }

    /// Begins its life anew, and keeps a vacant second place for `friend`.
    pub fn renew(&mut self, friend: Option<SecretHash>) {
        (self.opened, self.left) = (Instant::now(), Instant::now());
        self.tokens[FRIEND] = self.tokens[FRIEND].or(friend);
    }

    pub fn has_expired(&self) -> bool {
        let is_empty = self.sockets.iter().all(Option::is_none);
        self.opened.elapsed() >= limits::PAIRING_LIFE
            || (is_empty && self.left.elapsed() >= limits::PAIRING_IDLE)
    }

    /// A member has one socket, which a newer one replaces.
    pub fn enter(
        &mut self,
        token: SecretHash,
        socket: SocketId,
        outbox: Outbox,
    ) -> Result<(), Refusal> {
        let place = if self.tokens[CREATOR] == Some(token) { CREATOR } else { FRIEND };
        if *self.tokens[place].get_or_insert(token) != token {
            return Err(Refusal::new(Code::PairingTaken, "This pairing has its two members."));
        }
        if let Some((_, older)) = self.sockets[place].replace((socket, outbox)) {
            older.dismiss(Refusal::new(Code::PairingMoved, "A newer socket has this place."));
        }
        self.announce();
        Ok(())
    }

    pub fn leave(&mut self, socket: SocketId) {
        if let Some(place) = self.place_of(socket) {
            self.vacate(place);
        }
    }

    pub fn relay(&mut self, socket: SocketId, id: Option<CommandId>, data: String) {
        if let Some(place) = self.place_of(socket) {
            self.send(1 - place, &PairingMessage::Signal { data });
            self.send(place, &PairingMessage::Acknowledged { id });
        }
    }

    fn place_of(&self, socket: SocketId) -> Option<usize> {
        self.sockets.iter().position(|held| held.as_ref().is_some_and(|(id, _)| *id == socket))
    }

    fn vacate(&mut self, place: usize) {
        (self.sockets[place], self.left) = (None, Instant::now());
        self.announce();
    }

    fn announce(&mut self) {
        for place in [CREATOR, FRIEND] {
            let together = self.sockets[1 - place].is_some();
            let friend = self.tokens[FRIEND].filter(|_| place == CREATOR);
            let friend = friend.map(|hash| hex::encode(hash.0));
            self.send(place, &PairingMessage::Presence { together, friend });
        }
    }

    fn send(&mut self, place: usize, message: &PairingMessage) {
        if let Some((_, outbox)) = &self.sockets[place]
            && !outbox.offer(&Encoded::new(message))
        {
            self.vacate(place);
        }
    }
}
