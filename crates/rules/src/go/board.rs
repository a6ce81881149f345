//! What stands on each point, and the groups and regions that it makes.

use std::sync::Arc;

use crate::{Graph, MAX_POINTS, Point, Side, scramble};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Wasteland,
    Piece(Side),
    Delegate(Side),
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub graph: Arc<Graph>,
    cells: Vec<Cell>,
    /// Of the arrangement of pieces and delegates.
    hash: u64,
}

/// A set of points that needs no allocation.
#[derive(Clone)]
pub(super) struct PointSet([u64; MAX_POINTS.div_ceil(64)]);

impl Cell {
    pub fn owner(self) -> Option<Side> {
        match self {
            Cell::Piece(side) | Cell::Delegate(side) => Some(side),
            Cell::Empty | Cell::Wasteland => None,
        }
    }

    /// What it adds to an arrangement's hash on a point.
    pub fn key(self, at: Point) -> u64 {
        let kind = match self {
            Cell::Piece(side) => 2 * side.0 + 1,
            Cell::Delegate(side) => 2 * side.0 + 2,
            Cell::Empty | Cell::Wasteland => return 0,
        };
        scramble(u64::from(at.0) << 8 | u64::from(kind))
    }
}

impl Board {
    pub fn new(graph: Arc<Graph>) -> Board {
        Board { cells: vec![Cell::Empty; graph.point_count()], hash: 0, graph }
    }

    pub fn get(&self, at: Point) -> Option<Cell> {
        self.cells.get(at.index()).copied()
    }

    pub fn cell(&self, at: Point) -> Cell {
        self.cells[at.index()]
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn set(&mut self, at: Point, cell: Cell) {
        self.hash ^= std::mem::replace(&mut self.cells[at.index()], cell).key(at) ^ cell.key(at);
    }

    pub fn points_where(&self, fits: impl Fn(Cell) -> bool) -> Vec<Point> {
        self.graph.points().filter(|&at| fits(self.cell(at))).collect()
    }

    /// The group of the piece on `from` if it is enclosed, as the board would be with `laid` on it.
    /// It stops at the first point beside the group that holds no enemy.
    pub fn enclosed_group(&self, from: Point, laid: Option<(Point, Cell)>) -> Option<Vec<Point>> {
        let cell = |at| laid.filter(|laid| laid.0 == at).map_or_else(|| self.cell(at), |it| it.1);
        let Cell::Piece(side) = cell(from) else { return None };
        let frees = |&at: &Point| {
            cell(at) != Cell::Piece(side) && cell(at).owner().is_none_or(|it| it == side)
        };
        if self.graph.neighbours(from).iter().any(frees) {
            return None;
        }
        let (mut group, mut seen, mut next) = (vec![from], PointSet::of([from]), 0);
        while let Some(&piece) = group.get(next) {
            next += 1;
            for at in self.graph.neighbours(piece) {
                if frees(at) {
                    return None;
                }
                if cell(*at) == Cell::Piece(side) && seen.insert(*at) {
                    group.push(*at);
                }
            }
        }
        Some(group)
    }

    /// Every enclosed group, each once.
    pub fn enclosed_groups(&self) -> Vec<Vec<Point>> {
        let mut seen = PointSet::of([]);
        let mut groups = Vec::new();
        for from in self.graph.points() {
            if matches!(self.cell(from), Cell::Piece(_)) && !seen.contains(from) {
                let group = self.reach(from, &mut seen, |at| self.cell(at) == self.cell(from));
                groups.extend(self.enclosed_group(from, None).map(|_| group));
            }
        }
        groups
    }

    /// All that connects to `from` through points that fit and have not been seen.
    pub fn reach(
        &self,
        from: Point,
        seen: &mut PointSet,
        fits: impl Fn(Point) -> bool,
    ) -> Vec<Point> {
        seen.insert(from);
        let (mut reached, mut next) = (vec![from], 0);
        while let Some(&at) = reached.get(next) {
            next += 1;
            let around = self.graph.neighbours(at).iter();
            reached.extend(around.filter(|&&at| fits(at) && seen.insert(at)));
        }
        reached
    }

    /// By side, how many of its pieces and delegates stand next to some points.
    pub fn around(&self, points: &[Point], side_count: usize) -> Vec<u32> {
        let (mut counts, mut seen) = (vec![0; side_count], PointSet::of(points.iter().copied()));
        for &at in points.iter().flat_map(|&at| self.graph.neighbours(at)) {
            if let Some(side) = self.cell(at).owner().filter(|_| seen.insert(at)) {
                counts[side.index()] += 1;
            }
        }
        counts
    }
}

impl PointSet {
    pub fn of(points: impl IntoIterator<Item = Point>) -> PointSet {
        let mut set = PointSet([0; MAX_POINTS.div_ceil(64)]);
        points.into_iter().for_each(|at| _ = set.insert(at));
        set
    }

    pub fn contains(&self, at: Point) -> bool {
        self.0[at.index() / 64] >> (at.0 % 64) & 1 == 1
    }

    /// Whether it is new.
    pub fn insert(&mut self, at: Point) -> bool {
        let is_new = !self.contains(at);
        self.0[at.index() / 64] |= 1 << (at.0 % 64);
        is_new
    }
}

/// The enemy of `owner` with the greatest count, and the earlier one on a tie.
pub(super) fn strongest_enemy(counts: &[u32], owner: Side) -> Side {
    let enemies = (0..counts.len() as u8).map(Side).filter(|&side| side != owner);
    enemies.rev().max_by_key(|side| counts[side.index()]).expect("a game has two sides or more")
}
