//! A position that moves are made on and taken back from, with every point's shapes kept current.

use std::sync::Arc;

use multiversion::multiversion;
use tengen_rules::{Action, Game, Point, Side, scramble};

use super::cells::{Cell, Cells};
use super::moves::Move;
use super::shapes::{Shape, combine, flag};
use super::terrain::{Captures, SLOTS, SLOTS_AN_AXIS, Terrain, slot};
use super::window::digit;
use crate::{Deed, Play, Unable};

/// Flags are combined and scanned this many at a time.
const CHUNK: usize = 32;
const OF_AN_EMPTY_POINT: u16 = !flag::both(flag::DEAD);

#[derive(Clone)]
pub struct Board {
    pub terrain: Arc<Terrain>,
    lines: Box<Lines>,
    /// Each point's flags, now and before each move that can be taken back.
    flags: Vec<Chunk>,
    chunk_count: usize,
    stones: [Cells; 2],
    now: Moment,
    past: Vec<Moment>,
    /// Each stone that came or went, and its side.
    changes: Vec<(Cell, u8)>,
}

/// Each line through each point, by [`slot`].
#[derive(Clone)]
#[repr(C, align(64))]
struct Lines {
    keys: [u32; SLOTS],
    flags: [u16; SLOTS],
    /// By point, the flags that apply to what is there.
    masks: [u16; SLOTS_AN_AXIS],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Chunk([u16; CHUNK]);

#[derive(Clone, Copy, Default)]
struct Moment {
    hash: u64,
    /// The flags of all points together.
    summary: u16,
    turn: u8,
    has_placed: bool,
    move_count: u16,
    change_count: u16,
}

impl Board {
    /// In the Swap2 opening the side to move is the colour of the next stone.
    pub fn of(terrain: Arc<Terrain>, game: &Game) -> Result<Board, Unable> {
        let position = game.position();
        let actor = position.turn().ok_or(Unable::NobodyToMove)?;
        let turn = game.hints().opening.map_or(actor, |step| step.stone.unwrap_or(Side::WHITE));
        let mut board = Board::empty(terrain);
        for side in position.sides() {
            position.stones(side).for_each(|Point(cell)| board.toggle(cell, side.index()));
        }
        board.now.turn = turn.0;
        board.now.has_placed = game.decide(actor, Action::Done).is_ok();
        board.summarise();
        Ok(board)
    }

    pub fn empty(terrain: Arc<Terrain>) -> Board {
        let mut lines = Box::new(Lines { keys: [0; _], flags: [0; _], masks: [0; _] });
        for Point(cell) in terrain.grid.open_points() {
            lines.masks[usize::from(cell)] = OF_AN_EMPTY_POINT;
            (0..4).for_each(|axis| {
                lines.keys[slot(cell, axis)] = terrain.keys[usize::from(cell)][axis]
            });
        }
        let chunk_count = terrain.grid.point_count().div_ceil(CHUNK);
        let (stones, now, past, changes) = Default::default();
        let flags = vec![Chunk([0; CHUNK]); chunk_count];
        Board { terrain, lines, flags, chunk_count, stones, now, past, changes }
    }

    pub fn turn(&self) -> usize {
        usize::from(self.now.turn & 1)
    }

    /// Whether the mover has placed a stone, and may yet remove.
    pub fn has_placed(&self) -> bool {
        self.now.has_placed
    }

    /// The stones and passes since the board was set up.
    pub fn move_count(&self) -> u16 {
        self.now.move_count
    }

    /// How many actions can be taken back.
    pub fn height(&self) -> usize {
        self.past.len()
    }

    pub fn hash(&self) -> u64 {
        self.now.hash ^ scramble(u64::from(self.now.turn + 2 * u8::from(self.now.has_placed)))
    }

    pub fn stones(&self) -> &[Cells; 2] {
        &self.stones
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.lines.masks[usize::from(cell)] == OF_AN_EMPTY_POINT
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.terrain.grid.point_count() as Cell).filter(|&cell| self.is_empty(cell))
    }

    /// Whether a point has one of some flags for a side.
    pub fn is(&self, cell: Cell, side: usize, flags: u16) -> bool {
        let Chunk(chunk) = &self.flags[self.first_chunk() + usize::from(cell) / CHUNK];
        chunk[usize::from(cell) % CHUNK] & flag::of(side, flags) != 0
    }

