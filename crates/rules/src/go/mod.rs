//! Go on any surface: placing, passing, and handing the turn on.

mod board;
mod counting;
mod half_points;
mod setup;
mod state;
mod treason;
mod views;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::Cell;
pub use self::half_points::HalfPoints;
pub use self::setup::{
    Delegates, GO_AMOUNTS, GO_SIDES, GoSetup, Ko, MAX_KOMI, Nuclear, PrisonerTreason, Scoring,
    Supply, Treason,
};
use self::state::State;
pub use self::treason::{Betrayal, Traitor};
pub use self::views::{GoHints, GoSide, Landmarks, Wasteland};
use crate::{GameEvent, Illegal, Point, Position, Reason, SetupError, Side, StartPosition};

/// A game of Go as it stands. Its methods judge, and only [`Game`](crate::Game) changes it.
#[derive(Clone, Debug)]
pub struct Go {
    setup: Arc<GoSetup>,
    state: State,
}

/// Why play has stopped for the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    /// A truce, by every side's pass.
    Passes,
    /// A truce that was offered and accepted.
    Truce,
    LastPiece,
}

impl Go {
    pub(crate) fn new(setup: &GoSetup) -> Result<Go, SetupError> {
        setup.check_options()?;
        let state = State::new(setup, Arc::new(setup.board.graph()?));
        let go = Go { setup: Arc::new(setup.clone()), state };
        setup.start.as_deref().map_or(Ok(()), |start| go.check_start(start))?;
        Ok(go)
    }

    pub(crate) fn empty_position(&self) -> Position {
        let count = self.graph().point_count();
        Position::empty(count, count, self.state.camps.len())
    }

    pub(crate) fn clear(&mut self) {
        self.state = State::new(&self.setup, self.state.board.graph.clone());
    }

    pub(crate) fn apply(&mut self, event: &GameEvent) {
        self.state.apply(event);
    }

    /// For the side whose turn it is.
    pub(crate) fn place(&self, at: Point, as_delegate: bool) -> Result<Vec<GameEvent>, Illegal> {
        let (board, side) = (&self.state.board, self.state.current());
        let camp = &self.state.camps[side.index()];
        match board.get(at).ok_or(Illegal::OffBoard)? {
            _ if as_delegate && camp.delegates == 0 => return Err(Illegal::NoDelegate),
            Cell::Empty => {}
            Cell::Wasteland => return Err(Illegal::Wasteland),
            Cell::Piece(_) | Cell::Delegate(_) => return Err(Illegal::Occupied),
        }
        let (cell, event) = match as_delegate {
            true => (Cell::Delegate(side), GameEvent::Delegated { side, at }),
            false => (Cell::Piece(side), GameEvent::Placed { side, at }),
        };
        let mut taken = Vec::new();
        for &next in board.graph.neighbours(at) {
            if board.cell(next).owner() != Some(side) && !taken.contains(&next) {
                taken.extend(board.enclosed_group(next, Some((at, cell))).unwrap_or_default());
            }
        }
        if taken.is_empty() && board.enclosed_group(at, Some((at, cell))).is_some() {
            return Err(Illegal::Suicide);
        }
        let gone = taken.iter().fold(0, |keys, &at| keys ^ board.cell(at).key(at));
        self.check_ko(board.hash() ^ cell.key(at) ^ gone)?;

        let mut events = vec![event];
        events.extend(self.capture(side, taken));
        if !as_delegate && self.setup.supply == Supply::Limited && camp.supply == 1 {
            events.push(GameEvent::Halted { cause: Halt::LastPiece });
        } else {
            events.extend(self.end_turn(None));
        }
        Ok(events)
    }

    pub(crate) fn pass(&self) -> Vec<GameEvent> {
        let mut events = vec![GameEvent::Passed { side: self.state.current() }];
        if self.state.passes_in_a_row + 1 >= self.state.active().count() {
            events.push(GameEvent::Halted { cause: Halt::Passes });
        } else {
            events.extend(self.end_turn(None));
        }
        events
    }

