//! Introduces peers. A pairing is in memory only, and what passes through it is not read.

mod id;
mod pairing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tengen_room::{Code, PairingEnvelope, PairingRequest, Refusal};
use tokio_util::sync::CancellationToken;

#[cfg(test)]
pub use self::id::PAIRING_ID_CHARS;
pub use self::id::PairingId;
use self::pairing::Pairing;
use crate::limits;
use crate::secret::{Secret, SecretHash};
use crate::socket::{Outbox, SocketId, Venue};

#[derive(Clone, Default)]
pub struct Pairings {
    open: Arc<Mutex<Open>>,
    stop: CancellationToken,
}

/// The way of one socket to a pairing, which need not be there.
pub struct PairingHandle {
    all: Pairings,
    id: PairingId,
}

#[derive(Default)]
struct Open {
    by_id: HashMap<PairingId, Pairing>,
    /// The pairing that each member last came to.
    by_token: HashMap<SecretHash, PairingId>,
    /// Of all pairings, so that one which is opened again knows none of its old sockets.
    last_socket: SocketId,
}

impl Pairings {
    /// Opens the pairing of a creator's token, or renews it.
    pub fn open(
        &self,
        creator: SecretHash,
        friend: Option<SecretHash>,
    ) -> Result<PairingId, Refusal> {
        let (id, mut open) = (PairingId::of(creator), self.lock());
        if open.find(&id).is_none() && open.by_id.len() >= limits::PAIRINGS {
            let message = format!("The server holds {} pairings at once.", limits::PAIRINGS);
            return Err(Refusal::new(Code::TooManyRooms, message));
        }
        open.by_id.entry(id.clone()).or_insert_with(|| Pairing::new(creator)).renew(friend);
        open.by_token.insert(creator, id.clone());
        Ok(id)
    }

    pub fn has_member(&self, token: SecretHash) -> bool {
        let mut open = self.lock();
        open.by_token.get(&token).cloned().is_some_and(|id| open.find(&id).is_some())
    }

    pub fn handle(&self, id: PairingId) -> PairingHandle {
        PairingHandle { all: self.clone(), id }
    }

    pub fn count(&self) -> usize {
        self.lock().by_id.len()
    }

    pub fn forget_expired(&self) {
        let Open { by_id, by_token, .. } = &mut *self.lock();
        by_id.retain(|_, pairing| !pairing.has_expired());
        by_token.retain(|_, id| by_id.contains_key(id));
    }

    /// Their sockets are told to come back.
    pub fn close_all(&self) {
        self.stop.cancel();
        self.lock().by_id.clear();
    }

    fn lock(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Open {
    fn find(&mut self, id: &PairingId) -> Option<&mut Pairing> {
        if self.by_id.get(id)?.has_expired() {
            for token in self.by_id.remove(id)?.tokens() {
                if self.by_token.get(&token) == Some(id) {
                    self.by_token.remove(&token);
                }
            }
        }
        self.by_id.get_mut(id)
    }
}

impl Venue for PairingHandle {
    type Message = PairingEnvelope;

    async fn enter(&self, hello: PairingEnvelope, outbox: Outbox) -> Result<SocketId, Refusal> {
        let token = match hello.request {
            PairingRequest::Hello { token } => Secret::chosen(&token)?.hash(),
            _ => return Err(Refusal::new(Code::HelloFirst, "A socket begins with a hello.")),
        };
        let mut open = self.all.lock();
        let socket = open.last_socket.advance();
        let pairing = open.find(&self.id).ok_or_else(|| {
            Refusal::new(Code::UnknownPairing, "There is no such pairing, or it has expired.")
        })?;
        pairing.enter(token, socket, outbox)?;
        open.by_token.insert(token, self.id.clone());
        Ok(socket)
    }

    async fn take(&self, socket: SocketId, PairingEnvelope { id, request }: PairingEnvelope) {
        if let PairingRequest::Signal { data } = request
            && let Some(pairing) = self.all.lock().find(&self.id)
        {
            pairing.relay(socket, id, data);
        }
    }

    async fn leave(&self, socket: SocketId) {
        if let Some(pairing) = self.all.lock().find(&self.id) {
            pairing.leave(socket);
        }
    }

    async fn gone(&self) {
        self.all.stop.cancelled().await;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::advance;

    use super::*;

    const FRIEND: &str = "FriendFriendFriendFriend";
    const MOMENT: Duration = Duration::from_secs(1);

    async fn join(pairings: &Pairings, id: &PairingId) -> Result<SocketId, Code> {
        let hello =
            PairingEnvelope { id: None, request: PairingRequest::Hello { token: FRIEND.into() } };
        let entered = pairings.handle(id.clone()).enter(hello, Outbox::unread()).await;
        entered.map_err(|refusal| refusal.code)
    }

    #[tokio::test(start_paused = true)]
    async fn a_pairing_that_nobody_visits_expires_with_its_tokens() {
        let (pairings, creator) = (Pairings::default(), Secret::random().hash());
        let id = pairings.open(creator, None).unwrap();
        advance(limits::PAIRING_IDLE - MOMENT).await;
        assert!(pairings.has_member(creator));
        advance(MOMENT).await;
        assert!(!pairings.has_member(creator));
        assert_eq!(join(&pairings, &id).await.err(), Some(Code::UnknownPairing));
        assert!(pairings.lock().by_token.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn a_pairing_in_use_ends_after_a_day_unless_its_creator_renews_it() {
        let (pairings, creator) = (Pairings::default(), Secret::random().hash());
        let id = pairings.open(creator, None).unwrap();
        join(&pairings, &id).await.unwrap();
        for _ in 0..2 {
            advance(limits::PAIRING_LIFE - MOMENT).await;
            pairings.forget_expired();
            assert!(pairings.has_member(SecretHash::of(FRIEND)));
            assert!(pairings.open(creator, None).unwrap() == id);
        }
        advance(limits::PAIRING_LIFE).await;
        pairings.forget_expired();
        assert_eq!((pairings.count(), pairings.lock().by_token.len()), (0, 0));
    }

    #[tokio::test]
    async fn a_full_server_renews_pairings_and_opens_none() {
        let pairings = Pairings::default();
        let open = |number: usize| pairings.open(SecretHash::of(&number.to_string()), None).err();
        assert!((0..limits::PAIRINGS).all(|number| open(number).is_none()));
        assert_eq!(open(limits::PAIRINGS).map(|refusal| refusal.code), Some(Code::TooManyRooms));
        assert_eq!(open(0), None);
    }
}
