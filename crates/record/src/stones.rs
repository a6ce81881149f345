use tengen_rules::{Point, Side};

use crate::{GameKind, Step};

/// The board after some steps, taken as they are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    cells: Vec<Option<Side>>,
    captures: Vec<u32>,
    last: Option<Point>,
}

impl Stones {
    pub fn empty(game: &GameKind) -> Stones {
        let cells = vec![None; game.point_count()];
        Stones { cells, captures: vec![0; game.side_count()], last: None }
    }

    /// Whose stone is on a point. A point off the board holds none.
    pub fn at(&self, at: Point) -> Option<Side> {
        self.cells.get(at.index()).copied().flatten()
    }

    /// Each side's points, in rising order.
    pub fn by_side(&self) -> Vec<Vec<Point>> {
        let mut stones = vec![Vec::new(); self.captures.len()];
        for (at, side) in (0..).map(Point).zip(&self.cells) {
            side.iter().for_each(|side| stones[side.index()].push(at));
        }
        stones
    }

    /// How many stones each side has taken.
    pub fn captures(&self) -> &[u32] {
        &self.captures
    }

    /// The stone placed last, unless it has gone or a pass has followed it.
    pub fn last(&self) -> Option<Point> {
        self.last.filter(|&at| self.at(at).is_some())
    }

    pub fn apply(&mut self, step: &Step) {
        match step {
            Step::Blank | Step::Choose { .. } | Step::Retire { .. } => {}
            Step::Treason(upheaval) => {
                upheaval.betrayals.iter().for_each(|it| self.cells[it.at.index()] = Some(it.side));
                self.take_by_side(&upheaval.prisoners);
            }
            Step::Count { prisoners } => self.take_by_side(prisoners),
            Step::Stone { side, at, taken } | Step::Delegate { side, at, taken } => {
                self.cells[at.index()] = Some(*side);
                self.last = Some(*at);
                self.take(*side, taken);
            }
            Step::Pass { .. } => self.last = None,
            Step::Remove { side, pair } => self.take(*side, pair),
            Step::Arrange(arrangement) => {
                arrangement.clear.iter().for_each(|at| self.cells[at.index()] = None);
                for (side, points) in (0..).map(Side).zip(&arrangement.stones) {
                    points.iter().for_each(|at| self.cells[at.index()] = Some(side));
                }
                self.last = None;
            }
        }
    }

    fn take_by_side(&mut self, prisoners: &[Vec<Point>]) {
        (0..).zip(prisoners).for_each(|(side, points)| self.take(Side(side), points));
    }

    /// A side's own stones go to the next.
    fn take(&mut self, side: Side, points: &[Point]) {
        for at in points {
            if let Some(owner) = self.cells[at.index()].take() {
                let captor = if owner == side { side.next(self.captures.len()) } else { side };
                self.captures[captor.index()] += 1;
            }
        }
    }
}
