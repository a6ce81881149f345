//! Marking dead groups, and the score.

use super::board::{Board, Cell, PointSet, strongest_enemy};
use super::state::Camp;
use super::{Go, GoSide, HalfPoints, Halt, Scoring, Supply};
use crate::{GameEvent, Illegal, Point, Reason, Side};

impl Go {
    /// Marks the group on a point as dead, or as alive.
    pub(crate) fn mark(
        &self,
        side: Side,
        at: Point,
        dead: bool,
    ) -> Result<Vec<GameEvent>, Illegal> {
        let board = &self.state.board;
        let cell @ Cell::Piece(_) = board.get(at).ok_or(Illegal::OffBoard)? else {
            return Err(Illegal::NoGroup);
        };
        if self.state.dead.contains(&at) == dead {
            return Err(Illegal::AlreadySo);
        }
        let mut points = board.reach(at, &mut PointSet::of([]), |at| board.cell(at) == cell);
        points.sort_unstable();
        Ok(vec![GameEvent::Marked { side, points, dead }])
    }

    pub(crate) fn agree(&self, side: Side) -> Result<Vec<GameEvent>, Illegal> {
        if self.state.camps[side.index()].agrees {
            return Err(Illegal::AlreadySo);
        }
        let agreed = GameEvent::Agreed { side };
        let count = self.after([&agreed]).count_if_agreed();
        Ok([agreed].into_iter().chain(count).collect())
    }

    /// Play goes on if the side may still ask for that, and otherwise no group is taken for dead.
    pub(crate) fn refuse(&self, side: Side) -> Vec<GameEvent> {
        self.resume(side).filter(|_| self.may_resume(side)).unwrap_or_else(|| self.count(&[]))
    }

    /// The events with which play goes on after a truce, whether or not the side may ask for it.
    pub fn resume(&self, side: Side) -> Option<Vec<GameEvent>> {
        let current = self.state.current();
        let onward = match self.state.halt? {
            Halt::LastPiece => return None,
            Halt::Truce if self.is_active(current) => vec![GameEvent::Turn { side: current }],
            Halt::Truce | Halt::Passes => self.end_turn(None),
        };
        Some([GameEvent::Resumed { side }].into_iter().chain(onward).collect())
    }

    /// The end of the game by the marking as it stands.
    pub fn count_as_marked(&self) -> Vec<GameEvent> {
        self.count(&self.state.dead)
    }

    /// The end of the game, with the pieces on some points as prisoners.
    pub fn count(&self, dead: &[Point]) -> Vec<GameEvent> {
        let (board, prisoners) = self.without(dead);
        let sides = self.tally(&board, &prisoners);
        let score = |side: Side| sides[side.index()].score;
        let best = self.state.active().map(score).max();
        let mut leaders = self.state.active().filter(|&side| Some(score(side)) == best);
        let winner = leaders.next().filter(|_| leaders.next().is_none());
        let taken = self.state.sides().zip(prisoners).filter(|(_, points)| !points.is_empty());
        let removals = taken.map(|(side, points)| GameEvent::Removed { side, points });
        removals.chain([GameEvent::end(winner, Reason::Score)]).collect()
    }

    /// Each side's territory, with the groups that are marked as dead off the board.
    pub fn territory(&self) -> Vec<Vec<Point>> {
        territory_on(&self.without(&self.state.dead).0, self.state.camps.len())
    }

    /// By side, as if the game ended now.
    pub(super) fn standings(&self) -> Vec<GoSide> {
        let (board, prisoners) = self.without(&self.state.dead);
        self.tally(&board, &prisoners)
    }

    pub(super) fn count_if_agreed(&self) -> Vec<GameEvent> {
        let all_agree = self.state.active().all(|side| self.state.camps[side.index()].agrees);
        if all_agree { self.count_as_marked() } else { Vec::new() }
    }

    fn may_resume(&self, side: Side) -> bool {
        let is_truce = matches!(self.state.halt, Some(Halt::Passes | Halt::Truce));
        is_truce && !self.state.camps[side.index()].has_resumed
    }

    /// The board without some pieces, and those that each side takes: a dead piece goes to the
    /// enemy with the most pieces around the region that it leaves empty.
    fn without(&self, dead: &[Point]) -> (Board, Vec<Vec<Point>>) {
        let (before, side_count) = (&self.state.board, self.state.camps.len());
        let (mut board, mut taken) = (before.clone(), vec![Vec::new(); side_count]);
        let dead = dead.iter().filter(|&&at| matches!(before.get(at), Some(Cell::Piece(_))));
        dead.clone().for_each(|&at| board.set(at, Cell::Empty));
        let mut seen = PointSet::of([]);
        for &from in dead {
            if !seen.contains(from) {
                let region = board.reach(from, &mut seen, |at| board.cell(at).owner().is_none());
                let around = board.around(&region, side_count);
                for at in region {
                    let captor = before.cell(at).owner().map(|it| strongest_enemy(&around, it));
                    captor.iter().for_each(|captor| taken[captor.index()].push(at));
                }
            }
        }
        taken.iter_mut().for_each(|points| points.sort_unstable());
        (board, taken)
    }

    fn tally(&self, board: &Board, new_prisoners: &[Vec<Point>]) -> Vec<GoSide> {
        let territory = territory_on(board, self.state.camps.len());
        let is_limited = self.setup.supply == Supply::Limited;
        let standing = |(side, camp): (Side, &Camp)| {
            let supply = is_limited.then_some(camp.supply);
            let unplayed = supply.map_or(0, |supply| supply + camp.delegates);
            let owned = board.graph.points().filter(|&at| board.cell(at).owner() == Some(side));
            let (on_board, territory) =
                (owned.count() as u32, territory[side.index()].len() as u32);
            let prisoners = camp.prisoners() + new_prisoners[side.index()].len() as u32;
            let komi = if side == Side::WHITE { self.setup.komi } else { HalfPoints(0) };
            let off_board =
                if self.setup.scoring == Scoring::Pieces { unplayed + prisoners } else { 0 };
            GoSide {
                supply,
                delegates: camp.delegates,
                unplayed,
                on_board,
                prisoners,
                territory,
                komi,
                score: HalfPoints(2 * (on_board + territory + off_board) as i32 + komi.0),
                retired: camp.has_retired,
                agrees: camp.agrees,
                may_resume: self.may_resume(side),
            }
        };
        self.state.sides().zip(&self.state.camps).map(standing).collect()
    }
}

fn territory_on(board: &Board, side_count: usize) -> Vec<Vec<Point>> {
    let (mut territory, mut seen) = (vec![Vec::new(); side_count], PointSet::of([]));
    let is_open = |at| board.cell(at).owner().is_none();
    for from in board.graph.points().filter(|&at| is_open(at)) {
        if seen.contains(from) {
            continue;
        }
        let region = board.reach(from, &mut seen, is_open);
        let around = region.iter().flat_map(|&at| board.graph.neighbours(at));
        let mut owners = around.filter_map(|&at| board.cell(at).owner());
        if let Some(side) = owners.next().filter(|&first| owners.all(|side| side == first)) {
            territory[side.index()]
                .extend(region.iter().filter(|&&at| board.cell(at) == Cell::Empty));
        }
    }
    territory
}
