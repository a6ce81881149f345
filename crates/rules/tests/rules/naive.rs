//! The games written straight from their rules, with coordinates, sets and whole-board scans.
//! It shares no code with the crate.

use std::collections::BTreeSet;

use tengen_rules::{Action, CaptureWindow, Opening, Outcome, Point, Reason, Setup, Side};

const BLACK: Option<Side> = Some(Side::BLACK);

pub struct NaiveGame {
    setup: Setup,
    /// Every whole line of the board, and whether it closes on itself.
    lines: Vec<(Vec<Point>, bool)>,
    pub cells: Vec<Option<Side>>,
    pub mover: Side,
    placed: bool,
    late: Option<Side>,
    choosing: bool,
    passes: u32,
    pub result: Option<Outcome>,
}

impl NaiveGame {
    pub fn new(setup: &Setup) -> NaiveGame {
        let size = setup.grid().unwrap().size as usize;
        let mut game = NaiveGame {
            setup: setup.clone(),
            lines: all_lines(setup),
            cells: vec![None; size * size],
            mover: Side::BLACK,
            placed: false,
            late: None,
            choosing: false,
            passes: 0,
            result: None,
        };
        match setup {
            Setup::Omok(_) => {
                game.cells[(size - 1) / 2 * size + (size - 1) / 2] = BLACK;
                game.mover = Side::WHITE;
            }
            Setup::Freestyle(rest) | Setup::Standard(rest) | Setup::Renju(rest) => {
                game.choosing = rest.opening == Opening::Swap2;
            }
            Setup::Go(_) => unreachable!("Go has tests of its own"),
        }
        game
    }

    pub fn is_vacant(&self, at: Point) -> bool {
        self.cells.get(at.index()) == Some(&None) && holds_stones(&self.setup, at)
    }

    pub fn allows(&self, side: Side, action: Action) -> bool {
        let removes = side == self.mover || self.late == Some(side);
        self.result.is_none()
            && match action {
                Action::Resign => true,
                Action::Remove([a, b]) => {
                    removes && self.dead_pairs().contains(&([a.min(b), a.max(b)], side))
                }
                _ if side != self.mover => false,
                Action::Place(at) if self.choosing => self.is_vacant(at) && self.stone_count() < 5,
                Action::Place(at) => !self.placed && self.is_vacant(at) && !self.forbids(at),
                Action::Choose(_) => self.choosing && [3, 5].contains(&self.stone_count()),
                Action::Done => self.placed,
                Action::Pass => !self.placed && !self.choosing,
                _ => false,
            }
    }

    pub fn play(&mut self, side: Side, action: Action) {
        if side == self.mover {
            self.late = None;
        }
        let mut won = false;
        match action {
            Action::Place(at) if self.choosing => {
                self.cells[at.index()] = Some(Side(self.stone_count() as u8 % 2));
                if [3, 5].contains(&self.stone_count()) {
                    self.mover = other(side);
                }
            }
            Action::Place(at) => {
                (self.cells[at.index()], self.passes) = (Some(side), 0);
                won = self.run_lengths(&self.cells, at).any(|length| self.wins(side, length));
                match self.window() {
                    Some(CaptureWindow::Done | CaptureWindow::Timed) => self.placed = true,
                    Some(CaptureWindow::Open) => {
                        (self.late, self.mover) = (Some(side), other(side))
                    }
                    Some(CaptureWindow::Immediate) if !won => {
                        let dead = self.dead_pairs().into_iter().flat_map(|(pair, _)| pair);
                        dead.for_each(|at| self.cells[at.index()] = None);
                        self.mover = other(side);
                    }
                    _ => self.mover = other(side),
                }
            }
            Action::Remove(pair) => pair.iter().for_each(|at| self.cells[at.index()] = None),
            Action::Done => (self.mover, self.placed) = (other(side), false),
            Action::Pass => (self.mover, self.passes) = (other(side), self.passes + 1),
            Action::Choose(_) => (self.mover, self.choosing) = (Side::WHITE, false),
            Action::Resign => {}
            _ => unreachable!("only Go has {action:?}"),
        }
        let end = if action == Action::Resign {
            Some((Some(other(side)), Reason::Resignation))
        } else if won {
            Some((Some(side), Reason::Five))
        } else if self.passes == 2 {
            Some((None, Reason::Passes))
        } else if !self.points().any(|at| self.is_vacant(at)) && self.dead_pairs().is_empty() {
            Some((None, Reason::FullBoard))
        } else {
            None
        };
        self.result = end.map(|(winner, reason)| Outcome { winner, reason });
    }

    /// Each pair with the side that encloses it, in order.
    pub fn dead_pairs(&self) -> Vec<([Point; 2], Side)> {
        let mut dead = BTreeSet::new();
        for (line, ring) in self.lines.iter().filter(|(line, _)| line.len() >= 4) {
            for start in 0..if *ring { line.len() } else { line.len() - 3 } {
                let run = [0, 1, 2, 3].map(|i| line[(start + i) % line.len()]);
                if let [Some(a), Some(b), Some(c), Some(d)] = run.map(|at| self.cells[at.index()])
                    && (a, b) == (d, c)
                    && a != b
                {
                    dead.insert(([run[1].min(run[2]), run[1].max(run[2])], a));
                }
            }
        }
        dead.into_iter().filter(|_| self.window().is_some()).collect()
    }

    pub fn forbidden_points(&self) -> Vec<Point> {
        let in_play = self.result.is_none() && !self.choosing;
        self.points().filter(|&at| in_play && self.is_vacant(at) && self.forbids(at)).collect()
    }

