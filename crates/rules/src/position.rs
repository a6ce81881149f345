use crate::{GameEvent, Illegal, Outcome, Point, Side};

/// Where a game stands: all that follows from its events with no knowledge of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    cells: Vec<Option<Side>>,
    stone_count: usize,
    captures: Vec<u32>,
    phase: Phase,
    passes_in_a_row: u8,
    action_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Waiting,
    ToPlace(Side),
    /// The side has placed its stone and still holds the turn.
    Placed(Side),
    Over(Outcome),
}

impl Position {
    pub(crate) fn empty(point_count: usize, side_count: usize) -> Position {
        Position {
            cells: vec![None; point_count],
            stone_count: 0,
            captures: vec![0; side_count],
            phase: Phase::Waiting,
            passes_in_a_row: 0,
            action_count: 0,
        }
    }

    /// Every side of the game, in playing order.
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..).map(Side).take(self.captures.len())
    }

    /// Whose stone is on a point. A point off the board holds none.
    pub fn stone(&self, at: Point) -> Option<Side> {
        self.cells.get(at.index()).copied().flatten()
    }

    /// The points that hold a side's stones, in rising order.
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> {
        (0..).zip(&self.cells).filter(move |(_, cell)| **cell == Some(side)).map(|(i, _)| Point(i))
    }

    /// How many stones each side has taken.
    pub fn captures(&self) -> &[u32] {
        &self.captures
    }

    pub fn has_started(&self) -> bool {
        self.phase != Phase::Waiting
    }

    /// The side that holds the turn: none before the start and after the end.
    pub fn turn(&self) -> Option<Side> {
        match self.phase {
            Phase::ToPlace(side) | Phase::Placed(side) => Some(side),
            Phase::Waiting | Phase::Over(_) => None,
        }
    }

    pub fn result(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(result) => Some(result),
            _ => None,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn passes_in_a_row(&self) -> u8 {
        self.passes_in_a_row
    }

    pub(crate) fn action_count(&self) -> u32 {
        self.action_count
    }

    pub(crate) fn empty_point_count(&self) -> usize {
        self.cells.len() - self.stone_count
    }

    pub(crate) fn require_on_board(&self, at: Point) -> Result<(), Illegal> {
        if at.index() < self.cells.len() { Ok(()) } else { Err(Illegal::OffBoard) }
    }

    pub(crate) fn apply(&mut self, event: &GameEvent) {
        match *event {
            GameEvent::Started => self.phase = Phase::ToPlace(Side::BLACK),
            GameEvent::Placed { side, at } => {
                self.cells[at.index()] = Some(side);
                self.stone_count += 1;
                self.phase = Phase::Placed(side);
                self.passes_in_a_row = 0;
                self.action_count += 1;
            }
            GameEvent::Removed { side, ref points } => {
                for point in points {
                    self.cells[point.index()] = None;
                    self.stone_count -= 1;
                    self.captures[side.index()] += 1;
                }
                self.action_count += 1;
            }
            GameEvent::Done { .. } => self.action_count += 1,
            GameEvent::Passed { .. } => {
                self.passes_in_a_row += 1;
                self.action_count += 1;
            }
            GameEvent::Turn { side } => self.phase = Phase::ToPlace(side),
            GameEvent::Ended { result, .. } => self.phase = Phase::Over(result),
        }
    }
}
