//! What a piece on an empty point would do, read without playing it.

use super::board::Board;
use super::land::{At, Fallout, NOWHERE};
use super::stones::{Cell, Group};

/// Liberties are counted up to this many.
pub const PLENTY: usize = 3;
/// The most points of an eye that one piece can keep from becoming two.
pub const LARGEST_DEAD_EYE: usize = 6;
/// A ladder that runs for longer than this is taken to fail.
const LADDER_STEPS: usize = 48;

/// Up to [`PLENTY`] points, each once.
#[derive(Default)]
struct Few {
    points: [At; PLENTY],
    count: usize,
}

/// A chase in which the pieces are only imagined, and nothing is captured.
struct Ladder<'a> {
    board: &'a Board,
    runner: u8,
    /// The runner's pieces are at the even places, and the chasers' at the odd ones.
    laid: [At; 2 * LADDER_STEPS + 2],
    length: usize,
    steps: usize,
}

impl Few {
    #[inline(always)]
    fn add(&mut self, at: At) {
        let [a, b, _] = self.points;
        let is_known = (self.count > 0 && a == at) | (self.count > 1 && b == at);
        if self.count < PLENTY && !is_known {
            self.points[self.count] = at;
            self.count += 1;
        }
    }

    #[inline(always)]
    fn add_liberties(&mut self, group: Group) {
        match group.liberties() {
            0 => {}
            1 => self.add(group.last_liberty()),
            2 => group.both_liberties().into_iter().for_each(|at| self.add(at)),
            _ => self.count = PLENTY,
        }
    }
}

impl Board {
    /// The liberties that a side's piece would have, up to [`PLENTY`]. With none it is refused.
    pub fn liberties_after(&self, side: u8, at: At) -> usize {
        let mut found = Few::default();
        for &next in self.land.around(at) {
            let cell = self.cell(next);
            if cell == Cell::EMPTY {
                found.add(next);
            } else if cell == Cell::piece(side) {
                found.add_liberties(self.stones.group(next).without(at));
            } else if cell.is_piece() {
                let group = self.stones.group(next);
                if group.liberties() == 1 {
                    if group.size > 1 || self.land.fallout != Fallout::None {
                        return PLENTY;
                    }
                    found.add(next);
                }
            } else if cell == Cell::WASTELAND || cell == Cell::delegate(side) {
                return PLENTY;
            }
            if found.count == PLENTY {
                break;
            }
        }
        found.count
    }

    /// The same for the mover, up to two, which is mostly plain at once.
    #[inline(always)]
    pub fn room_after(&self, at: At) -> usize {
        let (own, mut room) = (Cell::piece(self.state.turn), 0);
        for &next in self.land.around(at) {
            let cell = self.cell(next);
            room += usize::from(cell.is_open());
            if room == 2 || (cell == own && self.stones.group(next).liberties() > 2) {
                return 2;
            }
        }
        self.liberties_after(self.state.turn, at).min(2)
    }

    /// Whether the mover may put a piece on a point.
    pub fn allows(&self, at: At) -> bool {
        self.is_free(at) && self.room_after(at) > 0
    }

    /// Whether the point is empty, and no ko for the mover.
    #[inline(always)]
    pub fn is_free(&self, at: At) -> bool {
        self.cell(at) == Cell::EMPTY && self.state.ko != (at, self.state.turn)
    }

    /// Whether only the mover's pieces are next to a point, in groups with over `fewest` liberties.
    #[inline(always)]
    pub fn is_eye(&self, at: At, fewest: u16) -> bool {
        self.land.around(at).iter().all(|&next| match self.cell(next) {
            cell if cell.owner() != self.state.turn => cell == Cell::WASTELAND,
            cell => !cell.is_piece() || self.stones.group(next).liberties() > fewest,
        })
    }

    /// Whether the mover's piece would take any.
    pub fn captures(&self, at: At) -> bool {
        self.land.around(at).iter().any(|&next| self.is_prey(next, self.state.turn))
    }

    /// Whether a point holds a piece that `side` can take with one move.
    #[inline(always)]
    pub fn is_prey(&self, at: At, side: u8) -> bool {
        let cell = self.cell(at);
        cell.is_piece() && cell.owner() != side && self.stones.group(at).liberties() == 1
    }

    /// Whether the mover's piece would join none of its own.
    pub fn is_lone(&self, at: At) -> bool {
        self.land.around(at).iter().all(|&next| self.cell(next) != Cell::piece(self.state.turn))
    }

    /// Whether the group that the mover's piece would make leaves only one eye when it is taken.
    pub fn is_killing_shape(&self, at: At) -> bool {
        let (mut shape, mut size) = ([at; LARGEST_DEAD_EYE], 1);
        for &next in self.land.around(at) {
            if self.cell(next) == Cell::piece(self.state.turn) && !shape.contains(&next) {
                if size + usize::from(self.stones.group(next).size) > LARGEST_DEAD_EYE {
                    return false;
                }
                for piece in self.stones.members(next) {
                    shape[size] = piece;
                    size += 1;
                }
            }
        }
        size <= 3 || self.vital_point(&shape[..size]).is_some()
    }

