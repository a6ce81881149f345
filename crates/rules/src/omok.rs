//! Omok: five in a row, where an enclosed pair may be removed or left.

use crate::grid::{Direction, Grid};
use crate::position::Phase;
use crate::{
    Action, ActionKind, DeadPair, GameEvent, Hints, Illegal, OmokSetup, Point, Position, Reason,
    SetupError, Side,
};

/// The size of Omok's board unless another is asked for.
pub const OMOK_GRID_SIZE: u32 = 19;

const WINNING_LENGTH: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Omok {
    grid: Grid,
}

impl Omok {
    pub fn new(setup: &OmokSetup) -> Result<Omok, SetupError> {
        Ok(Omok { grid: Grid::new(&setup.board)? })
    }

    pub fn empty_position(&self) -> Position {
        Position::empty(self.grid.point_count(), 2)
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
        let next_turn = GameEvent::Turn { side: side.opponent() };
        match action {
            Action::Resign => {
                Ok(vec![GameEvent::win(side.opponent(), Reason::Resignation, Vec::new())])
            }
            _ if position.turn() != Some(side) => Err(Illegal::NotYourTurn),
            Action::Remove(pair) => self.remove(position, side, pair),
            Action::Place(_) | Action::Pass if placed => Err(Illegal::AlreadyPlaced),
            Action::Place(at) => self.place(position, side, at),
            Action::Pass if position.passes_in_a_row() > 0 => {
                Ok(vec![GameEvent::Passed { side }, GameEvent::tie(Reason::Passes)])
            }
            Action::Pass => Ok(vec![GameEvent::Passed { side }, next_turn]),
            Action::Done if placed => Ok(vec![GameEvent::Done { side }, next_turn]),
            Action::Done => Err(Illegal::NothingPlaced),
        }
    }

    pub fn hints(&self, position: &Position) -> Hints {
        let dead_pairs = self.dead_pairs(position);
        let allowed_to = |side| {
            let mut allowed = match position.phase() {
                Phase::ToPlace(mover) if mover == side && position.empty_point_count() == 0 => {
                    vec![ActionKind::Pass]
                }
                Phase::ToPlace(mover) if mover == side => vec![ActionKind::Place, ActionKind::Pass],
                Phase::Placed(mover) if mover == side => vec![ActionKind::Done],
                _ => return Vec::new(),
            };
            if dead_pairs.iter().any(|dead| dead.removable_by == side) {
                allowed.push(ActionKind::Remove);
            }
            allowed
        };
        Hints { allowed: position.sides().map(allowed_to).collect(), dead_pairs }
    }

    fn place(&self, position: &Position, side: Side, at: Point) -> Result<Vec<GameEvent>, Illegal> {
        position.require_on_board(at)?;
        if position.stone(at).is_some() {
            return Err(Illegal::Occupied);
        }
        let placed = GameEvent::Placed { side, at };
        let lines = self.winning_lines(position, side, at);
        if !lines.is_empty() {
            return Ok(vec![placed, GameEvent::win(side, Reason::Five, lines)]);
        }
        // Only a removal can end a pair's deadness, and that frees two points, so a board can
        // come to be full with no dead pair at no other moment than this.
        if position.empty_point_count() == 1 {
            let mut full = position.clone();
            full.apply(&placed);
            if self.dead_pairs(&full).is_empty() {
                return Ok(vec![placed, GameEvent::tie(Reason::FullBoard)]);
            }
        }
        Ok(vec![placed])
    }

    fn remove(
        &self,
        position: &Position,
        side: Side,
        [a, b]: [Point; 2],
    ) -> Result<Vec<GameEvent>, Illegal> {
        position.require_on_board(a)?;
        position.require_on_board(b)?;
        let pair = [a.min(b), a.max(b)];
        let dead = pair
            .iter()
            .flat_map(|&stone| self.dead_pairs_from(position, stone))
            .find(|dead| dead.pair == pair)
            .ok_or(Illegal::NotDead)?;
        if dead.removable_by != side {
            return Err(Illegal::OwnPair);
        }
        Ok(vec![GameEvent::Removed { side, points: pair.to_vec() }])
    }

    /// The lines of five or more that a stone of `side` on `at` would complete.
    fn winning_lines(&self, position: &Position, side: Side, at: Point) -> Vec<Vec<Point>> {
        let run = |direction| {
            self.grid.ray(at, direction).take_while(move |&next| position.stone(next) == Some(side))
        };
        Direction::AXES
            .into_iter()
            .filter(|axis| run(*axis).count() + 1 + run(axis.reversed()).count() >= WINNING_LENGTH)
            .map(|axis| {
                let mut line: Vec<Point> = run(axis.reversed()).collect();
                line.reverse();
                line.push(at);
                line.extend(run(axis));
                line
            })
            .collect()
    }

    fn dead_pairs(&self, position: &Position) -> Vec<DeadPair> {
        let stones = position.sides().flat_map(|side| position.stones(side));
        let mut pairs: Vec<_> = stones.flat_map(|at| self.dead_pairs_from(position, at)).collect();
        pairs.sort_unstable();
        pairs
    }

    /// The dead pairs that begin at `first` and run along an axis, so that each is met once.
    fn dead_pairs_from(&self, position: &Position, first: Point) -> impl Iterator<Item = DeadPair> {
        Direction::AXES.into_iter().filter_map(move |axis| {
            let owner = position.stone(first)?;
            let step_onto = |side, from, direction| {
                self.grid.step(from, direction).filter(|&to| position.stone(to) == Some(side))
            };
            let second = step_onto(owner, first, axis)?;
            step_onto(owner.opponent(), second, axis)?;
            step_onto(owner.opponent(), first, axis.reversed())?;
            let pair = [first.min(second), first.max(second)];
            Some(DeadPair { pair, removable_by: owner.opponent() })
        })
    }
}
