use crate::omok::Omok;
use crate::position::Phase;
use crate::{
    Action, ActionKind, GameEvent, Hints, Illegal, Position, Reason, Setup, SetupError, Side,
};

/// The most actions that a game holds before it is tied. Captures free points, so nothing else
/// bounds a game of Omok. Filling the largest board takes 1,351.
pub const MAX_ACTIONS: u32 = 10_000;

/// A game under its rules. What holds for every game is decided here, the rest by its module.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    position: Position,
}

#[derive(Clone, Debug)]
enum Rules {
    Omok(Omok),
}

impl Game {
    /// Checks a set-up, and gives a game that waits to start.
    pub fn new(setup: &Setup) -> Result<Game, SetupError> {
        let Setup::Omok(setup) = setup;
        let omok = Omok::new(setup)?;
        Ok(Game { position: omok.empty_position(), rules: Rules::Omok(omok) })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The events with which the game begins.
    pub fn start(&self) -> Vec<GameEvent> {
        match &self.rules {
            Rules::Omok(omok) => omok.start(),
        }
    }

    /// Judges an action, and changes nothing.
    pub fn decide(&self, side: Side, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        match self.position.phase() {
            Phase::Waiting => return Err(Illegal::NotStarted),
            Phase::Over(_) => return Err(Illegal::GameOver),
            Phase::ToPlace(_) | Phase::Placed(_) => {}
        }
        let mut events = match &self.rules {
            Rules::Omok(omok) => omok.decide(&self.position, side, action)?,
        };
        let ended = matches!(events.last(), Some(GameEvent::Ended { .. }));
        if !ended && self.position.action_count() + 1 >= MAX_ACTIONS {
            events.retain(|event| !matches!(event, GameEvent::Turn { .. }));
            events.push(GameEvent::tie(Reason::ActionLimit));
        }
        Ok(events)
    }

    /// Takes in an event that [`Game::start`] or [`Game::decide`] gave for this position.
    pub fn apply(&mut self, event: &GameEvent) {
        self.position.apply(event);
    }

    pub fn hints(&self) -> Hints {
        if self.position.turn().is_none() {
            let allowed = self.position.sides().map(|_| Vec::new()).collect();
            return Hints { allowed, dead_pairs: Vec::new() };
        }
        let mut hints = match &self.rules {
            Rules::Omok(omok) => omok.hints(&self.position),
        };
        for allowed in &mut hints.allowed {
            allowed.push(ActionKind::Resign);
        }
        hints
    }
}
