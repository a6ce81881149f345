//! The pieces on a board, with every group's liberties kept up to date.

use super::land::{At, Fallout, Land, NOBODY, NOWHERE};

/// What stands on a point: a side's piece, its delegate, or one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

/// Wasteland counts as a liberty that nobody can fill, so its recovery changes no group.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub size: u16,
    liberties: u16,
    /// It touches its own delegate or lasting wasteland, and cannot be enclosed.
    is_anchored: bool,
    /// Of the liberties' indices and of their squares, from which the last two can be told.
    sum: u32,
    squares: u32,
}

#[derive(Clone)]
pub struct Stones {
    /// By point, and then one for all that is off the board.
    pub cells: Vec<Cell>,
    /// The point under which each piece's group is kept.
    heads: Vec<At>,
    /// The pieces of a group make a ring.
    links: Vec<At>,
    groups: Vec<Group>,
    /// The empty points in no order, and each one's place in that list.
    pub empty: Vec<At>,
    slots: Vec<At>,
}

impl Cell {
    pub const EMPTY: Cell = Cell(8);
    pub const WASTELAND: Cell = Cell(9);
    pub const OUTSIDE: Cell = Cell(10);
    pub const COUNT: usize = 11;

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn piece(side: u8) -> Cell {
        Cell(side)
    }

    #[inline(always)]
    pub const fn delegate(side: u8) -> Cell {
        Cell(4 + side)
    }

    #[inline(always)]
    pub fn is_piece(self) -> bool {
        self.0 < 4
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.0 >= 8
    }

    #[inline(always)]
    pub fn owner(self) -> u8 {
        if self.is_open() { NOBODY } else { self.0 & 3 }
    }
}

impl Group {
    #[inline(always)]
    pub fn liberties(&self) -> u16 {
        if self.is_anchored { u16::MAX } else { self.liberties }
    }

    /// Of a group that has one.
    #[inline(always)]
    pub fn last_liberty(&self) -> At {
        self.sum as At
    }

    /// Of a group that has two.
    pub fn both_liberties(&self) -> [At; 2] {
        let gap = ((2 * self.squares - self.sum * self.sum) as f32).sqrt() as u32;
        [((self.sum - gap) / 2) as At, ((self.sum + gap) / 2) as At]
    }

    /// As it would be with one of its liberties filled.
    #[inline(always)]
    pub fn without(mut self, at: At) -> Group {
        self.liberties -= 1;
        self.sum -= u32::from(at);
        self.squares = self.squares.wrapping_sub(u32::from(at) * u32::from(at));
        self
    }

    #[inline(always)]
    fn gain(&mut self, at: At) {
        self.liberties += 1;
        self.sum += u32::from(at);
        self.squares = self.squares.wrapping_add(u32::from(at) * u32::from(at));
    }
}

impl Stones {
    pub fn new(land: &Land) -> Stones {
        let mut cells = vec![Cell::EMPTY; land.size()];
        cells.push(Cell::OUTSIDE);
        Stones {
            cells,
            heads: vec![NOWHERE; land.size()],
            links: vec![NOWHERE; land.size()],
            groups: vec![Group::default(); land.size()],
            empty: land.points().collect(),
            slots: land.points().collect(),
        }
    }

    /// Allocates nothing, unlike a derived `clone_from`.
    pub fn copy_from(&mut self, other: &Stones) {
        self.cells.copy_from_slice(&other.cells);
        self.heads.copy_from_slice(&other.heads);
        self.links.copy_from_slice(&other.links);
        self.groups.copy_from_slice(&other.groups);
        self.slots.copy_from_slice(&other.slots);
        self.empty.clone_from(&other.empty);
    }

    #[inline(always)]
    pub fn cell(&self, at: At) -> Cell {
        self.cells[usize::from(at)]
    }

    /// The same for all the pieces of a group, and [`NOWHERE`] where there is no piece.
    #[inline(always)]
    pub fn head(&self, at: At) -> At {
        self.heads[usize::from(at)]
    }