    /// Whether any point has.
    pub fn has(&self, side: usize, flags: u16) -> bool {
        self.now.summary & flag::of(side, flags) != 0
    }

    /// The points that have.
    pub fn cells_with(&self, side: usize, flags: u16) -> Cells {
        scan(&self.flags[self.first_chunk()..][..self.chunk_count], flag::of(side, flags))
    }

    /// What a side's stone on a point would make of each line.
    pub fn shapes(&self, cell: Cell, side: usize) -> [Shape; 4] {
        self.keys(cell).map(|key| self.terrain.shapes.shape(key, side))
    }

    /// The same for one line, if a stone of `other` stood on its point of some weight.
    pub fn shape_if(
        &self,
        cell: Cell,
        axis: usize,
        side: usize,
        weight: u16,
        other: usize,
    ) -> Shape {
        let added = u32::from(weight) * u32::from(digit(other));
        self.terrain.shapes.shape(self.keys(cell)[axis] + added, side)
    }

    #[inline(always)]
    pub fn rows(&self, cell: Cell) -> [u16; 4] {
        self.keys(cell).map(|key| (self.terrain.shapes.readings[key as usize] >> 16) as u16)
    }

    /// The removals of a side's dead pairs.
    pub fn dead_pairs(&self, owner: usize) -> Vec<Move> {
        if !self.has_dead_pair(owner) {
            return Vec::new();
        }
        let along = |cell: Cell| {
            let is_dead = move |&axis: &u8| {
                self.lines.flags[slot(cell, axis.into())] & flag::of(owner, flag::DEAD) != 0
            };
            let axes = (0..4).filter(is_dead);
            axes.map(move |axis: u8| Move::Remove(cell, axis))
        };
        self.cells_with(owner, flag::DEAD).iter().flat_map(along).collect()
    }

    pub fn has_dead_pair(&self, owner: usize) -> bool {
        self.has_captures() && self.has(owner, flag::DEAD)
    }

    pub fn has_captures(&self) -> bool {
        self.terrain.captures != Captures::None
    }

    /// A turn ends by itself when nothing is left to choose. No five is played.
    pub fn play(&mut self, played: Move) {
        self.past.push(self.now);
        let side = self.turn();
        match played {
            Move::Place(cell) => {
                self.change(cell, side);
                (self.now.has_placed, self.now.move_count) = (true, self.now.move_count + 1);
                self.summarise();
                if self.terrain.captures == Captures::Swept {
                    self.take_dead(&[0, 1]);
                }
            }
            Move::Remove(first, axis) => {
                self.terrain
                    .pair(first, axis.into())
                    .into_iter()
                    .for_each(|cell| self.change(cell, side ^ 1));
                self.summarise();
            }
            Move::Done | Move::Pass => {
                self.now.move_count += u16::from(played == Move::Pass);
                self.summarise();
            }
        }
        let is_spent = self.now.has_placed && !self.has_dead_pair(side ^ 1);
        if is_spent || matches!(played, Move::Done | Move::Pass) {
            (self.now.turn, self.now.has_placed) = (self.now.turn ^ 1, false);
        }
    }

    pub fn undo(&mut self) {
        let before = self.past.pop().expect("there is a move to take back");
        for index in (usize::from(before.change_count)..self.changes.len()).rev() {
            let (cell, side) = self.changes[index];
            self.toggle(cell, side.into());
        }
        self.changes.truncate(before.change_count.into());
        self.now = before;
    }

    pub fn undo_to(&mut self, height: usize) {
        while self.height() > height {
            self.undo();
        }
    }

    /// Asks a question of the position with one more stone, whoever's turn it is.
    pub fn imagine<T>(&mut self, cell: Cell, side: usize, ask: impl FnOnce(&mut Board) -> T) -> T {
        self.past.push(self.now);
        self.change(cell, side);
        self.summarise();
        let answer = ask(self);
        self.undo();
        answer
    }

    /// The same with a side's dead pairs taken off.
    pub fn without_dead<T>(&mut self, owner: usize, ask: impl FnOnce(&mut Board) -> T) -> T {
        self.past.push(self.now);
        self.summarise();
        self.take_dead(&[owner]);
        let answer = ask(self);
        self.undo();
        answer
    }

