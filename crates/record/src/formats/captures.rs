//! The captures that other programs' files leave unsaid, since a record's steps state them.

use tengen_rules::{GridSetup, Point, Side};

use crate::formats::board;
use crate::{NodeId, Record, Step};

/// A board on which changes can be undone, so that one walk visits every variation.
struct Board {
    size: u32,
    cells: Vec<Cell>,
    undo: Vec<(Point, Cell)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Wall,
    Stone(Side),
}

/// Whether a stone is taken as in Go, in a game that does not end in a five.
pub(super) fn any_in_main_line(record: &Record) -> bool {
    let Some(grid) = record.game.grid() else { return false };
    let (mut board, mut captures) = (Board::new(grid), false);
    for node in record.tree.main_line() {
        let mut step = node.step.clone();
        board.capture(&mut step);
        captures |= step != node.step;
        board.apply(&step);
    }
    // In five in a row a stone may well be surrounded, and it then stays where it is.
    captures && record.referee_at_end().ending().is_none_or(|ending| ending.lines.is_empty())
}

/// Gives each stone of a game of Go what it takes.
pub(super) fn work_out(record: &mut Record) {
    walk(record, Board::capture);
}

/// In Omok, a node that only clears two stones of one colour is the other's removal of them.
pub(super) fn name_removals(record: &mut Record) {
    walk(record, |board, step| {
        if let Step::Arrange(set) = step
            && let [a, b] = set.clear[..]
            && let Cell::Stone(owner) = board.cells[a.index()]
            && board.cells[b.index()] == Cell::Stone(owner)
            && set.stones.iter().all(Vec::is_empty)
        {
            *step = Step::Remove { side: owner.opponent(), pair: [a.min(b), a.max(b)] };
        }
    });
}

/// Shows each step with the board before it.
fn walk(record: &mut Record, mut visit: impl FnMut(&mut Board, &mut Step)) {
    let Some(grid) = record.game.grid() else { return };
    let (mut board, tree) = (Board::new(grid), &mut record.tree);
    let mut waiting = vec![(NodeId::ROOT, 0)];
    while let Some((id, changes)) = waiting.pop() {
        board.rewind(changes);
        visit(&mut board, &mut tree[id].step);
        board.apply(&tree[id].step);
        waiting.extend(tree.children(id).iter().map(|&child| (child, board.undo.len())));
    }
}

impl Board {
    fn new(grid: &GridSetup) -> Board {
        let mut cells = vec![Cell::Empty; grid.point_count()];
        grid.walls.iter().for_each(|wall| cells[wall.index()] = Cell::Wall);
        Board { size: grid.size, cells, undo: Vec::new() }
    }

    fn apply(&mut self, step: &Step) {
        match step {
            Step::Stone { side, at, taken } => {
                self.set(&[*at], Cell::Stone(*side));
                self.set(taken, Cell::Empty);
            }
            Step::Remove { .. } | Step::Count { .. } => self.set(&step.captured(), Cell::Empty),
            Step::Arrange(set) => {
                self.set(&set.clear, Cell::Empty);
                for (side, points) in (0..).map(Side).zip(&set.stones) {
                    self.set(points, Cell::Stone(side));
                }
            }
            _ => {}
        }
    }

    fn set(&mut self, points: &[Point], cell: Cell) {
        for &at in points {
            self.undo.push((at, std::mem::replace(&mut self.cells[at.index()], cell)));
        }
    }

    fn rewind(&mut self, changes: usize) {
        self.undo.drain(changes..).rev().for_each(|(at, cell)| self.cells[at.index()] = cell);
    }

    /// A stone takes the groups that it leaves with no liberty, or else its own.
    fn capture(&mut self, step: &mut Step) {
        let Step::Stone { side, at, taken } = step else { return };
        let changes = self.undo.len();
        self.set(&[*at], Cell::Stone(*side));
        let enemies = self.neighbours(*at).map(|next| (next, side.opponent()));
        taken.clear();
        for (from, owner) in enemies.chain([(*at, *side)]) {
            let before = self.undo.len();
            if self.lift_group(from, owner) {
                taken.extend(self.undo[before..].iter().map(|&(at, _)| at));
                self.undo[before..].iter().for_each(|(at, _)| self.cells[at.index()] = Cell::Empty);
            } else {
                self.rewind(before);
            }
        }
        taken.sort_unstable();
        self.rewind(changes);
    }

    /// Turns a group into walls, stone by stone, and says whether it met no liberty.
    fn lift_group(&mut self, from: Point, owner: Side) -> bool {
        let mut next = self.undo.len();
        if self.cells[from.index()] == Cell::Stone(owner) {
            self.set(&[from], Cell::Wall);
        }
        while let Some(&(stone, _)) = self.undo.get(next) {
            next += 1;
            for at in self.neighbours(stone) {
                match self.cells[at.index()] {
                    Cell::Empty => return false,
                    cell if cell == Cell::Stone(owner) => self.set(&[at], Cell::Wall),
                    _ => {}
                }
            }
        }
        true
    }

    fn neighbours(&self, at: Point) -> impl Iterator<Item = Point> + use<> {
        let (size, (x, y)) = (self.size, board::xy(at, self.size));
        let step = move |(dx, dy)| board::point(i64::from(x) + dx, i64::from(y) + dy, size);
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(step)
    }
}
