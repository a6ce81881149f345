//! Wins by fours alone, in which every reply is forced. What it finds is sound under every rule.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::moves::Move;
use super::shapes::flag;
use super::threats::Status;

/// A search for a win by fours. It may miss one, since each four has to build on the last.
pub struct Fours {
    /// How many more fours it may try.
    pub budget: u32,
    /// After a win, the attacker's stones, last first. The last leaves a five that cannot be stopped,
    /// or is one.
    pub line: Vec<Cell>,
}

/// What a four leaves the defender.
enum Reply {
    None,
    Block(Cell),
    Escape,
}

impl Fours {
    pub fn new() -> Fours {
        Fours { budget: 0, line: Vec::new() }
    }

    /// For a mover who has yet to place. Gives the stones of both sides up to the five.
    pub fn find(&mut self, board: &mut Board, most_fours: u32, budget: u32) -> Option<u16> {
        self.budget = budget;
        self.line.clear();
        board
            .has(board.turn(), flag::FIVE | flag::FOUR)
            .then(|| self.attack(board, None, most_fours))?
    }

    fn attack(&mut self, board: &mut Board, last: Option<Cell>, fours_left: u32) -> Option<u16> {
        let side = board.turn();
        let mut tries = match board.status() {
            Status::Five(cell) => return self.found(cell, 1),
            Status::WinningFour(cell) => return self.found(cell, 3),
            Status::Lost(_) => return None,
            _ if fours_left == 0 || !board.has(side, flag::FOUR) => return None,
            Status::Block(_) | Status::Checked => {
                let blocks = board.cells_with(side ^ 1, flag::FIVE);
                let block = blocks.iter().find(|&cell| board.is(cell, side, flag::FOUR))?;
                return self.try_four(board, block, None, fours_left);
            }
            Status::Threatened | Status::Quiet => board.cells_with(side, flag::FOUR),
        };
        if !board.is_restricted(side ^ 1) {
            let builds = board.cells_with(side, flag::THREE | flag::WINNING_FOUR);
            tries = tries.join(&builds, |fours, builds| fours & builds);
        }
        if let Some(last) = last {
            tries = tries.join(&board.terrain.stars[usize::from(last)], |fours, near| fours & near);
        }
        let strong = board.cells_with(side, flag::OPEN_THREE | flag::WINNING_FOUR);
        let (first, then) = (tries.join(&strong, |a, b| a & b), tries.join(&strong, |a, b| a & !b));
        first
            .iter()
            .chain(then.iter())
            .find_map(|cell| self.try_four(board, cell, Some(cell), fours_left))
    }

    fn try_four(
        &mut self,
        board: &mut Board,
        cell: Cell,
        anchor: Option<Cell>,
        fours_left: u32,
    ) -> Option<u16> {
        if self.budget == 0 || board.is_forbidden(cell, board.turn()) {
            return None;
        }
        self.budget -= 1;
        let height = board.height();
        place_and_finish(board, cell);
        let length = match reply(board) {
            Reply::None => Some(3),
            Reply::Escape => None,
            Reply::Block(block) => {
                place_and_finish(board, block);
                self.attack(board, anchor, fours_left - 1).map(|length| length + 2)
            }
        };
        board.undo_to(height);
        self.found(cell, length?)
    }

    fn found(&mut self, cell: Cell, length: u16) -> Option<u16> {
        self.line.push(cell);
        Some(length)
    }

    /// The points on which one more defending stone could spoil the win just found.
    ///
    /// Without captures and forbidden points, a stone matters only if it stands on the line's own
    /// points, or gives the defender a four at some time in it.
    pub fn zone(&self, board: &mut Board) -> Cells {
        let (side, height) = (board.turn(), board.height());
        let mut is_simple = !board.has_captures();
        let mut zone = Cells::default();
        for &cell in self.line.iter().rev() {
            is_simple &= !(board.is_restricted(side) && board.is(cell, side, flag::DOUBLE));
            zone.extend(board.cells_with(side ^ 1, flag::FOUR | flag::FIVE).iter().chain([cell]));
            place_and_finish(board, cell);
            let fives = board.cells_with(side, flag::FIVE);
            zone.extend(fives.iter());
            match reply(board) {
                Reply::Block(block) => place_and_finish(board, block),
                _ => is_simple &= fives.iter().count() >= 2,
            }
        }
        board.undo_to(height);
        board.empty_cells().filter(|&cell| !is_simple || zone.contains(cell)).collect()
    }

    /// The moves of both sides in the win just found, up to the five.
    pub fn moves(&self, board: &mut Board) -> Vec<Move> {
        let (side, height, mut moves) = (board.turn(), board.height(), Vec::new());
        let mut play = |board: &mut Board, next: Move| {
            board.play(next);
            moves.push(next);
            if board.has_placed() {
                board.play(Move::Done);
                moves.push(Move::Done);
            }
        };
        for &cell in self.line.iter().rev() {
            if board.has(side, flag::FIVE) {
                break;
            }
            play(board, Move::Place(cell));
            let answer = board.last_resort();
            play(board, answer);
        }
        moves.extend(board.first_with(side, flag::FIVE).map(Move::Place));
        board.undo_to(height);
        moves
    }
}

/// Places a stone and ends the turn, with any dead pair left.
fn place_and_finish(board: &mut Board, cell: Cell) {
    board.play(Move::Place(cell));
    if board.has_placed() {
        board.play(Move::Done);
    }
}

fn reply(board: &mut Board) -> Reply {
    match board.status() {
        Status::Lost(_) => Reply::None,
        Status::Block(cell) => Reply::Block(cell),
        Status::Checked if !can_break(board) => {
            let fives = board.cells_with(board.turn() ^ 1, flag::FIVE);
            let mut fives = fives.iter();
            fives.next().filter(|_| fives.next().is_none()).map_or(Reply::None, Reply::Block)
        }
        _ => Reply::Escape,
    }
}

/// Whether the mover has a pair to remove, or a capture that might leave the opponent no five.
fn can_break(board: &mut Board) -> bool {
    let (side, attacker) = (board.turn(), board.turn() ^ 1);
    let breaks =
        |board: &mut Board| !board.without_dead(attacker, |it| it.has(attacker, flag::FIVE));
    board.has_dead_pair(attacker)
        || board
            .cells_with(side, flag::CAPTURE)
            .iter()
            .any(|cell| board.imagine(cell, side, breaks))
}
