use crate::gomoku::{Gomoku, Variant};
use crate::grid::Grid;
use crate::history::History;
use crate::omok::Omok;
use crate::position::Phase;
use crate::{
    Action, ActionKind, Betrayal, GameEvent, Go, Halt, Hints, Illegal, Point, Position, Reason,
    Setup, SetupError, Side, StartPosition,
};

/// The most actions that a game holds before it is tied, or in Go scored, those taken back included.
/// Captures free points, so nothing else bounds a game of Omok. Filling the largest board takes 1,351.
pub const MAX_ACTIONS: u32 = 10_000;

/// Marks are no actions, or a loser could mark until the game was tied. Each weighs its group and
/// this much more, and a side may mark this many times the board and a hundred points.
const MARK_WEIGHT: usize = 10;

/// A game under its rules. What holds for every game is decided here, the rest by its module.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    start: Option<Box<StartPosition>>,
    position: Position,
    history: History,
    action_count: u32,
    /// By side, the weight of its marks, those taken back included.
    marked: [usize; 4],
}

#[derive(Clone, Debug)]
enum Rules {
    Omok(Omok),
    Gomoku(Gomoku),
    Go(Box<Go>),
}

impl Game {
    /// Checks a set-up, and gives a game that waits to start.
    pub fn new(setup: &Setup) -> Result<Game, SetupError> {
        let rules = match setup {
            Setup::Omok(setup) => Rules::Omok(Omok::new(setup)?),
            Setup::Freestyle(setup) => Rules::Gomoku(Gomoku::new(Variant::Freestyle, setup)?),
            Setup::Standard(setup) => Rules::Gomoku(Gomoku::new(Variant::Standard, setup)?),
            Setup::Renju(setup) => Rules::Gomoku(Gomoku::new(Variant::Renju, setup)?),
            Setup::Go(setup) => Rules::Go(Box::new(Go::new(setup)?)),
        };
        let start = setup.start().cloned().map(Box::new);
        let position = match &rules {
            Rules::Omok(omok) => on_grid(&omok.grid, setup, |start| omok.rules_out(start))?,
            Rules::Gomoku(five) => on_grid(&five.grid, setup, |start| five.rules_out(start))?,
            Rules::Go(go) => go.empty_position(),
        };
        Ok(Game {
            rules,
            start,
            position,
            history: History::default(),
            action_count: 0,
            marked: [0; 4],
        })
    }

    /// The same, once it has begun.
    pub fn started(setup: &Setup) -> Result<Game, SetupError> {
        let mut game = Game::new(setup)?;
        game.apply_all(&game.start());
        Ok(game)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What only a game of Go has.
    pub fn go(&self) -> Option<&Go> {
        if let Rules::Go(go) = &self.rules { Some(go) } else { None }
    }

    /// Whether a side has not left a game that others go on with.
    pub fn is_active(&self, side: Side) -> bool {
        self.go().is_none_or(|go| go.is_active(side))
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
            (None, Rules::Gomoku(_) | Rules::Go(_)) => {
                vec![GameEvent::Started, GameEvent::Turn { side: Side::BLACK }]
            }
        }
    }

    /// The side to move, or why there is none.
    pub fn require_in_play(&self) -> Result<Side, Illegal> {
        match self.position.phase() {
            Phase::Waiting => Err(Illegal::NotStarted),
            Phase::Over { .. } => Err(Illegal::GameOver),
            Phase::Chance => Err(Illegal::NotYourTurn),
            Phase::Marking => Err(Illegal::Counting),
            Phase::ToPlace(side) | Phase::Placed(side) => Ok(side),
        }
    }

    /// Judges an action, and changes nothing.
    pub fn decide(&self, side: Side, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        if let Err(illegal @ (Illegal::NotStarted | Illegal::GameOver)) = self.require_in_play() {
            return Err(illegal);
        }
        let mut events = match &self.rules {
            _ if !self.is_active(side) => return Err(Illegal::Retired),
            _ if action == Action::Resign => return Ok(self.forfeit(side, Reason::Resignation)),
            Rules::Omok(omok) => omok.decide(&self.position, side, action)?,
            Rules::Gomoku(gomoku) => gomoku.decide(&self.position, side, action)?,
            Rules::Go(go) => self.decide_go(go, side, action)?,
        };
        let ended = matches!(events.last(), Some(GameEvent::Ended { .. }));
        if !ended && !self.position.is_marking() && self.action_count + 1 >= MAX_ACTIONS {
            events.retain(|event| !matches!(event, GameEvent::Turn { .. } | GameEvent::ChanceDue));
            events.extend(match self.go() {
                Some(go) => go.after(&events).count(&[]),
                None => vec![GameEvent::end(None, Reason::ActionLimit)],
            });
        }
        Ok(events)
    }

    /// The events by which a side gives the game up, or has it taken from them.
    pub fn forfeit(&self, side: Side, reason: Reason) -> Vec<GameEvent> {
        match self.go() {
            Some(go) => go.retire(side, reason, self.position.turn() == Some(side)),
            None => vec![GameEvent::end(Some(side.opponent()), reason)],
        }
    }

