//! Square boards, and the lines that run across them.

use crate::{BoardSetup, Point, SetupError};

/// The smallest board that has room for five in a row.
pub const MIN_GRID_SIZE: u32 = 5;
/// The largest board whose columns each get a letter.
pub const MAX_GRID_SIZE: u32 = 26;

/// A checked square board. Every rule that follows a line does so through [`Grid::step`].
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    size: u16,
}

/// One of the eight ways to leave a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    dx: i16,
    dy: i16,
}

impl Direction {
    /// One direction along each of the four lines through a point.
    pub const AXES: [Direction; 4] = [
        Direction { dx: 1, dy: 0 },
        Direction { dx: 0, dy: 1 },
        Direction { dx: 1, dy: 1 },
        Direction { dx: -1, dy: 1 },
    ];

    pub fn reversed(self) -> Direction {
        Direction { dx: -self.dx, dy: -self.dy }
    }
}

impl Grid {
    pub fn new(setup: &BoardSetup) -> Result<Grid, SetupError> {
        let BoardSetup::Grid { size } = *setup;
        if !(MIN_GRID_SIZE..=MAX_GRID_SIZE).contains(&size) {
            return Err(SetupError::Size(size));
        }
        Ok(Grid { size: size as u16 })
    }

    pub fn point_count(&self) -> usize {
        usize::from(self.size * self.size)
    }

    pub fn centre(&self) -> Point {
        let middle = (self.size - 1) / 2;
        Point(middle * self.size + middle)
    }

    /// The next point along a line, or none where the line ends.
    pub fn step(&self, from: Point, direction: Direction) -> Option<Point> {
        let x = (from.0 % self.size).checked_add_signed(direction.dx)?;
        let y = (from.0 / self.size).checked_add_signed(direction.dy)?;
        (x < self.size && y < self.size).then(|| Point(y * self.size + x))
    }

    /// The points beyond `from` along a line, nearest first.
    pub fn ray(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        std::iter::successors(self.step(from, direction), move |&at| self.step(at, direction))
    }
}
