//! Renju's forbidden points: where Black would make an overline, two fours or two threes.

use crate::grid::Grid;
use crate::lines::FIVE;
use crate::{Direction, Point, Position, Side};

/// How far a line is read each way: to the end of any five through its middle, and one beyond.
const REACH: usize = FIVE;

pub(crate) fn is_forbidden(grid: &Grid, position: &Position, at: Point) -> bool {
    Trial { grid, position, imagined: Vec::new() }.judge(at) == Verdict::Forbidden
}

pub(crate) fn forbidden_points(grid: &Grid, position: &Position) -> Vec<Point> {
    let mut trial = Trial { grid, position, imagined: Vec::new() };
    suspects(grid, position).filter(|&at| trial.judge(at) == Verdict::Forbidden).collect()
}

/// The vacant points that could share a five with four black stones on one axis, or with two on
/// each of two. No other can be forbidden.
fn suspects(grid: &Grid, position: &Position) -> impl Iterator<Item = Point> {
    let mut near = vec![[0u8; 4]; grid.point_count()];
    for stone in position.stones(Side::BLACK) {
        for (index, axis) in Direction::AXES.into_iter().enumerate() {
            for way in [axis, axis.reversed()] {
                let reach = grid.ray(stone, way).take(FIVE - 1);
                for at in reach.take_while(|&at| position.stone(at) != Some(Side::WHITE)) {
                    near[at.index()][index] += 1;
                }
            }
        }
    }
    let is_crowded = |counts: [u8; 4]| counts.iter().map(|count| count / 2).sum::<u8>() >= 2;
    grid.open_points()
        .filter(move |&at| is_crowded(near[at.index()]) && position.stone(at).is_none())
}

#[derive(PartialEq, Eq)]
enum Verdict {
    Five,
    Forbidden,
    Allowed,
}

/// A position with the black stones that the test of a three has imagined on it.
struct Trial<'a> {
    grid: &'a Grid,
    position: &'a Position,
    imagined: Vec<Point>,
}

/// The cells around a new black stone along one axis, a bit each, with that stone at [`REACH`].
/// A cell in neither set is white, a wall, off the board, or behind one of those.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Trial<'_> {
    fn judge(&mut self, at: Point) -> Verdict {
        let lines = Direction::AXES.map(|axis| self.line(at, axis));
        if lines.iter().any(|line| line.run() == FIVE) {
            return Verdict::Five;
        }
        let fours = lines.map(Line::four_count);
        if lines.iter().any(|line| line.run() > FIVE) || fours.iter().sum::<u32>() >= 2 {
            return Verdict::Forbidden;
        }
        let may_be_three = |&i: &usize| fours[i] == 0 && lines[i].straight_four_cells() != 0;
        if (0..4).filter(may_be_three).count() < 2 {
            return Verdict::Allowed;
        }
        self.imagined.push(at);
        let is_three = |&i: &usize| self.is_three(at, Direction::AXES[i], lines[i]);
        let threes = (0..4).filter(may_be_three).filter(is_three).take(2).count();
        self.imagined.pop();
        if threes == 2 { Verdict::Forbidden } else { Verdict::Allowed }
    }

    /// Whether Black could legally make a straight four of it, with a stone that makes no five.
    fn is_three(&mut self, at: Point, axis: Direction, line: Line) -> bool {
        cells(line.straight_four_cells()).any(|cell| {
            let way = if cell > REACH { axis } else { axis.reversed() };
            let point = self.grid.ray(at, way).nth(cell.abs_diff(REACH) - 1);
            point.is_some_and(|point| self.judge(point) == Verdict::Allowed)
        })
    }

    fn line(&self, at: Point, axis: Direction) -> Line {
        let mut line = Line { black: 1 << REACH, empty: 0 };
        for (way, ahead) in [(axis, true), (axis.reversed(), false)] {
            for (distance, point) in (1..=REACH).zip(self.grid.ray(at, way)) {
                let cell = 1 << if ahead { REACH + distance } else { REACH - distance };
                match self.position.stone(point) {
                    Some(Side::BLACK) => line.black |= cell,
                    Some(_) => break,
                    None if self.imagined.contains(&point) => line.black |= cell,
                    None => line.empty |= cell,
                }
            }
        }
        line
    }
}

impl Line {
    /// The length of the unbroken run through the new stone.
    fn run(self) -> usize {
        let ahead = (self.black >> REACH).trailing_ones();
        let behind = (self.black << (u16::BITS as usize - REACH)).leading_ones();
        (ahead + behind) as usize
    }

    fn with(self, cell: usize) -> Line {
        Line { black: self.black | 1 << cell, empty: self.empty & !(1 << cell) }
    }

    /// The empty cells on which a stone gives a line that passes `test`, if the line has the
    /// stones for that.
    fn cells_where(self, stones_needed: u32, test: impl Fn(Line) -> bool) -> u16 {
        if self.black.count_ones() < stones_needed {
            return 0;
        }
        cells(self.empty).filter(|&cell| test(self.with(cell))).map(|cell| 1 << cell).sum()
    }

    fn five_cells(self) -> u16 {
        self.cells_where(4, |line| line.run() == FIVE)
    }

    fn straight_four_cells(self) -> u16 {
        self.cells_where(3, Line::is_straight_four)
    }

    fn is_straight_four(self) -> bool {
        self.run() == FIVE - 1 && self.five_cells().count_ones() == 2
    }

    /// Both ends of a straight four complete the same four. Any other two cells are two fours.
    fn four_count(self) -> u32 {
        if self.is_straight_four() { 1 } else { self.five_cells().count_ones() }
    }
}

fn cells(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