    /// The event by which a game of Go stops for a truce that all have agreed to.
    pub fn truce(&self) -> Result<GameEvent, Illegal> {
        self.go().ok_or(Illegal::NoSuchAction)?;
        self.require_in_play().map(|_| GameEvent::Halted { cause: Halt::Truce })
    }

    /// What chance does with a seed that no player could foresee, if the game waits for it.
    pub fn draw(&self, seed: u64) -> Option<Vec<GameEvent>> {
        self.go().filter(|_| self.position.awaits_chance()).map(|go| go.draw(seed))
    }

    /// The same for what a record says that chance did.
    pub fn draw_known(&self, betrayals: &[Betrayal]) -> Result<Vec<GameEvent>, Illegal> {
        let go = self.go().filter(|_| self.position.awaits_chance());
        go.ok_or(Illegal::NoSuchAction)?.draw_known(betrayals)
    }

    /// The event that undoes the last turn in which the player of `side` acted, and all since.
    /// None brings back a side that has left.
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
            last.take_if(|_| matches!(event, GameEvent::Retired { .. }));
            position.apply(&event);
        }
        last.map(|(_, keep)| GameEvent::TakenBack { keep })
    }

    /// How long the mover has after placing a stone, if the rules limit that. Whoever keeps the
    /// time then plays Done for them.
    pub fn window_ms(&self) -> Option<u32> {
        match &self.rules {
            Rules::Omok(omok) => omok.window_ms(),
            Rules::Gomoku(_) | Rules::Go(_) => None,
        }
    }

    /// Takes in an event that was decided for this position.
    pub fn apply(&mut self, event: &GameEvent) {
        self.history.push(event);
        match event {
            GameEvent::TakenBack { .. } => {
                self.position = self.position.cleared();
                if let Rules::Go(go) = &mut self.rules {
                    go.clear();
                }
                self.history.line().iter().for_each(|event| self.follow(event));
            }
            GameEvent::Removed { .. } if self.go().is_some() => {}
            GameEvent::Placed { .. }
            | GameEvent::Removed { .. }
            | GameEvent::Done { .. }
            | GameEvent::Passed { .. }
            | GameEvent::Chose { .. }
            | GameEvent::Delegated { .. } => self.action_count += 1,
            GameEvent::Marked { side, points, .. } => {
                self.marked[side.index()] += points.len() + MARK_WEIGHT
            }
            _ => {}
        }
        self.follow(event);
    }

    /// The same for several, in their order.
    pub fn apply_all<'a>(&mut self, events: impl IntoIterator<Item = &'a GameEvent>) {
        events.into_iter().for_each(|event| self.apply(event));
    }

    /// Decides an action and takes its events in, where nothing need be stored in between.
    /// One that is refused changes nothing.
    pub fn play(&mut self, side: Side, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        let events = self.decide(side, action)?;
        self.apply_all(&events);
        Ok(events)
    }

    pub fn hints(&self) -> Hints {
        let allowed = self.position.sides().map(|_| Vec::new()).collect();
        let mut hints = Hints { allowed, go: self.go().map(Go::hints), ..Hints::default() };
        let is_on = self.position.has_started() && self.position.result().is_none();
        match (&self.rules, self.position.turn()) {
            (Rules::Go(go), mover) if is_on => go.allow(mover, &mut hints),
            (Rules::Omok(omok), Some(mover)) => omok.hint(&self.position, mover, &mut hints),
            (Rules::Gomoku(gomoku), Some(mover)) => gomoku.hint(&self.position, mover, &mut hints),
            _ => return hints,
        }
        for (side, allowed) in self.position.sides().zip(&mut hints.allowed) {
            allowed.extend(self.is_active(side).then_some(ActionKind::Resign));
        }
        hints
    }

    fn follow(&mut self, event: &GameEvent) {
        self.position.apply(event);
        if let Rules::Go(go) = &mut self.rules {
            go.apply(event);
        }
    }

    fn decide_go(&self, go: &Go, side: Side, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        let turn = self
            .require_in_play()
            .and_then(|it| (it == side).then_some(()).ok_or(Illegal::NotYourTurn));
        let count = self.position.is_marking().then_some(()).ok_or(Illegal::NotCounting);
        match action {
            Action::Place(at) => turn.and_then(|()| go.place(at, false)),
            Action::Delegate(at) => turn.and_then(|()| go.place(at, true)),
            Action::Pass => turn.map(|()| go.pass()),
            Action::Mark { .. }
                if self.marked[side.index()] >= MARK_WEIGHT * (go.graph().point_count() + 100) =>
            {
                Err(Illegal::TooManyMarks)
            }
            Action::Mark { at, dead } => count.and_then(|()| go.mark(side, at, dead)),
            Action::Agree => count.and_then(|()| go.agree(side)),
            Action::Refuse => count.map(|()| go.refuse(side)),
            _ => Err(Illegal::NoSuchAction),
        }
    }
}

/// The empty board of a game of five in a row, if it can begin where its set-up says.
fn on_grid(
    grid: &Grid,
    setup: &Setup,
    rules_out: impl Fn(&Position) -> bool,
) -> Result<Position, SetupError> {
    match setup.start().map(|start| start.arrange(grid)).transpose()? {
        Some(start) if rules_out(&start) || start.empty_point_count() == 0 => {
            Err(SetupError::StartDecided)
        }
        _ => Ok(grid.empty_position()),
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
