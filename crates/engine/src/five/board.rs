//! A position that moves are made on and taken back from, with every point's shapes kept current.

use std::sync::Arc;

use tengen_rules::{Action, Game, Point, Side};

use super::cells::{Cell, Cells};
use super::moves::Move;
use super::shapes::{Reading, Shape, combine, flag};
use super::terrain::{Captures, Terrain};
use super::window::digit;
use crate::{Deed, Play, Unable};

/// Flags are scanned this many at a time.
const CHUNK: usize = 16;
const OF_AN_EMPTY_POINT: u16 = !flag::both(flag::DEAD);

#[derive(Clone)]
pub struct Board {
    pub terrain: Arc<Terrain>,
    lines: Vec<Lines>,
    flags: Vec<u16>,
    /// By point, the flags that apply to what is there.
    masks: Vec<u16>,
    stones: [Cells; 2],
    now: Moment,
    past: Vec<Moment>,
    /// Each stone that came or went, and its side.
    changes: Vec<(Cell, u8)>,
}

/// The four lines through a point.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lines {
    keys: [u32; 4],
    readings: [Reading; 4],
}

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
        let read = |key: u32| terrain.shapes.readings[key as usize];
        let lines = terrain.keys.iter().map(|&keys| Lines { keys, readings: keys.map(read) });
        let lines = Vec::from_iter(lines);
        let flags = vec![0; lines.len().next_multiple_of(CHUNK)];
        let mut masks = flags.clone();
        terrain.grid.open_points().for_each(|at| masks[at.index()] = OF_AN_EMPTY_POINT);
        let (stones, now, past, changes) = Default::default();
        Board { terrain, lines, flags, masks, stones, now, past, changes }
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
        self.masks[usize::from(cell)] == OF_AN_EMPTY_POINT
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.lines.len() as Cell).filter(|&cell| self.is_empty(cell))
    }

    /// Whether a point has one of some flags for a side.
    pub fn is(&self, cell: Cell, side: usize, flags: u16) -> bool {
        self.flags[usize::from(cell)] & flag::of(side, flags) != 0
    }

    /// Whether any point has.
    pub fn has(&self, side: usize, flags: u16) -> bool {
        self.now.summary & flag::of(side, flags) != 0
    }

    /// The points that have.
    pub fn cells_with(&self, side: usize, flags: u16) -> Cells {
        let (wanted, mut cells) = (flag::of(side, flags), Cells::default());
        let (chunks, _) = self.flags.as_chunks::<CHUNK>();
        for (index, chunk) in chunks.iter().enumerate() {
            if chunk.iter().fold(0, |any, flags| any | flags) & wanted != 0 {
                let bit = |(i, flags): (usize, &u16)| u16::from(flags & wanted != 0) << i;
                cells.insert_run(index, chunk.iter().enumerate().map(bit).fold(0, |a, b| a | b));
            }
        }
        cells
    }

    /// What a side's stone on a point would make of each line.
    pub fn shapes(&self, cell: Cell, side: usize) -> [Shape; 4] {
        self.lines[usize::from(cell)].keys.map(|key| self.terrain.shapes.shape(key, side))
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
        self.terrain.shapes.shape(self.lines[usize::from(cell)].keys[axis] + added, side)
    }

    #[inline(always)]
    pub fn rows(&self, cell: Cell) -> [u16; 4] {
        self.lines[usize::from(cell)].readings.map(|reading| (reading >> 16) as u16)
    }

    /// The removals of a side's dead pairs.
    pub fn dead_pairs(&self, owner: usize) -> Vec<Move> {
        if !self.has_dead_pair(owner) {
            return Vec::new();
        }
        let dead = u32::from(flag::of(owner, flag::DEAD));
        let along = |cell: Cell| {
            let readings = self.lines[usize::from(cell)].readings;
            let axes = (0..4).filter(move |&axis| readings[usize::from(axis)] & dead != 0);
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
            Move::Done => {}
            Move::Pass => self.now.move_count += 1,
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

    /// Takes off all the stones of some sides' dead pairs together, as part of the last move.
    pub fn take_dead(&mut self, owners: &[usize]) {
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
        let (at, comes) = (usize::from(cell), self.is_empty(cell));
        let (terrain, count) = (&*self.terrain, self.lines.len());
        let (flags, masks) = (&mut self.flags[..count], &mut self.masks[..count]);
        let step = if comes { i32::from(digit(side)) } else { -i32::from(digit(side)) };
        for link in terrain.links(cell) {
            let (other, axis) = (usize::from(link.cell), usize::from(link.axis % 4));
            let lines = &mut self.lines[other];
            let key = lines.keys[axis].wrapping_add_signed(step * i32::from(link.theirs));
            (lines.keys[axis], lines.readings[axis]) = (key, terrain.shapes.readings[key as usize]);
            flags[other] = combine(lines.readings) & masks[other];
        }
        masks[at] = if comes { flag::of(side, flag::DEAD) } else { OF_AN_EMPTY_POINT };
        flags[at] = combine(self.lines[at].readings) & masks[at];
        self.stones[side].toggle(cell);
        self.now.hash ^= scramble(4 + 2 * u64::from(cell) + side as u64);
    }

    fn summarise(&mut self) {
        self.now.summary = self.flags.iter().fold(0, |any, flags| any | flags);
    }
}

/// SplitMix64's finaliser.
fn scramble(number: u64) -> u64 {
    let mut key = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
