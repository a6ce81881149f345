//! A game's rules and lines, laid out once for all the positions of a search.

use tengen_rules::{CaptureWindow, Direction, Grid, Point, Setup};

use super::cells::{Cell, Cells};
use super::shapes::{Goal, Shapes};
use crate::Unable;

/// Room for the largest board, in whole vectors.
pub const SLOTS_AN_AXIS: usize = 704;
/// A power of two, so that a remainder by it does for a check of bounds.
pub const SLOTS: usize = 4096;

/// The number of one line through one point.
#[inline(always)]
pub fn slot(cell: Cell, axis: usize) -> usize {
    axis * SLOTS_AN_AXIS + usize::from(cell)
}

pub struct Terrain {
    pub grid: Grid,
    pub size: u16,
    pub goal: Goal,
    pub captures: Captures,
    /// Whether two lines can meet twice, so that two fours may lack the same point.
    pub is_bent: bool,
    pub shapes: &'static Shapes,
    /// By point and axis, on an empty board.
    pub keys: Vec<[u32; 4]>,
    /// By point: itself, and all that it sees.
    pub stars: Vec<Cells>,
    links: Vec<Box<[Link]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captures {
    None,
    Chosen,
    /// Every dead pair leaves at once.
    Swept,
}

/// Another point that a point sees, and is seen by.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub cell: Cell,
    /// Of the other point's line.
    pub slot: u16,
    /// The weight of the other point in this one's key.
    pub mine: u16,
    /// The weight of this point in the other's.
    pub theirs: u16,
}

impl Link {
    pub fn axis(&self) -> usize {
        usize::from(self.slot) / SLOTS_AN_AXIS
    }
}

impl Terrain {
    pub fn new(setup: &Setup) -> Result<Terrain, Unable> {
        let (goal, captures) = match setup {
            Setup::Omok(omok) if omok.window == CaptureWindow::Immediate => {
                (Goal::FiveOrMore, Captures::Swept)
            }
            Setup::Omok(_) => (Goal::FiveOrMore, Captures::Chosen),
            Setup::Freestyle(_) => (Goal::FiveOrMore, Captures::None),
            Setup::Standard(_) => (Goal::ExactlyFive, Captures::None),
            Setup::Renju(_) => (Goal::Renju, Captures::None),
            Setup::Go(_) => return Err(Unable::NotFiveInARow),
        };
        let board = setup.grid().ok_or(Unable::NotFiveInARow)?;
        let grid = Grid::new(board).map_err(|_| Unable::NotFiveInARow)?;
        let is_bent = board.torus || !board.portals.is_empty();
        let count = grid.point_count();
        let mut terrain = Terrain {
            grid,
            size: board.size as u16,
            goal,
            captures,
            is_bent,
            shapes: Shapes::get(goal, is_bent),
            keys: vec![[0; 4]; count],
            stars: vec![Cells::default(); count],
            links: vec![Box::default(); count],
        };
        Vec::from_iter(terrain.grid.open_points()).into_iter().for_each(|at| terrain.survey(at));
        Ok(terrain)
    }

    pub fn links(&self, cell: Cell) -> &[Link] {
        &self.links[usize::from(cell)]
    }

    pub fn line(&self, cell: Cell, axis: usize) -> impl Iterator<Item = &Link> {
        self.links(cell).iter().filter(move |link| link.axis() == axis)
    }

    /// Both stones of the pair that begins on a point.
    pub fn pair(&self, first: Cell, axis: usize) -> [Cell; 2] {
        [first, self.line(first, axis).next().expect("a dead pair has a second stone").cell]
    }

    pub fn distance(&self, a: Cell, b: Cell) -> u16 {
        self.grid.distance(Point(a), Point(b))
    }

    fn survey(&mut self, at: Point) {
        let (keys, mut links) = (self.shapes.keys, Vec::new());
        for (axis, way) in Direction::AXES.into_iter().enumerate() {
            let ray = |way| Vec::from_iter(self.grid.ray(at, way).take(keys.ring_reach() + 1));
            let (mut ahead, mut behind) = (ray(way), ray(way.reversed()));
            let mut link = |Point(cell), mine: u32, theirs: u32| {
                links.push(Link {
                    cell,
                    slot: slot(cell, axis) as u16,
                    mine: mine as u16,
                    theirs: theirs as u16,
                })
            };
            let is_ring =
                (1..=keys.ring_reach()).contains(&ahead.len()) && ahead.last() == behind.first();
            self.keys[at.index()][axis] = if is_ring {
                for (step, &other) in ahead.iter().enumerate() {
                    link(other, keys.ahead(step), keys.ahead(ahead.len() - 1 - step));
                }
                keys.ring(ahead.len())
            } else {
                ahead.truncate(keys.reach);
                behind.truncate(keys.reach);
                for (step, &other) in ahead.iter().enumerate() {
                    link(other, keys.ahead(step), keys.behind(step));
                }
                for (step, &other) in behind.iter().enumerate() {
                    link(other, keys.behind(step), keys.ahead(step));
                }
                keys.open(ahead.len(), behind.len())
            };
        }
        self.stars[at.index()] = links.iter().map(|link| link.cell).chain([at.0]).collect();
        self.links[at.index()] = links.into();
    }
}
