//! Square boards, and the lines that run across them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GridSetup, Illegal, Point, Position, SetupError};

/// The smallest board that has room for five in a row.
pub const MIN_GRID_SIZE: u32 = 5;
/// The largest board whose columns each get a letter.
pub const MAX_GRID_SIZE: u32 = 26;
/// The most pairs of portals on one board.
pub const MAX_PORTAL_PAIRS: usize = 16;
/// The least distance between two portal cells, which keeps a step from meeting two of them.
pub(crate) const PORTAL_SPACING: u16 = 3;

/// A checked square board. Every rule that follows a line does so through [`Grid::ray`].
#[derive(Clone, Debug)]
pub struct Grid {
    size: u8,
    torus: bool,
    /// Empty on a board with no wall and no portal.
    terrain: Box<[Terrain]>,
    open_count: usize,
}

/// One of the eight ways to leave a point: how far right, and how far down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Direction(pub i8, pub i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Terrain {
    Open,
    Wall,
    PortalTo(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    x: u8,
    y: u8,
}

impl Direction {
    /// One direction along each of the four lines through a point.
    pub const AXES: [Direction; 4] =
        [Direction(1, 0), Direction(0, 1), Direction(1, 1), Direction(-1, 1)];

    pub fn reversed(self) -> Direction {
        Direction(-self.0, -self.1)
    }
}

impl Grid {
    pub fn new(setup: &GridSetup) -> Result<Grid, SetupError> {
        let GridSetup { size, ref walls, ref portals, torus } = *setup;
        if !(MIN_GRID_SIZE..=MAX_GRID_SIZE).contains(&size) {
            return Err(SetupError::Size { size });
        }
        if portals.len() > MAX_PORTAL_PAIRS {
            return Err(SetupError::TooManyPortals);
        }
        let count = (size * size) as usize;
        let mut grid = Grid { size: size as u8, torus, terrain: Box::default(), open_count: count };
        let portal_cells = portals.as_flattened();
        if let Some(&at) = walls.iter().chain(portal_cells).find(|at| at.index() >= count) {
            return Err(SetupError::OffBoard { at });
        }
        for (i, &at) in portal_cells.iter().enumerate() {
            if walls.contains(&at) {
                return Err(SetupError::PortalOnWall { at });
            }
            let too_close = |other: &&Point| grid.distance(**other, at) < PORTAL_SPACING;
            if let Some(&other) = portal_cells[..i].iter().find(too_close) {
                return Err(SetupError::PortalsTooClose { points: [other, at] });
            }
        }
        if !walls.is_empty() || !portals.is_empty() {
            let mut terrain = vec![Terrain::Open; count];
            walls.iter().for_each(|wall| terrain[wall.index()] = Terrain::Wall);
            for &[a, b] in portals {
                terrain[a.index()] = Terrain::PortalTo(grid.cell(b));
                terrain[b.index()] = Terrain::PortalTo(grid.cell(a));
            }
            grid.open_count = terrain.iter().filter(|cell| **cell == Terrain::Open).count();
            grid.terrain = terrain.into();
        }
        if grid.open_count < 2 { Err(SetupError::NoRoom) } else { Ok(grid) }
    }

    pub fn empty_position(&self) -> Position {
        Position::empty(self.point_count(), self.open_count, 2)
    }

    pub fn centre(&self) -> Point {
        let middle = (self.size - 1) / 2;
        self.point(Cell { x: middle, y: middle })
    }

    /// Whether a point on the board can hold a stone.
    pub fn is_open(&self, at: Point) -> bool {
        self.terrain(at) == Terrain::Open
    }

    pub fn open_points(&self) -> impl Iterator<Item = Point> {
        (0..).map(Point).take(self.point_count()).filter(|&at| self.is_open(at))
    }

    pub fn require_on_board(&self, at: Point) -> Result<(), Illegal> {
        if at.index() < self.point_count() { Ok(()) } else { Err(Illegal::OffBoard) }
    }

    pub fn require_vacant(&self, position: &Position, at: Point) -> Result<(), Illegal> {
        self.require_on_board(at)?;
        match position.stone(at) {
            Some(_) => Err(Illegal::Occupied),
            None if self.is_open(at) => Ok(()),
            None => Err(Illegal::Blocked),
        }
    }

    /// The points beyond `from` along a line, nearest first. It ends at a wall or an edge, and on
    /// a ring just before it would come back to `from`.
    pub fn ray(&self, from: Point, direction: Direction) -> impl Iterator<Item = Point> {
        let mut cell = self.cell(from);
        std::iter::from_fn(move || {
            cell = self.step(cell, direction)?;
            Some(self.point(cell)).filter(|&at| at != from)
        })
        .fuse()
    }

    fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let next = self.shift(from, direction)?;
        match self.terrain(self.point(next)) {
            Terrain::Open => Some(next),
            Terrain::Wall => None,
            Terrain::PortalTo(exit) => {
                self.shift(exit, direction).filter(|&beyond| self.is_open(self.point(beyond)))
            }
        }
    }

    fn shift(&self, Cell { x, y }: Cell, Direction(dx, dy): Direction) -> Option<Cell> {
        let along = |coordinate: u8, by| match coordinate.checked_add_signed(by) {
            Some(inside) if inside < self.size => Some(inside),
            Some(_) => self.torus.then_some(0),
            None => self.torus.then_some(self.size - 1),
        };
        Some(Cell { x: along(x, dx)?, y: along(y, dy)? })
    }

    /// The Chebyshev distance, the short way round a torus.
    pub fn distance(&self, a: Point, b: Point) -> u16 {
        let (a, b) = (self.cell(a), self.cell(b));
        let short = |gap: u8| if self.torus { gap.min(self.size - gap) } else { gap };
        short(a.x.abs_diff(b.x)).max(short(a.y.abs_diff(b.y))).into()
    }

    fn terrain(&self, at: Point) -> Terrain {
        self.terrain.get(at.index()).copied().unwrap_or(Terrain::Open)
    }

    pub fn point_count(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    fn cell(&self, Point(index): Point) -> Cell {
        let size = u16::from(self.size);
        Cell { x: (index % size) as u8, y: (index / size) as u8 }
    }

    fn point(&self, Cell { x, y }: Cell) -> Point {
        Point(u16::from(y) * u16::from(self.size) + u16::from(x))
    }
}
