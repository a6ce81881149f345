//! Telling the room that a player has opened the review of its finished game.

use tengen_room::{Code, GameId, Refusal, ReviewCall, ServerMessage};

use super::Room;
use crate::secret::Secret;
use crate::store::Change;

impl Room {
    /// The first call for a game stands, so nobody is invited twice.
    pub(super) async fn call_to_review(
        &mut self,
        token: Secret,
        game: GameId,
    ) -> Result<(), Refusal> {
        let by = self.seats.holder(&token)?.seat.ok_or_else(|| {
            Refusal::new(Code::BadToken, "Only a player can call the room to a review.")
        })?;
        self.table.check_review(game)?;
        if self.standing_review().is_none() {
            let call = ReviewCall { game, by };
            self.store(vec![Change::Review(call)]).await?;
            self.review = Some(call);
            self.audience.broadcast(&ServerMessage::Review(call));
        }
        Ok(())
    }

    pub(super) fn standing_review(&self) -> Option<ReviewCall> {
        self.review.filter(|call| self.table.check_review(call.game).is_ok())
    }
}
