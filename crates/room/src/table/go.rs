//! What only Go asks of a table: chance, the count, and territory.

use tengen_rules::{Action, GameEvent, Illegal};

use super::Table;
use crate::{CommandId, Event, Moment, Refusal, Seat, ServerMessage};

impl Table {
    /// Completes an update that ends a round with what chance does, for whoever can throw the dice
    /// alone. `luck` is called only then.
    pub fn with_chance(&self, mut update: Vec<Event>, luck: impl FnOnce() -> u64) -> Vec<Event> {
        let is_due = |event: &Event| event.in_game() == Some(&GameEvent::ChanceDue);
        if let Some(due) = update.iter().position(is_due) {
            let mut game = self.current.game.clone();
            game.apply_all(update.iter().filter_map(Event::in_game));
            let drawn = game.draw(luck()).into_iter().flatten().map(Event::from);
            update.splice(due + 1..due + 1, drawn);
        }
        update
    }

    pub fn survey(&self, id: Option<CommandId>) -> ServerMessage {
        match self.current.game.go() {
            Some(go) => ServerMessage::Survey { id, step: self.step, territory: go.territory() },
            None => ServerMessage::refused(id, Illegal::NoSuchAction.into()),
        }
    }

    /// What chance does, as an update of its own.
    pub(crate) fn draw(&self, luck: u64, now: Moment) -> Option<Vec<Event>> {
        Some(self.update(self.current.game.draw(luck)?, self.timers_at(now)))
    }

    /// The end of the game, for a marking that nobody objects to.
    pub(crate) fn count(&self, now: Moment) -> Result<Vec<Event>, Refusal> {
        let game = &self.current.game;
        let go = game.go().filter(|_| game.position().is_marking()).ok_or(Illegal::NotCounting)?;
        Ok(self.update(go.count_as_marked(), self.timers_at(now)))
    }

    /// Whether the count waits for a seat's agreement.
    pub(crate) fn awaits_agreement(&self, seat: Seat) -> bool {
        let game = &self.current.game;
        let may_agree = |side| game.decide(side, Action::Agree).is_ok();
        game.position().is_marking() && self.side_of(seat).is_some_and(may_agree)
    }

    /// The first seat whose refusal would resume play.
    pub(crate) fn resumer(&self) -> Option<Seat> {
        let sides = self.current.game.go()?.hints().sides;
        let may_resume = |seat| self.side_of(seat).is_some_and(|it| sides[it.index()].may_resume);
        self.seats().find(|&seat| self.has_say(seat) && may_resume(seat))
    }
}
