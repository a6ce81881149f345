//! What routes and arriving sockets ask of a room, and wait for the answer to.

use tengen_room::Refusal;

use super::Room;
use crate::rooms::handle::Call;
use crate::rooms::seats::Decision;
use crate::rooms::{Grant, SeatRequest};

impl Room {
    pub(super) async fn answer(&mut self, call: Call) {
        match call {
            Call::Enter(credentials, outbox, reply) => {
                if let Err(Ok(abandoned)) = reply.send(self.enter(credentials, outbox)) {
                    self.leave(abandoned);
                }
            }
            Call::View(credentials, reply) => {
                let _ = reply.send(self.seats.admit_to_view(credentials).map(|()| self.view()));
            }
            Call::Card(credentials, reply) => {
                let _ = reply.send(self.seats.admit_to_view(credentials).map(|()| self.card()));
            }
            Call::IsHosted(credentials, reply) => {
                let admitted = self.seats.admit_to_view(credentials);
                let _ = reply.send(admitted.map(|()| self.seats.is_hosted()));
            }
            Call::Seats(request, reply) => drop(reply.send(self.change_seats(request).await)),
            Call::Review(token, game, reply) => {
                let _ = reply.send(self.call_to_review(token, game).await);
            }
        }
    }

    async fn change_seats(&mut self, request: SeatRequest) -> Result<Grant, Refusal> {
        let Decision { grant, changes, events } =
            self.seats.decide(&self.table, request, self.now())?;
        let takes_seat = !events.is_empty();
        if takes_seat || !changes.is_empty() {
            self.commit(changes, events, None).await?;
        }
        if takes_seat {
            // Whoever else is here with that seat's invite now watches.
            self.announce_presence_soon();
        }
        Ok(grant)
    }
}
