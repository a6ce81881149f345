use crate::gomoku::{Gomoku, Variant};
use crate::history::History;
use crate::omok::Omok;
use crate::position::Phase;
use crate::{
    Action, ActionKind, GameEvent, Hints, Illegal, Point, Position, Reason, Setup, SetupError,
    Side, StartPosition,
};

/// The most actions that a game holds before it is tied, those taken back included. Captures free
/// points, so nothing else bounds a game of Omok. Filling the largest board takes 1,351.
pub const MAX_ACTIONS: u32 = 10_000;

/// A game under its rules. What holds for every game is decided here, the rest by its module.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    start: Option<Box<StartPosition>>,
    position: Position,
    history: History,
    action_count: u32,
}

#[derive(Clone, Debug)]
enum Rules {
    Omok(Omok),
    Gomoku(Gomoku),
}

impl Game {
    /// Checks a set-up, and gives a game that waits to start.
    pub fn new(setup: &Setup) -> Result<Game, SetupError> {
        let rules = match setup {
            Setup::Omok(setup) => Rules::Omok(Omok::new(setup)?),
            Setup::Freestyle(setup) => Rules::Gomoku(Gomoku::new(Variant::Freestyle, setup)?),
            Setup::Standard(setup) => Rules::Gomoku(Gomoku::new(Variant::Standard, setup)?),
            Setup::Renju(setup) => Rules::Gomoku(Gomoku::new(Variant::Renju, setup)?),
        };
        let (Rules::Omok(Omok { grid, .. }) | Rules::Gomoku(Gomoku { grid, .. })) = &rules;
        let start = setup.start().cloned().map(Box::new);
        if let Some(arranged) = start.as_ref().map(|start| start.arrange(grid)).transpose()? {
            let ruled_out = match &rules {
                Rules::Omok(omok) => omok.rules_out(&arranged),
                Rules::Gomoku(gomoku) => gomoku.rules_out(&arranged),
            };
            if ruled_out || arranged.empty_point_count() == 0 {
                return Err(SetupError::StartDecided);
            }
        }
        let position = grid.empty_position();
        Ok(Game { rules, start, position, history: History::default(), action_count: 0 })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every event so far, with the takebacks and what they undid.
    pub fn events(&self) -> impl Iterator<Item = GameEvent> {
        self.history.events()
    }

    /// The stones of every line that has won the game.
    pub fn winning_stones(&self) -> Vec<Point> {
        match self.position.result().and_then(|_| self.events().last()) {
            Some(GameEvent::Ended { lines, .. }) => lines.concat(),
            _ => Vec::new(),
        }
    }

    /// The events with which the game begins.
    pub fn start(&self) -> Vec<GameEvent> {
        match (&self.start, &self.rules) {
            (Some(start), _) => start.events(),
            (None, Rules::Omok(omok)) => omok.start(),
            (None, Rules::Gomoku(_)) => {
                vec![GameEvent::Started, GameEvent::Turn { side: Side::BLACK }]
            }
        }
    }

    /// The side to move, or why there is none.
    pub fn require_in_play(&self) -> Result<Side, Illegal> {
        match self.position.phase() {
            Phase::Waiting => Err(Illegal::NotStarted),
            Phase::Over { .. } => Err(Illegal::GameOver),
            Phase::ToPlace(side) | Phase::Placed(side) => Ok(side),
        }
    }

    /// Judges an action, and changes nothing.
    pub fn decide(&self, side: Side, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        self.require_in_play()?;
        if action == Action::Resign {
            return Ok(vec![self.forfeit(side, Reason::Resignation)]);
        }
        let mut events = match &self.rules {
            Rules::Omok(omok) => omok.decide(&self.position, side, action)?,
            Rules::Gomoku(gomoku) => gomoku.decide(&self.position, side, action)?,
        };
        let ended = matches!(events.last(), Some(GameEvent::Ended { .. }));
        if !ended && self.action_count + 1 >= MAX_ACTIONS {
            events.retain(|event| !matches!(event, GameEvent::Turn { .. }));
            events.push(GameEvent::end(None, Reason::ActionLimit));
        }
        Ok(events)
    }

    /// The event by which a side gives the game up, or has it taken from them.
    pub fn forfeit(&self, side: Side, reason: Reason) -> GameEvent {
        GameEvent::end(Some(side.opponent()), reason)
    }

    /// The event that undoes the last turn in which the player of `side` acted, and all since.
    pub fn takeback(&self, side: Side) -> Option<GameEvent> {
        let player = self.position.dealt_side(side);
        let mut position = self.position.cleared();
        // The number of the player's last turn, and where in the line its first action is.
        let mut last: Option<(u32, u32)> = None;
        for (index, event) in (0..).zip(self.history.line()) {
            let mover = position.mover_behind(&event).map(|mover| position.dealt_side(mover));
            let turn = position.turn_count();
            if mover == Some(player) && last.is_none_or(|(known, _)| known != turn) {
                last = Some((turn, index));
            }
            position.apply(&event);
        }
        last.map(|(_, keep)| GameEvent::TakenBack { keep })
    }

    /// How long the mover has after placing a stone, if the rules limit that. Whoever keeps the
    /// time then plays Done for them.
    pub fn window_ms(&self) -> Option<u32> {
        match &self.rules {
            Rules::Omok(omok) => omok.window_ms(),
            Rules::Gomoku(_) => None,
        }
    }

    /// Takes in an event that was decided for this position.
    pub fn apply(&mut self, event: &GameEvent) {
        self.history.push(event);
        match event {
            GameEvent::TakenBack { .. } => {
                self.position = self.position.cleared();
                self.history.line().iter().for_each(|event| self.position.apply(event));
            }
            GameEvent::Started
            | GameEvent::Arranged { .. }
            | GameEvent::Turn { .. }
            | GameEvent::Ended { .. } => {}
            _ => self.action_count += 1,
        }
        self.position.apply(event);
    }

    pub fn hints(&self) -> Hints {
        let allowed = self.position.sides().map(|_| Vec::new()).collect();
        let mut hints = Hints { allowed, ..Hints::default() };
        if let Some(mover) = self.position.turn() {
            match &self.rules {
                Rules::Omok(omok) => omok.hint(&self.position, mover, &mut hints),
                Rules::Gomoku(gomoku) => gomoku.hint(&self.position, mover, &mut hints),
            }
            hints.allowed.iter_mut().for_each(|allowed| allowed.push(ActionKind::Resign));
        }
        hints
    }
}

/// A pass, in the games that two in a row tie.
pub(crate) fn pass(position: &Position, side: Side) -> Vec<GameEvent> {
    let next = match position.passes_in_a_row() {
        0 => GameEvent::Turn { side: side.opponent() },
        _ => GameEvent::end(None, Reason::Passes),
    };
    vec![GameEvent::Passed { side }, next]
}