    /// The point on which a piece keeps a small eye from being divided, if there is one.
    pub fn vital_point(&self, eye: &[At]) -> Option<At> {
        let degree = |at: At| self.land.around(at).iter().filter(|it| eye.contains(it)).count();
        let centre = eye.iter().copied().max_by_key(|&at| degree(at))?;
        let has_loop = eye.iter().map(|&at| degree(at)).sum::<usize>() >= 2 * eye.len();
        (degree(centre) + 1 + usize::from(has_loop) >= eye.len()).then_some(centre)
    }

    /// The points on which a capture would give the group on `at` a liberty.
    pub fn rescues(&self, at: At) -> impl Iterator<Item = At> {
        const PIECES_LOOKED_AT: usize = 24;
        let side = self.cell(at).owner();
        let pieces = self.stones.members(at).take(PIECES_LOOKED_AT);
        let beside = pieces.flat_map(|piece| self.land.around(piece));
        let prey = beside.filter(move |&&next| self.is_prey(next, side));
        prey.map(|&next| self.stones.group(next).last_liberty())
    }

    /// Whether the group on `at` is caught if it runs by `exit`, once an enemy is on `blocked`.
    /// That is its other liberty, or [`NOWHERE`] if it has none.
    pub fn is_laddered(&self, at: At, exit: At, blocked: At) -> bool {
        let mut laid = [NOWHERE; 2 * LADDER_STEPS + 2];
        laid[1] = blocked;
        let runner = self.cell(at).owner();
        Ladder { board: self, runner, laid, length: 2, steps: 0 }.catches(exit)
    }
}

impl Ladder<'_> {
    fn catches(&mut self, exit: At) -> bool {
        if self.steps == LADDER_STEPS || self.board.cell(exit) != Cell::EMPTY {
            return false;
        }
        self.steps += 1;
        self.laid[self.length] = exit;
        self.length += 1;
        let is_caught = match self.ways_out(exit) {
            Few { count: 0 | 1, .. } => true,
            Few { count: 2, points: [a, b, _] } if !self.threatens_chaser(exit) => {
                self.chases(a, b) || self.chases(b, a)
            }
            _ => false,
        };
        self.length -= 1;
        is_caught
    }

    fn chases(&mut self, block: At, exit: At) -> bool {
        self.laid[self.length] = block;
        self.length += 1;
        let is_caught = self.chaser_liberties(block) > 1 && self.catches(exit);
        self.length -= 1;
        is_caught
    }

    fn place_of(&self, at: At) -> Option<usize> {
        self.laid[..self.length].iter().rposition(|&laid| laid == at)
    }

    fn ways_out(&self, exit: At) -> Few {
        let (board, mut all, mut free) = (self.board, Few::default(), Few::default());
        for &next in board.land.around(exit) {
            let cell = board.cell(next);
            if cell == Cell::EMPTY && self.place_of(next).is_none() {
                free.add(next);
            } else if cell == Cell::piece(self.runner) {
                all.count = 0;
                all.add_liberties(board.stones.group(next).without(exit));
                if all.count == PLENTY {
                    return all;
                }
                let left =
                    all.points[..all.count].iter().filter(|&&at| self.place_of(at).is_none());
                left.for_each(|&at| free.add(at));
            } else if cell == Cell::WASTELAND
                || cell == Cell::delegate(self.runner)
                || board.is_prey(next, self.runner)
            {
                free.count = PLENTY;
            }
        }
        free
    }

    /// Whether the runner's new piece leaves a chaser with one liberty.
    fn threatens_chaser(&self, exit: At) -> bool {
        let (board, latest) = (self.board, self.laid[self.length - 2]);
        let is_helped = |at: At| {
            latest != NOWHERE
                && board.land.around(latest).iter().any(|&it| board.stones.head(it) == at)
        };
        board.land.around(exit).iter().any(|&next| match board.cell(next) {
            cell if cell.is_piece() && cell.owner() != self.runner => {
                board.stones.group(next).liberties() == 2 && !is_helped(board.stones.head(next))
            }
            _ => {
                self.place_of(next).is_some_and(|it| it % 2 == 1) && self.chaser_liberties(next) < 2
            }
        })
    }

    /// Of an imagined chaser, roughly.
    fn chaser_liberties(&self, at: At) -> usize {
        let through = |&next: &At| match (self.board.cell(next), self.place_of(next)) {
            (_, Some(place)) => place % 2,
            (cell, _) if cell.is_open() => 1,
            (cell, _) if cell.owner() == self.runner => 0,
            (cell, _) if cell.is_piece() => {
                usize::from(self.board.stones.group(next).liberties() - 1)
            }
            _ => PLENTY,
        };
        self.board.land.around(at).iter().map(through).sum()
    }
}