    /// Takes off all the stones of some sides' dead pairs together, as part of the last move.
    fn take_dead(&mut self, owners: &[usize]) {
        if !owners.iter().any(|&owner| self.has_dead_pair(owner)) {
            return;
        }
        let mut dead = [Cells::default(); 2];
        for &owner in owners {
            for removal in self.dead_pairs(owner) {
                if let Move::Remove(first, axis) = removal {
                    dead[owner].extend(self.terrain.pair(first, axis.into()));
                }
            }
        }
        for (owner, cells) in dead.iter().enumerate() {
            cells.iter().for_each(|cell| self.change(cell, owner));
        }
        self.summarise();
    }

    /// A move of the side whose turn it is, as the world outside knows it.
    pub fn describe(&self, played: Move) -> Play {
        let deed = match played {
            Move::Place(cell) => Deed::Place { at: Point(cell) },
            Move::Remove(first, axis) => {
                let [a, b] = self.terrain.pair(first, axis.into());
                Deed::Remove { pair: [a.min(b), a.max(b)].map(Point) }
            }
            Move::Done => Deed::Done,
            Move::Pass => Deed::Pass,
        };
        Play { side: Side(self.now.turn), deed }
    }

    fn change(&mut self, cell: Cell, side: usize) {
        self.toggle(cell, side);
        self.changes.push((cell, side as u8));
        self.now.change_count += 1;
    }

    /// Puts a side's stone on an empty point, or takes it off.
    fn toggle(&mut self, cell: Cell, side: usize) {
        let (comes, readings) = (self.is_empty(cell), &*self.terrain.shapes.readings);
        let Lines { keys, flags, masks } = &mut *self.lines;
        let step = if comes { i32::from(digit(side)) } else { -i32::from(digit(side)) };
        for link in self.terrain.links(cell) {
            let slot = usize::from(link.slot) % SLOTS;
            let key = keys[slot].wrapping_add_signed(step * i32::from(link.theirs));
            (keys[slot], flags[slot]) = (key, readings[key as usize] as u16);
        }
        masks[usize::from(cell)] =
            if comes { flag::of(side, flag::DEAD) } else { OF_AN_EMPTY_POINT };
        self.stones[side].toggle(cell);
        self.now.hash ^= scramble(4 + 2 * u64::from(cell) + side as u64);
    }

    /// Works out every point's flags afresh, which vectors do faster than a loop could do only
    /// those that have changed.
    fn summarise(&mut self) {
        let (start, end) = (self.first_chunk(), self.first_chunk() + self.chunk_count);
        if self.flags.len() < end {
            self.flags.resize(end, Chunk([0; CHUNK]));
        }
        self.now.summary = combine_all(&self.lines, &mut self.flags[start..end]);
    }

    fn first_chunk(&self) -> usize {
        self.past.len() * self.chunk_count
    }

    #[inline(always)]
    fn keys(&self, cell: Cell) -> [u32; 4] {
        [0, 1, 2, 3].map(|axis| self.lines.keys[slot(cell, axis) % SLOTS])
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn combine_all(lines: &Lines, chunks: &mut [Chunk]) -> u16 {
    let (flags, masks) = (lines.flags.as_chunks::<CHUNK>().0, lines.masks.as_chunks::<CHUNK>().0);
    let mut any = [0; CHUNK];
    for (index, (chunk, masks)) in chunks.iter_mut().zip(masks).enumerate() {
        let line = |axis: usize| &flags[axis * SLOTS_AN_AXIS / CHUNK + index];
        let (a, b, c, d, mut combined) = (line(0), line(1), line(2), line(3), [0; CHUNK]);
        for i in 0..CHUNK {
            combined[i] = combine([a[i], b[i], c[i], d[i]]) & masks[i];
            any[i] |= combined[i];
        }
        chunk.0 = combined;
    }
    any.iter().fold(0, |any, flags| any | flags)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn scan(chunks: &[Chunk], wanted: u16) -> Cells {
    let mut cells = Cells::default();
    for (index, Chunk(chunk)) in chunks.iter().enumerate() {
        let mut bits = 0;
        for (i, flags) in chunk.iter().enumerate() {
            bits |= u32::from(flags & wanted != 0) << i;
        }
        cells.insert_run(index, bits);
    }
    cells
}
