//! Omok: five in a row, where an enclosed pair may be removed or left.

use std::ops::RangeInclusive;

use crate::game::pass;
use crate::grid::Grid;
use crate::lines::{self, Goal};
use crate::position::Phase;
use crate::{
    Action, ActionKind, BoardSetup, CaptureWindow, DeadPair, Direction, GameEvent, Hints, Illegal,
    OmokSetup, Point, Position, Reason, SetupError, Side,
};

/// The size of Omok's board unless another is asked for.
pub const OMOK_GRID_SIZE: u32 = 19;
/// The lengths that a timed capture window can have.
pub const WINDOW_MS: RangeInclusive<u32> = 1_000..=60_000;
/// The length of a timed capture window unless another is asked for.
pub const DEFAULT_WINDOW_MS: u32 = 5_000;

#[derive(Clone, Debug)]
pub(crate) struct Omok {
    pub grid: Grid,
    window: CaptureWindow,
    window_ms: u32,
}

impl Omok {
    pub fn new(setup: &OmokSetup) -> Result<Omok, SetupError> {
        let OmokSetup { window, window_ms, board: BoardSetup::Grid(ref grid), .. } = *setup;
        let grid = Grid::new(grid)?;
        if !grid.is_open(grid.centre()) {
            return Err(SetupError::CentreBlocked { at: grid.centre() });
        }
        if !WINDOW_MS.contains(&window_ms) {
            return Err(SetupError::Window);
        }
        Ok(Omok { grid, window, window_ms })
    }

    pub fn window_ms(&self) -> Option<u32> {
        (self.window == CaptureWindow::Timed).then_some(self.window_ms)
    }

    pub fn start(&self) -> Vec<GameEvent> {
        vec![
            GameEvent::Started,
            GameEvent::Placed { side: Side::BLACK, at: self.grid.centre() },
            GameEvent::Turn { side: Side::WHITE },
        ]
    }

    pub fn decide(
        &self,
        position: &Position,
        side: Side,
        action: Action,
    ) -> Result<Vec<GameEvent>, Illegal> {
        let placed = position.phase() == Phase::Placed(side);
        match action {
            Action::Remove(pair) if self.may_remove(position, side) => {
                self.remove(position, side, pair)
            }
            _ if position.turn() != Some(side) => Err(Illegal::NotYourTurn),
            Action::Place(_) | Action::Pass if placed => Err(Illegal::AlreadyPlaced),
            Action::Place(at) => self.place(position, side, at),
            Action::Pass => Ok(pass(position, side)),
            Action::Done if placed => {
                Ok(vec![GameEvent::Done { side }, GameEvent::Turn { side: side.opponent() }])
            }
            Action::Done if self.has_done() => Err(Illegal::NothingPlaced),
            _ => Err(Illegal::NoSuchAction),
        }
    }

    pub fn hint(&self, position: &Position, mover: Side, hints: &mut Hints) {
        hints.allowed[mover.index()] = match position.phase() {
            Phase::Placed(_) => vec![ActionKind::Done],
            _ if position.empty_point_count() == 0 => vec![ActionKind::Pass],
            _ => vec![ActionKind::Place, ActionKind::Pass],
        };
        hints.dead_pairs = self.dead_pairs(position);
        for side in position.sides().filter(|&side| self.may_remove(position, side)) {
            if hints.dead_pairs.iter().any(|dead| dead.removable_by == side) {
                hints.allowed[side.index()].push(ActionKind::Remove);
            }
        }
    }

    /// Whether a game would have ended, or its board have been swept, before it stood so.
    pub fn rules_out(&self, position: &Position) -> bool {
        lines::any_win(&self.grid, position, |_| Goal::FiveOrMore)
            || self.window == CaptureWindow::Immediate && !self.dead_pairs(position).is_empty()
    }

    fn has_done(&self) -> bool {
        matches!(self.window, CaptureWindow::Done | CaptureWindow::Timed)
    }

    fn may_remove(&self, position: &Position, side: Side) -> bool {
        match self.window {
            CaptureWindow::Immediate => false,
            CaptureWindow::Open if position.trailing() == Some(side) => true,
            _ => position.turn() == Some(side),
        }
    }