    fn forbids(&self, at: Point) -> bool {
        let restricted = matches!(self.setup, Setup::Renju(_)) && self.mover == Side::BLACK;
        restricted && self.is_foul(&with_black(&self.cells, at), at)
    }

    /// Whether the black stone on `at` broke Renju's rules.
    fn is_foul(&self, cells: &[Option<Side>], at: Point) -> bool {
        if self.run_lengths(cells, at).any(|length| length == 5) {
            return false;
        }
        let through = || self.lines.iter().map(|(line, _)| line).filter(|line| line.contains(&at));
        let four_count: usize = through().map(|line| fours(cells, line, at).len()).sum();
        let is_three = |line: &&Vec<Point>| {
            line.iter().filter(|point| cells[point.index()].is_none()).any(|&point| {
                let next = with_black(cells, point);
                fours(&next, line, at)
                    .iter()
                    .any(|(stones, ways)| *ways == 2 && stones.contains(&point))
                    && self.run_lengths(&next, point).all(|length| length != 5)
                    && !self.is_foul(&next, point)
            })
        };
        self.run_lengths(cells, at).any(|length| length > 5)
            || four_count >= 2
            || through().filter(is_three).count() >= 2
    }

    /// For each line through a stone, how many of its colour stand unbroken with it.
    fn run_lengths(&self, cells: &[Option<Side>], at: Point) -> impl Iterator<Item = usize> {
        self.lines.iter().filter_map(move |(line, ring)| {
            let (here, length) = (line.iter().position(|&point| point == at)?, line.len());
            let mut run = BTreeSet::from([here]);
            for way in [1, -1] {
                let indices = (1..length as isize).map(|steps| here as isize + way * steps);
                let indices =
                    indices.map(|i| if *ring { i.rem_euclid(length as isize) } else { i } as usize);
                run.extend(
                    indices
                        .take_while(|&i| i < length && cells[line[i].index()] == cells[at.index()]),
                );
            }
            Some(run.len())
        })
    }

    fn wins(&self, side: Side, length: usize) -> bool {
        match self.setup {
            Setup::Standard(_) => length == 5,
            Setup::Renju(_) if side == Side::BLACK => length == 5,
            _ => length >= 5,
        }
    }

    fn window(&self) -> Option<CaptureWindow> {
        if let Setup::Omok(omok) = &self.setup { Some(omok.window) } else { None }
    }

    fn stone_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        (0..self.cells.len() as u16).map(Point)
    }
}

/// The sets of four black stones with `at` that lack one of exactly five, and in how many ways.
fn fours(cells: &[Option<Side>], line: &[Point], at: Point) -> Vec<(Vec<Point>, usize)> {
    let is_black = |i: usize| line.get(i).is_some_and(|point| cells[point.index()] == BLACK);
    let mut fours: Vec<(Vec<Point>, usize)> = Vec::new();
    for (start, five) in line.windows(5).enumerate().filter(|(_, five)| five.contains(&at)) {
        let stones: Vec<_> = five.iter().copied().filter(|p| cells[p.index()] == BLACK).collect();
        let has_gap = five.iter().any(|point| cells[point.index()].is_none());
        if stones.len() == 4 && has_gap && !is_black(start.wrapping_sub(1)) && !is_black(start + 5)
        {
            match fours.iter_mut().find(|(known, _)| *known == stones) {
                Some((_, ways)) => *ways += 1,
                None => fours.push((stones, 1)),
            }
        }
    }
    fours
}

fn with_black(cells: &[Option<Side>], at: Point) -> Vec<Option<Side>> {
    let mut cells = cells.to_vec();
    cells[at.index()] = BLACK;
    cells
}

fn holds_stones(setup: &Setup, at: Point) -> bool {
    !setup.grid().unwrap().walls.contains(&at)
        && !setup.grid().unwrap().portals.as_flattened().contains(&at)
}

fn step(setup: &Setup, from: Point, (dx, dy): (i32, i32)) -> Option<Point> {
    let (grid, size) = (setup.grid().unwrap(), setup.grid().unwrap().size as i32);
    let (mut x, mut y) = (i32::from(from.0) % size + dx, i32::from(from.0) / size + dy);
    if grid.torus {
        (x, y) = (x.rem_euclid(size), y.rem_euclid(size));
    }
    let on_board = (0..size).contains(&x) && (0..size).contains(&y);
    let to =
        on_board.then(|| Point((y * size + x) as u16)).filter(|to| !grid.walls.contains(to))?;
    match grid.portals.iter().find(|pair| pair.contains(&to)) {
        Some(&[a, b]) => step(setup, if to == a { b } else { a }, (dx, dy)),
        None => Some(to),
    }
}

fn all_lines(setup: &Setup) -> Vec<(Vec<Point>, bool)> {
    let mut lines = Vec::new();
    for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
        let points = (0..setup.grid().unwrap().size.pow(2) as u16).map(Point);
        let mut left: BTreeSet<Point> = points.filter(|&at| holds_stones(setup, at)).collect();
        // First the lines that have a beginning. What is left after them lies on rings.
        let starts: Vec<_> =
            left.iter().copied().filter(|&at| step(setup, at, (-dx, -dy)).is_none()).collect();
        let mut starts = starts.into_iter();
        while let Some((start, ring)) =
            starts.next().map(|at| (at, false)).or(left.first().map(|&at| (at, true)))
        {
            let walk = std::iter::successors(Some(start), |&at| step(setup, at, (dx, dy)));
            lines.push((walk.take_while(|at| left.remove(at)).collect(), ring));
        }
    }
    lines
}

fn other(side: Side) -> Side {
    Side(1 - side.0)
}
