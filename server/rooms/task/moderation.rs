//! Following what the host has done to this room in the store.

use tengen_room::{Code, Refusal};

use super::Room;
use crate::store::StoreError;

impl Room {
    pub(super) fn close_as_removed(&mut self) {
        let refusal = Refusal::new(Code::RoomRemoved, "The server's host has removed this room.");
        self.audience.dismiss_strangers(&refusal);
        self.audience.review(|_, _| Err(refusal.clone()));
        self.closing = true;
    }

    /// A new welcome replaces the chat that each page shows.
    pub(super) async fn reread_texts(&mut self) {
        if let Err(error) = self.load_texts().await {
            tracing::error!(%error, "a room's names could not be read again");
            self.closing = true;
            return;
        }
        for (socket, credentials, role) in self.audience.sockets() {
            let invited =
                credentials.invite.and_then(|invite| self.seats.invited_seat(invite).ok());
            self.welcome(socket, role, invited);
        }
        self.announce_presence();
    }

    async fn load_texts(&mut self) -> Result<(), StoreError> {
        self.seats.records = self.shared.store.load_room(self.key).await?.seats;
        self.chat.replace(self.shared.store.load_chat(self.key).await?);
        Ok(())
    }
}