    /// Of the piece on a point.
    #[inline(always)]
    pub fn group(&self, at: At) -> &Group {
        &self.groups[usize::from(self.head(at))]
    }

    pub fn members(&self, at: At) -> impl Iterator<Item = At> {
        let onward = move |&from: &At| Some(self.links[usize::from(from)]).filter(|&to| to != at);
        std::iter::successors(Some(at), onward)
    }

    /// Swaps two places in the list of empty points.
    pub fn swap_empty(&mut self, a: usize, b: usize) {
        self.empty.swap(a, b);
        self.slots[usize::from(self.empty[a])] = a as At;
        self.slots[usize::from(self.empty[b])] = b as At;
    }

    /// Puts a piece or a delegate on an empty point, and captures nothing. Wasteland may be laid
    /// only before them.
    pub fn lay(&mut self, land: &Land, at: At, cell: Cell) {
        let index = usize::from(at);
        self.swap_empty(usize::from(self.slots[index]), self.empty.len() - 1);
        self.empty.pop();
        self.cells[index] = cell;
        let mut lone = Group { size: 1, ..Group::default() };
        self.change_groups_around(land, at, |group, piece| {
            *group = group.without(at);
            group.is_anchored |= cell == Cell::delegate(piece.owner());
        });
        if !cell.is_piece() {
            return;
        }
        for &next in land.around(at) {
            let there = self.cell(next);
            if there.is_open() {
                lone.gain(next);
            }
            lone.is_anchored |= there == Cell::delegate(cell.owner())
                || (there == Cell::WASTELAND && land.fallout == Fallout::ForGood);
        }
        (self.heads[index], self.links[index], self.groups[index]) = (at, at, lone);
        for &next in land.around(at) {
            if self.cell(next) == cell && self.head(next) != self.head(at) {
                self.join(land, self.head(next), self.head(at));
            }
        }
    }

    /// Takes the group on a point off the board, and adds its points to `taken`.
    pub fn capture(&mut self, land: &Land, at: At, taken: &mut Vec<At>) {
        let first = taken.len();
        taken.extend(self.members(at));
        taken[first..].iter().for_each(|&at| self.heads[usize::from(at)] = NOWHERE);
        for &at in &taken[first..] {
            match land.fallout {
                Fallout::None => self.clear(at),
                _ => self.cells[usize::from(at)] = Cell::WASTELAND,
            }
            self.change_groups_around(land, at, |group, _| {
                group.gain(at);
                group.is_anchored |= land.fallout == Fallout::ForGood;
            });
        }
    }

    /// Makes a point empty, which the groups about it already count as a liberty.
    pub fn clear(&mut self, at: At) {
        self.cells[usize::from(at)] = Cell::EMPTY;
        self.slots[usize::from(at)] = self.empty.len() as At;
        self.empty.push(at);
    }

    #[inline(always)]
    fn change_groups_around(&mut self, land: &Land, at: At, change: impl Fn(&mut Group, Cell)) {
        let around = land.around(at);
        for (index, &next) in around.iter().enumerate() {
            let head = self.head(next);
            if head != NOWHERE && around[..index].iter().all(|&seen| self.head(seen) != head) {
                change(&mut self.groups[usize::from(head)], self.cells[usize::from(next)]);
            }
        }
    }

    fn join(&mut self, land: &Land, a: At, b: At) {
        let (kept, lost) = if self.group(a).size >= self.group(b).size { (a, b) } else { (b, a) };
        let mut whole = *self.group(kept);
        whole.size += self.group(lost).size;
        whole.is_anchored |= self.group(lost).is_anchored;
        let mut piece = lost;
        loop {
            for &next in land.around(piece) {
                if self.cell(next).is_open()
                    && land.around(next).iter().all(|&beside| self.head(beside) != kept)
                {
                    whole.gain(next);
                }
            }
            self.heads[usize::from(piece)] = kept;
            piece = self.links[usize::from(piece)];
            if piece == lost {
                break;
            }
        }
        self.links.swap(usize::from(kept), usize::from(lost));
        self.groups[usize::from(kept)] = whole;
    }
}
