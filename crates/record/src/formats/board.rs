//! Boards, points and plain lines of play, as files give them.

use tengen_rules::{GridSetup, MAX_GRID_SIZE, MIN_GRID_SIZE, Point, Side};

use super::{Fault, FaultKind};
use crate::{Node, NodeId, Note, Step, Tree};

/// A board that a file asks for. One that is not square has walls to make it so.
pub(super) fn grid(width: u32, height: u32) -> Result<(GridSetup, Option<Note>), Fault> {
    let size = width.max(height);
    if !(MIN_GRID_SIZE..=MAX_GRID_SIZE).contains(&size) || width.min(height) < 2 {
        let message = format_args!(
            "a board's size is from {MIN_GRID_SIZE} to {MAX_GRID_SIZE}, not {width}×{height}"
        );
        return Err(Fault::new(FaultKind::BadBoard, message));
    }
    let mut grid = GridSetup::plain(size);
    if width == height {
        return Ok((grid, None));
    }
    let beyond = |at: &Point| matches!(xy(*at, size), (x, y) if x >= width || y >= height);
    grid.walls = (0..).map(Point).take(grid.point_count()).filter(beyond).collect();
    Ok((grid, Some(Note::Oblong { width, height })))
}

/// Counted from 0 at the top left, on a board of a size that has been checked.
pub(super) fn point(x: i64, y: i64, size: u32) -> Option<Point> {
    let range = 0..i64::from(size);
    (range.contains(&x) && range.contains(&y)).then(|| Point((y * range.end + x) as u16))
}

pub(super) fn xy(at: Point, size: u32) -> (u32, u32) {
    (u32::from(at.0) % size, u32::from(at.0) / size)
}

/// A stone, or with no point a pass.
pub(super) fn step(side: Side, at: Option<Point>) -> Step {
    at.map_or(Step::Pass { side }, |at| Step::stone(side, at))
}

/// Builds a tree of one line, in which the sides take turns from Black.
pub(super) struct Line {
    pub tree: Tree,
    pub turn: Side,
    end: NodeId,
}

impl Line {
    pub fn new() -> Line {
        Line { tree: Tree::default(), turn: Side::BLACK, end: NodeId::ROOT }
    }

    pub fn play(&mut self, at: Option<Point>) -> Result<&mut Node, Fault> {
        let side = self.turn;
        self.turn = side.opponent();
        self.push(step(side, at))
    }

    pub fn push(&mut self, step: Step) -> Result<&mut Node, Fault> {
        self.end = self.tree.add(self.end, step)?;
        Ok(&mut self.tree[self.end])
    }
}
