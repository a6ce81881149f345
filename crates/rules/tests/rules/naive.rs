//! Omok written straight from its rules, with coordinates and whole-board scans. It shares no
//! code with the crate.

use tengen_rules::{Action, Outcome, Point, Reason, Side};

pub struct NaiveOmok {
    size: i32,
    pub cells: Vec<Option<Side>>,
    pub mover: Side,
    placed: bool,
    passes: u32,
    pub result: Option<Outcome>,
}

impl NaiveOmok {
    pub fn new(size: u16) -> NaiveOmok {
        let size = i32::from(size);
        let mut cells = vec![None; (size * size) as usize];
        cells[((size - 1) / 2 * size + (size - 1) / 2) as usize] = Some(Side::BLACK);
        NaiveOmok { size, cells, mover: Side::WHITE, placed: false, passes: 0, result: None }
    }

    pub fn allows(&self, side: Side, action: Action) -> bool {
        self.result.is_none()
            && match action {
                Action::Resign => true,
                _ if side != self.mover => false,
                Action::Place(at) => !self.placed && self.cells.get(at.index()) == Some(&None),
                Action::Remove([a, b]) => self.dead_pairs().contains(&([a.min(b), a.max(b)], side)),
                Action::Done => self.placed,
                Action::Pass => !self.placed,
            }
    }

    pub fn play(&mut self, side: Side, action: Action) {
        match action {
            Action::Place(at) => {
                self.cells[at.index()] = Some(side);
                (self.placed, self.passes) = (true, 0);
            }
            Action::Remove(pair) => pair.iter().for_each(|at| self.cells[at.index()] = None),
            Action::Done => (self.mover, self.placed) = (other(side), false),
            Action::Pass => (self.mover, self.passes) = (other(side), self.passes + 1),
            Action::Resign => {}
        }
        let five = |run: Vec<Point>| run.iter().all(|at| self.cells[at.index()] == Some(side));
        let end = if action == Action::Resign {
            Some((Some(other(side)), Reason::Resignation))
        } else if self.runs(5).any(five) {
            Some((Some(side), Reason::Five))
        } else if self.passes == 2 {
            Some((None, Reason::Passes))
        } else if !self.cells.contains(&None) && self.dead_pairs().is_empty() {
            Some((None, Reason::FullBoard))
        } else {
            None
        };
        self.result = end.map(|(winner, reason)| Outcome { winner, reason });
    }

    /// Each pair with the side that encloses it, in order.
    pub fn dead_pairs(&self) -> Vec<([Point; 2], Side)> {
        let dead = self.runs(4).filter_map(|run| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|i| self.cells[run[i].index()]);
            let pair = [run[1].min(run[2]), run[1].max(run[2])];
            (a? == d? && b? == c? && a != b).then_some((pair, a?))
        });
        let mut dead: Vec<_> = dead.collect();
        dead.sort();
        dead
    }

    /// Every straight run of `length` points on the board.
    fn runs(&self, length: i32) -> impl Iterator<Item = Vec<Point>> {
        let size = self.size;
        let point = move |x, y| {
            ((0..size).contains(&x) && (0..size).contains(&y)).then(|| Point((y * size + x) as u16))
        };
        (0..size * size).flat_map(move |start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(dx, dy)| {
                (0..length).map(|i| point(start % size + i * dx, start / size + i * dy)).collect()
            })
        })
    }
}

fn other(side: Side) -> Side {
    Side(1 - side.0)
}
