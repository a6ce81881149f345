//! What the threats on a board leave the mover to do.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::moves::Move;
use super::shapes::{Goal, Shape, flag};

/// For a mover who has yet to place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A stone there wins.
    Five(Cell),
    /// The opponent makes five next, whatever is played. That is one of its points.
    Lost(Cell),
    /// Only a stone there stops a five.
    Block(Cell),
    /// In Omok, a five has to be blocked or broken.
    Checked,
    /// A stone there leaves two ways to make five, and the opponent has none.
    WinningFour(Cell),
    /// The opponent has such a point.
    Threatened,
    Quiet,
}

impl Board {
    pub fn status(&mut self) -> Status {
        let (side, enemy) = (self.turn(), self.turn() ^ 1);
        let has_captures = self.has_captures();
        if let Some(five) = self.first_with(side, flag::FIVE) {
            return Status::Five(five);
        }
        if self.has(enemy, flag::FIVE) {
            let fives = self.cells_with(enemy, flag::FIVE);
            let mut fives = fives.iter();
            return match (fives.next(), fives.next()) {
                (Some(only), None) if !has_captures && !self.is_forbidden(only, side) => {
                    Status::Block(only)
                }
                (Some(first), _) if !has_captures => Status::Lost(first),
                _ => Status::Checked,
            };
        }
        if !has_captures && let Some(four) = self.winning_fours(side).iter().next() {
            return Status::WinningFour(four);
        }
        match self.has(enemy, flag::WINNING_FOUR) && self.winning_fours(enemy) != Cells::default() {
            true => Status::Threatened,
            false => Status::Quiet,
        }
    }

    pub fn first_with(&self, side: usize, flags: u16) -> Option<Cell> {
        self.has(side, flags).then(|| self.cells_with(side, flags).iter().next()).flatten()
    }

    /// The points where a side may play, and would then have two points that make five.
    pub fn winning_fours(&mut self, side: usize) -> Cells {
        if !self.has(side, flag::WINNING_FOUR) {
            return Cells::default();
        }
        let suspects = self.cells_with(side, flag::WINNING_FOUR);
        if !self.terrain.is_bent && !self.is_restricted(side) {
            return suspects;
        }
        let has_two = |board: &mut Board| board.cells_with(side, flag::FIVE).iter().count() >= 2;
        let wins =
            |&cell: &Cell| !self.is_forbidden(cell, side) && self.imagine(cell, side, has_two);
        suspects.iter().filter(wins).collect()
    }

    /// The points on which the opponent's stone would spoil every winning four of `attacker`.
    pub fn defences(&mut self, attacker: usize) -> Cells {
        let fours = self.winning_fours(attacker);
        let spoilers = |four: Cell| {
            let (shapes, mut cells) = (self.shapes(four, attacker), Cells::from_iter([four]));
            for link in self.terrain.links(four) {
                let axis = link.axis();
                if shapes[axis] >= Shape::Four
                    && self.is_empty(link.cell)
                    && self.shape_if(four, axis, attacker, link.mine, attacker ^ 1) < shapes[axis]
                {
                    cells.insert(link.cell);
                }
            }
            cells
        };
        fours.iter().map(spoilers).reduce(|a, b| a.join(&b, |a, b| a & b)).unwrap_or_default()
    }

    /// What a mover who faces a five plays: on one of its points, or as near as the rules allow.
    pub fn last_resort(&mut self) -> Move {
        let (side, fives) = (self.turn(), self.cells_with(self.turn() ^ 1, flag::FIVE));
        let block = fives.iter().find(|&five| !self.is_forbidden(five, side));
        let nearest = || {
            let (five, mut cells) = (fives.iter().next()?, Vec::from_iter(self.empty_cells()));
            cells.retain(|&cell| !self.is_forbidden(cell, side));
            cells.into_iter().min_by_key(|&cell| self.terrain.distance(cell, five))
        };
        block.or_else(nearest).map_or(Move::Pass, Move::Place)
    }

    pub fn is_restricted(&self, side: usize) -> bool {
        self.terrain.goal == Goal::Renju && side == 0
    }

    /// Whether Renju forbids a side an empty point.
    #[inline]
    pub fn is_forbidden(&mut self, cell: Cell, side: usize) -> bool {
        self.is_restricted(side) && self.is(cell, 0, flag::DOUBLE) && self.is_foul(cell)
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(cell, 0);
        let count = |wanted: &[Shape]| shapes.iter().filter(|shape| wanted.contains(shape)).count();
        if count(&[Shape::Five]) > 0 {
            return false;
        }
        if count(&[Shape::Overline, Shape::SplitFours]) > 0
            || count(&[Shape::Four, Shape::OpenFour]) > 1
        {
            return true;
        }
        let straightens = |axis: usize| {
            let line = self.terrain.line(cell, axis).filter(|link| self.is_empty(link.cell));
            let fits =
                line.filter(|link| self.shape_if(cell, axis, 0, link.mine, 0) == Shape::OpenFour);
            Vec::from_iter(fits.map(|link| link.cell))
        };
        let threes = (0..4).filter(|&axis| shapes[axis] == Shape::OpenThree).map(straightens);
        let threes = Vec::from_iter(threes);
        self.imagine(cell, 0, |board| {
            let mut is_playable =
                |at: Cell| !board.is(at, 0, flag::FIVE) && !board.is_forbidden(at, 0);
            threes.iter().filter(|ends| ends.iter().any(|&at| is_playable(at))).count() >= 2
        })
    }
}