    /// `holds_turn` tells whether the side is to move.
    pub(crate) fn retire(&self, side: Side, reason: Reason, holds_turn: bool) -> Vec<GameEvent> {
        if let [winner] = Vec::from_iter(self.state.active().filter(|&other| other != side))[..] {
            return vec![GameEvent::end(Some(winner), reason)];
        }
        let retired = GameEvent::Retired { side, reason };
        let rest = match holds_turn {
            true => self.end_turn(Some(side)),
            false => self.after([&retired]).count_if_agreed(),
        };
        [retired].into_iter().chain(rest).collect()
    }

    pub fn is_active(&self, side: Side) -> bool {
        self.state.active().any(|active| active == side)
    }

    pub(crate) fn after<'a>(&self, events: impl IntoIterator<Item = &'a GameEvent>) -> Go {
        let mut after = self.clone();
        events.into_iter().for_each(|event| after.apply(event));
        after
    }

    fn check_start(&self, start: &StartPosition) -> Result<(), SetupError> {
        let mut board = self.state.board.clone();
        if start.stones.len() != self.state.camps.len() || start.turn.index() >= start.stones.len()
        {
            return Err(SetupError::StartSides);
        }
        for (side, points) in self.state.sides().zip(&start.stones) {
            for &at in points {
                if board.get(at) != Some(Cell::Empty) {
                    return Err(SetupError::StartPoint { at });
                }
                board.set(at, Cell::Piece(side));
            }
        }
        let mut stocks = self.state.camps.iter().zip(&start.stones);
        let runs_out = self.setup.supply == Supply::Limited
            && stocks.any(|(camp, points)| points.len() >= camp.supply as usize);
        let can_go_on = !runs_out && board.enclosed_groups().is_empty();
        can_go_on.then_some(()).ok_or(SetupError::StartDecided)
    }

    fn check_ko(&self, arrangement: u64) -> Result<(), Illegal> {
        let repeats = match self.setup.ko {
            Ko::Positional => self.state.arrangements.contains(&arrangement),
            Ko::Simple => self.state.before_last.is_some_and(|(_, before)| before == arrangement),
            Ko::None => false,
        };
        if repeats { Err(Illegal::Ko) } else { Ok(()) }
    }

    /// The events by which some pieces go to a side's prison, if there are any.
    fn capture(&self, side: Side, mut points: Vec<Point>) -> Vec<GameEvent> {
        if points.is_empty() {
            return Vec::new();
        }
        points.sort_unstable();
        let wasted = self.setup.nuclear.map(|nuclear| GameEvent::Wasted {
            points: points.clone(),
            until: nuclear.rounds.map(|rounds| self.state.beat + self.beats_in(rounds)),
        });
        [GameEvent::Removed { side, points }].into_iter().chain(wasted).collect()
    }

    fn beats_in(&self, rounds: u32) -> u32 {
        rounds * self.setup.sides
    }

    /// The next side to move, of those that are active and not `leaving`.
    fn next_side(&self, leaving: Option<Side>) -> Side {
        let current = self.state.current();
        let sides = self.state.active().filter(|&side| Some(side) != leaving);
        sides.min_by_key(|&side| (side <= current, side)).expect("a game in play has sides left")
    }

    fn end_turn(&self, leaving: Option<Side>) -> Vec<GameEvent> {
        let next = self.next_side(leaving);
        if next < self.state.current() && self.setup.has_chance() {
            return vec![GameEvent::ChanceDue];
        }
        self.begin_turn(next)
    }

    /// What has served its rounds by then comes first.
    fn begin_turn(&self, side: Side) -> Vec<GameEvent> {
        let (beat, mut events) = (self.state.beat_of(side), Vec::new());
        let recovering = self.state.recovering.iter().take_while(|(until, _)| *until < beat);
        let points = Vec::from_iter(recovering.map(|&(_, at)| at));
        if !points.is_empty() {
            events.push(GameEvent::Recovered { points });
        }
        if let Some(PrisonerTreason { rounds }) = self.setup.prisoner_treason {
            for captor in self.state.active() {
                let prison = self.state.camps[captor.index()].prison.iter();
                let served = prison.take_while(|(since, _)| since + self.beats_in(rounds) < beat);
                let count = served.map(|(_, count)| count).sum();
                events.extend((count > 0).then_some(GameEvent::Defected { side: captor, count }));
            }
        }
        events.push(GameEvent::Turn { side });
        events
    }
}
