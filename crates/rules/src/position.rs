use crate::{Betrayal, GameEvent, Outcome, Point, Side};

/// Where a game stands: all that follows from its events with no knowledge of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    cells: Vec<Option<Side>>,
    open_count: usize,
    stone_count: usize,
    captures: Vec<u32>,
    last_stone: Option<Point>,
    phase: Phase,
    colours: Colours,
    /// The side that placed the last stone, until another side acts.
    trailing: Option<Side>,
    /// By the side that each player began with.
    has_acted: Vec<bool>,
    passes_in_a_row: u8,
    turn_count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Waiting,
    ToPlace(Side),
    /// The side has placed a stone and still holds the turn.
    Placed(Side),
    /// A round of Go has ended, and waits for chance.
    Chance,
    /// Dead groups are being marked.
    Marking,
    Over {
        result: Outcome,
        started: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Colours {
    AsDealt,
    Kept,
    Swapped,
}

impl Position {
    pub(crate) fn empty(point_count: usize, open_count: usize, side_count: usize) -> Position {
        Position {
            cells: vec![None; point_count],
            open_count,
            stone_count: 0,
            captures: vec![0; side_count],
            last_stone: None,
            phase: Phase::Waiting,
            colours: Colours::AsDealt,
            trailing: None,
            has_acted: vec![false; side_count],
            passes_in_a_row: 0,
            turn_count: 0,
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

    /// The stone placed last, if it is still on the board.
    pub fn last_stone(&self) -> Option<Point> {
        self.last_stone.filter(|&at| self.stone(at).is_some())
    }

    /// How many stones each side has taken.
    pub fn captures(&self) -> &[u32] {
        &self.captures
    }

    pub fn has_started(&self) -> bool {
        !matches!(self.phase, Phase::Waiting | Phase::Over { started: false, .. })
    }

    /// The side that holds the turn: none before the start, during a count and after the end.
    pub fn turn(&self) -> Option<Side> {
        match self.phase {
            Phase::ToPlace(side) | Phase::Placed(side) => Some(side),
            Phase::Waiting | Phase::Chance | Phase::Marking | Phase::Over { .. } => None,
        }
    }

    /// Whether [`Game::draw`](crate::Game::draw) is due.
    pub fn awaits_chance(&self) -> bool {
        self.phase == Phase::Chance
    }

    /// Whether play has stopped for dead groups to be marked.
    pub fn is_marking(&self) -> bool {
        self.phase == Phase::Marking
    }

    /// How many turns have begun, not counting those taken back.
    pub fn turn_count(&self) -> u32 {
        self.turn_count
    }

    /// Whether the player of a side has done anything in a turn of their own.
    pub fn has_acted(&self, side: Side) -> bool {
        self.has_acted[self.dealt_side(side).index()]
    }

    /// The side that the player of `side` began with. It differs after a swap in the opening.
    pub fn dealt_side(&self, side: Side) -> Side {
        if self.colours == Colours::Swapped { side.opponent() } else { side }
    }

    pub fn result(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over { result, .. } => Some(result),
            _ => None,
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn colours_chosen(&self) -> bool {
        self.colours != Colours::AsDealt
    }

    pub(crate) fn trailing(&self) -> Option<Side> {
        self.trailing
    }

    pub(crate) fn passes_in_a_row(&self) -> u8 {
        self.passes_in_a_row
    }

    pub(crate) fn stone_count(&self) -> usize {
        self.stone_count
    }

    pub(crate) fn empty_point_count(&self) -> usize {
        self.open_count - self.stone_count
    }

    /// The side whose turn it is, if an event is that side's own doing. Omok's first stone comes
    /// before any turn, and a late removal belongs to the turn before.
    pub(crate) fn mover_behind(&self, event: &GameEvent) -> Option<Side> {
        self.turn().filter(|&mover| match *event {
            GameEvent::Placed { .. }
            | GameEvent::Delegated { .. }
            | GameEvent::Passed { .. }
            | GameEvent::Chose { .. } => self.turn_count > 0,
            GameEvent::Removed { side, .. } => side == mover,
            _ => false,
        })
    }

    /// The same board before the game began.
    pub(crate) fn cleared(&self) -> Position {
        Position::empty(self.cells.len(), self.open_count, self.captures.len())
    }

    /// For a takeback the position must first be put back, which takes the game's history.
    pub(crate) fn apply(&mut self, event: &GameEvent) {
        if let Some(mover) = self.mover_behind(event) {
            let player = self.dealt_side(mover);
            self.has_acted[player.index()] = true;
            self.trailing.take_if(|side| *side != mover);
        }
        match *event {
            GameEvent::Started => self.phase = Phase::ToPlace(Side::BLACK),
            GameEvent::Arranged { ref stones } => {
                for (side, points) in self.sides().zip(stones) {
                    points.iter().for_each(|at| self.cells[at.index()] = Some(side));
                    self.stone_count += points.len();
                }
            }
            GameEvent::Placed { side, at } | GameEvent::Delegated { side, at } => {
                self.cells[at.index()] = Some(side);
                self.stone_count += 1;
                self.last_stone = Some(at);
                self.phase = self.turn().map_or(self.phase, Phase::Placed);
                self.trailing = Some(side);
                self.passes_in_a_row = 0;
            }
            GameEvent::Removed { side, ref points } => {
                for point in points {
                    self.cells[point.index()] = None;
                    self.stone_count -= 1;
                    self.captures[side.index()] += 1;
                }
            }
            GameEvent::Done { .. } | GameEvent::TakenBack { .. } => self.trailing = None,
            GameEvent::Passed { .. } => {
                self.passes_in_a_row = self.passes_in_a_row.saturating_add(1)
            }
            GameEvent::Betrayed(Betrayal { at, side, .. }) => self.cells[at.index()] = Some(side),
            GameEvent::ChanceDue => self.phase = Phase::Chance,
            GameEvent::Halted { .. } => self.phase = Phase::Marking,
            GameEvent::Wasted { .. }
            | GameEvent::Recovered { .. }
            | GameEvent::Defected { .. }
            | GameEvent::Retired { .. }
            | GameEvent::Marked { .. }
            | GameEvent::Agreed { .. }
            | GameEvent::Resumed { .. } => {}
            GameEvent::Chose { side, colour } => {
                self.colours = if side == colour { Colours::Kept } else { Colours::Swapped };
            }
            GameEvent::Turn { side } => {
                self.phase = Phase::ToPlace(side);
                self.turn_count += 1;
            }
            GameEvent::Ended { result, .. } => {
                self.phase = Phase::Over { result, started: self.has_started() };
            }
        }
    }
}