    fn place(&self, position: &Position, side: Side, at: Point) -> Result<Vec<GameEvent>, Illegal> {
        self.grid.require_vacant(position, at)?;
        let mut events = vec![GameEvent::Placed { side, at }];
        if let Some(win) = lines::win(&self.grid, position, side, at, Goal::FiveOrMore) {
            events.push(win);
            return Ok(events);
        }
        let stone = |point| if point == at { Some(side) } else { position.stone(point) };
        if self.window == CaptureWindow::Immediate {
            events.extend(self.sweep(at, side, stone));
        }
        // Only a removal can end a pair's deadness, and that frees two points, so a board can
        // come to be full with no dead pair at no other moment than this.
        let has_dead_pair = |first| self.dead_pairs_from(first, stone).next().is_some();
        if position.empty_point_count() == 1 && !self.grid.open_points().any(has_dead_pair) {
            events.push(GameEvent::end(None, Reason::FullBoard));
        } else if !self.has_done() {
            events.push(GameEvent::Turn { side: side.opponent() });
        }
        Ok(events)
    }

    /// Takes every dead pair at once. None was dead before the stone on `at`, so each begins
    /// within two steps of it.
    fn sweep(
        &self,
        at: Point,
        mover: Side,
        stone: impl Fn(Point) -> Option<Side> + Copy,
    ) -> impl Iterator<Item = GameEvent> {
        let mut dead = Vec::new();
        for axis in Direction::AXES {
            let behind = self.grid.ray(at, axis.reversed()).take(2);
            let near = behind.chain([at]).chain(self.grid.ray(at, axis).take(1));
            dead.extend(near.filter_map(|first| self.dead_pair_along(first, axis, stone)));
        }
        [mover, mover.opponent()].into_iter().filter_map(move |side| {
            let taken = dead.iter().filter(|dead| dead.removable_by == side);
            let mut points: Vec<_> = taken.flat_map(|dead| dead.pair).collect();
            points.sort_unstable();
            points.dedup();
            (!points.is_empty()).then_some(GameEvent::Removed { side, points })
        })
    }

    fn remove(
        &self,
        position: &Position,
        side: Side,
        [a, b]: [Point; 2],
    ) -> Result<Vec<GameEvent>, Illegal> {
        self.grid.require_on_board(a)?;
        self.grid.require_on_board(b)?;
        let pair = [a.min(b), a.max(b)];
        let dead = pair
            .iter()
            .flat_map(|&first| self.dead_pairs_from(first, |at| position.stone(at)))
            .find(|dead| dead.pair == pair)
            .ok_or(Illegal::NotDead)?;
        if dead.removable_by != side {
            return Err(Illegal::OwnPair);
        }
        Ok(vec![GameEvent::Removed { side, points: pair.to_vec() }])
    }

    fn dead_pairs(&self, position: &Position) -> Vec<DeadPair> {
        let stones = position.sides().flat_map(|side| position.stones(side));
        let dead = stones.flat_map(|first| self.dead_pairs_from(first, |at| position.stone(at)));
        let mut pairs: Vec<_> = dead.collect();
        pairs.sort_unstable();
        // Through a portal, two stones can be neighbours along more than one line.
        pairs.dedup();
        pairs
    }

    fn dead_pairs_from(
        &self,
        first: Point,
        stone: impl Fn(Point) -> Option<Side> + Copy,
    ) -> impl Iterator<Item = DeadPair> {
        Direction::AXES.into_iter().filter_map(move |axis| self.dead_pair_along(first, axis, stone))
    }

    fn dead_pair_along(
        &self,
        first: Point,
        axis: Direction,
        stone: impl Fn(Point) -> Option<Side>,
    ) -> Option<DeadPair> {
        let owner = stone(first)?;
        let enemy = owner.opponent();
        let mut ahead = self.grid.ray(first, axis);
        let second = ahead.next().filter(|&at| stone(at) == Some(owner))?;
        let far_end = ahead.next().filter(|&at| stone(at) == Some(enemy))?;
        // On a ring of three, one stone is beyond both ends, and that encloses nothing.
        let near_end = self.grid.ray(first, axis.reversed()).next().filter(|&at| at != far_end)?;
        let pair = [first.min(second), first.max(second)];
        (stone(near_end) == Some(enemy)).then_some(DeadPair { pair, removable_by: enemy })
    }
}
