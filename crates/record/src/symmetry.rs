//! Recognising a position however its board is turned or mirrored.

use serde::{Deserialize, Serialize};
use tengen_rules::{GridSetup, Point, Side, scramble};

/// Rises whenever a position's key or a canonical [`Change`] would come out differently, so that
/// whatever has stored them can start again.
pub const POSITION_KEY_VERSION: u32 = 1;

/// A board and its stones. It is the same under all rotations and reflections, in whatever order
/// the stones came, and on every platform. Whose turn it is plays no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u64);

/// What a player does to the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Change {
    Place(Side, Point),
    /// The lower point comes first. A single stone is named twice.
    Remove(Side, [Point; 2]),
}

/// A position's hash in each of the eight ways that its board can lie. The way with the least hash
/// is the canonical one, and a symmetric position has several such.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    size: u16,
    hashes: [u64; 8],
}

/// Bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps the two.
#[derive(Clone, Copy)]
struct Symmetry(usize);

/// What a term of the hash stands for. The numbers are part of every key.
#[derive(Clone, Copy)]
enum Feature {
    Board = 1,
    Wall = 2,
    Portal = 3,
    Stone = 4,
}

impl Fingerprint {
    /// The empty board, which must have passed [`GridSetup::check`].
    pub fn of_board(grid: &GridSetup) -> Fingerprint {
        let size = grid.size as u16;
        let mut walls = grid.walls.clone();
        walls.sort_unstable();
        walls.dedup();
        let hashes = Symmetry::ALL.map(|way| {
            let walls = walls.iter().map(|&at| Feature::Wall.term(way.apply(at, size).0, 0));
            let portals = grid.portals.iter().map(|pair| {
                let [from, to] = sorted(pair.map(|at| way.apply(at, size)));
                Feature::Portal.term(from.0, to.0)
            });
            let board = Feature::Board.term(size, grid.torus.into());
            walls.chain(portals).fold(board, |hash, term| hash ^ term)
        });
        Fingerprint { size, hashes }
    }

    /// A board with each side's points. No point may be named twice.
    pub fn of_position(grid: &GridSetup, stones: &[Vec<Point>]) -> Fingerprint {
        let mut fingerprint = Fingerprint::of_board(grid);
        for (side, points) in (0..).map(Side).zip(stones) {
            points.iter().for_each(|&at| fingerprint.toggle(side, at));
        }
        fingerprint
    }

    pub fn key(&self) -> PositionKey {
        PositionKey(self.hashes.into_iter().fold(u64::MAX, u64::min))
    }

    /// A change to this position, as it is written for all positions of the same key. Changes that
    /// the position's own symmetry makes equivalent come out the same.
    pub fn canonical(&self, change: Change) -> Change {
        let images = self.canonical_ways().map(|way| change.map(|at| way.apply(at, self.size)));
        images.min().unwrap_or(change)
    }

    /// The changes to this position that a canonical one stands for, in rising order.
    pub fn restore(&self, canonical: Change) -> Vec<Change> {
        let restore = |way: Symmetry| canonical.map(|at| way.inverse().apply(at, self.size));
        let mut changes: Vec<_> = self.canonical_ways().map(restore).collect();
        changes.sort_unstable();
        changes.dedup();
        changes
    }

    /// Adds a stone, or takes away that same stone.
    pub(crate) fn toggle(&mut self, side: Side, at: Point) {
        for (hash, way) in self.hashes.iter_mut().zip(Symmetry::ALL) {
            *hash ^= Feature::Stone.term(way.apply(at, self.size).0, side.0.into());
        }
    }

    fn canonical_ways(&self) -> impl Iterator<Item = Symmetry> {
        let PositionKey(least) = self.key();
        Symmetry::ALL.into_iter().filter(move |way| self.hashes[way.0] == least)
    }
}

impl Change {
    fn map(self, image: impl Fn(Point) -> Point) -> Change {
        match self {
            Change::Place(side, at) => Change::Place(side, image(at)),
            Change::Remove(side, pair) => Change::Remove(side, sorted(pair.map(image))),
        }
    }
}

impl Symmetry {
    const ALL: [Symmetry; 8] = {
        use Symmetry as S;
        [S(0), S(1), S(2), S(3), S(4), S(5), S(6), S(7)]
    };

    fn apply(self, at: Point, size: u16) -> Point {
        let mirror = |line: u16, bit| if self.0 & bit == 0 { line } else { size - 1 - line };
        let (x, y) = (mirror(at.0 % size, 1), mirror(at.0 / size, 2));
        Point(if self.0 & 4 == 0 { y * size + x } else { x * size + y })
    }

    /// Only the two quarter turns do not undo themselves.
    fn inverse(self) -> Symmetry {
        match self.0 {
            5 => Symmetry(6),
            6 => Symmetry(5),
            _ => self,
        }
    }
}

impl Feature {
    fn term(self, first: u16, second: u16) -> u64 {
        scramble((self as u64) << 32 | u64::from(first) << 16 | u64::from(second))
    }
}

fn sorted([a, b]: [Point; 2]) -> [Point; 2] {
    [a.min(b), a.max(b)]
}
