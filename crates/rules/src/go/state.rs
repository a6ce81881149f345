//! All that follows from the events of a game of Go.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::board::{Board, Cell};
use super::{GoSetup, Halt};
use crate::{GameEvent, Graph, Point, Side};

#[derive(Clone, Debug)]
pub(super) struct State {
    pub board: Board,
    /// By side.
    pub camps: Vec<Camp>,
    /// Counts the turns of all sides, skipped ones too. Its remainder by the number of sides is the
    /// side whose turn it is, or last was.
    pub beat: u32,
    pub passes_in_a_row: usize,
    /// The hashes of the arrangements that have stood between turns.
    pub arrangements: HashSet<u64>,
    /// The arrangement before the last placement, until the side that made it is to move again.
    pub before_last: Option<(Side, u64)>,
    /// Wasteland that will recover, with its last beat, the earliest first.
    pub recovering: VecDeque<(u32, Point)>,
    /// Why play has stopped, while dead groups are marked.
    pub halt: Option<Halt>,
    pub dead: Vec<Point>,
}

/// What one side has, off the board.
#[derive(Clone, Debug, Default)]
pub(super) struct Camp {
    pub supply: u32,
    pub delegates: u32,
    /// How many prisoners it took at which beat, the earliest first.
    pub prison: VecDeque<(u32, u32)>,
    pub has_retired: bool,
    pub has_resumed: bool,
    pub agrees: bool,
}

impl State {
    pub fn new(setup: &GoSetup, graph: Arc<Graph>) -> State {
        let (points, sides) = (graph.point_count() as u32, setup.sides);
        let camp = |side: u32| Camp {
            supply: (points + side) / sides,
            delegates: setup.delegates.map_or(0, |delegates| delegates.count),
            ..Camp::default()
        };
        State {
            board: Board::new(graph),
            camps: (0..sides).map(camp).collect(),
            beat: 0,
            passes_in_a_row: 0,
            arrangements: HashSet::new(),
            before_last: None,
            recovering: VecDeque::new(),
            halt: None,
            dead: Vec::new(),
        }
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        (0..self.camps.len() as u8).map(Side)
    }

    /// Those that have not surrendered or run out of time.
    pub fn active(&self) -> impl Iterator<Item = Side> + Clone {
        self.sides().filter(|side| !self.camps[side.index()].has_retired)
    }

    /// The side whose turn it is, or last was.
    pub fn current(&self) -> Side {
        Side((self.beat % self.camps.len() as u32) as u8)
    }

    /// The beat at which a side's turn would next begin. That of the current side goes on.
    pub fn beat_of(&self, side: Side) -> u32 {
        let count = self.camps.len() as u32;
        self.beat + (u32::from(side.0) + count - u32::from(self.current().0)) % count
    }

    pub fn apply(&mut self, event: &GameEvent) {
        match *event {
            GameEvent::Arranged { ref stones } => {
                for (side, points) in self.sides().zip(stones) {
                    points.iter().for_each(|&at| self.lay(at, side, Cell::Piece(side)));
                }
                self.before_last = None;
            }
            GameEvent::Placed { side, at } => self.lay(at, side, Cell::Piece(side)),
            GameEvent::Delegated { side, at } => self.lay(at, side, Cell::Delegate(side)),
            GameEvent::Removed { side, ref points } => {
                points.iter().for_each(|&at| self.board.set(at, Cell::Empty));
                self.camps[side.index()].prison.push_back((self.beat, points.len() as u32));
            }
            GameEvent::Wasted { ref points, until } => {
                points.iter().for_each(|&at| self.board.set(at, Cell::Wasteland));
                self.recovering.extend(points.iter().filter_map(|&at| Some((until?, at))));
            }
            GameEvent::Recovered { ref points } => {
                points.iter().for_each(|&at| self.board.set(at, Cell::Empty));
                self.recovering.drain(..points.len());
            }
            GameEvent::Defected { side, count } => self.camps[side.index()].enlist(count),
            GameEvent::Betrayed(betrayal) => self.board.set(betrayal.at, betrayal.cell()),
            GameEvent::Passed { .. } => self.passes_in_a_row += 1,
            GameEvent::Retired { side, .. } => {
                self.camps[side.index()].has_retired = true;
                self.passes_in_a_row = 0;
            }
            GameEvent::Turn { side } => {
                self.beat = self.beat_of(side);
                self.arrangements.insert(self.board.hash());
                self.before_last.take_if(|(placer, _)| *placer == side);
            }
            GameEvent::ChanceDue => _ = self.arrangements.insert(self.board.hash()),
            GameEvent::Halted { cause } => self.halt = Some(cause),
            GameEvent::Marked { ref points, dead, .. } => {
                self.dead.retain(|at| points.binary_search(at).is_err());
                self.dead.extend(points.iter().filter(|_| dead));
                self.camps.iter_mut().for_each(|camp| camp.agrees = false);
            }
            GameEvent::Agreed { side } => self.camps[side.index()].agrees = true,
            GameEvent::Resumed { side } => {
                self.camps[side.index()].has_resumed = true;
                self.passes_in_a_row = 0;
                self.end_marking();
            }
            GameEvent::Ended { .. } => self.end_marking(),
            GameEvent::Started
            | GameEvent::Done { .. }
            | GameEvent::Chose { .. }
            | GameEvent::TakenBack { .. } => {}
        }
    }

    fn lay(&mut self, at: Point, side: Side, cell: Cell) {
        let camp = &mut self.camps[side.index()];
        let stock = if cell == Cell::Piece(side) { &mut camp.supply } else { &mut camp.delegates };
        *stock = stock.saturating_sub(1);
        self.before_last = Some((side, self.board.hash()));
        self.passes_in_a_row = 0;
        self.board.set(at, cell);
    }

    fn end_marking(&mut self) {
        (self.halt, self.dead) = (None, Vec::new());
        self.camps.iter_mut().for_each(|camp| camp.agrees = false);
    }
}

impl Camp {
    pub fn prisoners(&self) -> u32 {
        self.prison.iter().map(|(_, count)| count).sum()
    }

    /// Moves those who have been held longest into the supply.
    fn enlist(&mut self, count: u32) {
        self.supply += count;
        let mut left = count;
        while let Some((_, taken)) = self.prison.pop_front_if(|_| left > 0) {
            left = left.saturating_sub(taken);
        }
    }
}
