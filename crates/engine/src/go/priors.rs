//! Which moves a position has, and what is thought of each before any playout.

use super::board::{Board, Move};
use super::ground::Ground;
use super::land::{At, Distances, FAR, NOWHERE};
use super::stones::Cell;
use super::tactics::PLENTY;

/// By the steps from the last move.
const NEARNESS: [f32; 4] = [0.0, 12.0, 10.0, 4.0];
/// For the greatest gain in influence. More than a little draws full playouts away from fights.
const INFLUENCE: f32 = 3.0;
const VAST_INFLUENCE: f32 = 14.0;
const GOOD_SHAPE: f32 = 10.0;
/// For taking or saving one piece, and for more.
const CAPTURE: [f32; 2] = [15.0, 30.0];
const ATARI: f32 = 4.0;
const BLUNDER: f32 = -25.0;
/// By the steps from the rim, where no piece is near.
const HEIGHT: [f32; 4] = [-25.0, -12.0, 8.0, 6.0];
const IDLE: f32 = -10.0;
/// The most moves of a position below the root, on a vast board.
const VAST_MOVES: usize = 20;
/// With no more moves than this, passing is one too.
const FEW_MOVES: usize = 8;

/// A move, with the playouts that it is credited with having won, or lost if they are under 0.
#[derive(Clone, Copy)]
pub struct Prior {
    pub action: Move,
    pub merit: f32,
}

#[derive(Default)]
pub struct Priors {
    pub list: Vec<Prior>,
    /// From the last move.
    pub near: Distances,
}

impl Priors {
    /// Starts on a new position.
    pub fn look_at(&mut self, board: &Board) {
        let last = Some(board.state.recent[0]).filter(|&at| at != NOWHERE);
        self.near.measure(&board.land, last, NEARNESS.len() as u8 - 1, |_| true);
        self.list.clear();
    }

    /// Lists the moves of a position below the root.
    pub fn gather(&mut self, board: &Board, ground: &Ground, may_pass: bool) {
        self.look_at(board);
        let side = board.state.turn;
        let mut few = Vec::new();
        if ground.is_vast {
            few.extend(self.near.reached.iter().take(3 * VAST_MOVES).chain(&ground.big_points));
            let ataris = board.ataris.iter().rev().filter(|&&at| board.cell(at).is_piece());
            let ataris = ataris.map(|&at| board.stones.group(at)).filter(|it| it.liberties() == 1);
            few.extend(ataris.take(VAST_MOVES).map(|group| group.last_liberty()));
            few.sort_unstable();
            few.dedup();
        }
        for &at in if ground.is_vast { &few } else { &board.stones.empty } {
            if board.cell(at) != Cell::EMPTY {
                continue;
            }
            let is_legal = board.allows(at) || (!board.land.has_ko && board.state.ko == (at, side));
            if is_legal && !board.is_eye(at, 2) {
                self.list
                    .push(Prior { action: Move::Place(at), merit: self.merit(board, ground, at) });
            }
            if board.state.delegates[usize::from(side)] > 0 && saved_by_delegate(board, at, 1) > 1 {
                self.list.push(Prior { action: Move::Delegate(at), merit: CAPTURE[0] });
            }
        }
        if ground.is_vast {
            self.list.sort_by(|a, b| b.merit.total_cmp(&a.merit));
            self.list.truncate(VAST_MOVES);
        }
        let is_last_piece = board.land.is_limited && board.state.supply[usize::from(side)] == 1;
        if may_pass || is_last_piece || self.list.len() <= FEW_MOVES {
            let merit = if may_pass { NEARNESS[1] } else { 0.0 };
            self.list.push(Prior { action: Move::Pass, merit });
        }
    }

    /// Of the mover's piece on a point where it is legal.
    pub fn merit(&self, board: &Board, ground: &Ground, at: At) -> f32 {
        let (index, steps) = (usize::from(at), self.near.to(at));
        let liberties = board.liberties_after(board.state.turn, at);
        let mut merit = tactical_merit(board, at, liberties);
        if liberties == 1 && !board.captures(at) {
            let is_sacrifice = board.is_lone(at) || board.is_killing_shape(at);
            return if is_sacrifice { BLUNDER / 3.0 } else { BLUNDER };
        }
        merit += NEARNESS.get(usize::from(steps)).unwrap_or(&0.0);
        merit += if ground.is_vast { VAST_INFLUENCE } else { INFLUENCE } * ground.gains[index];
        merit += if board.is_good_shape(at) { GOOD_SHAPE } else { 0.0 };
        merit += if ground.is_quiet[index] && steps == FAR { IDLE } else { 0.0 };
        match HEIGHT.get(usize::from(board.land.heights[index])) {
            Some(bonus) if is_in_the_open(board, at) => merit + bonus,
            _ if board.land.heights[index] == 0 => merit + IDLE / 2.0,
            _ => merit,
        }
    }
}

/// The pieces of the mover's largest group next to a point that has at most so many liberties.
pub fn saved_by_delegate(board: &Board, at: At, liberties: u16) -> u16 {
    let own =
        board.land.around(at).iter().filter(|&&it| board.cell(it) == Cell::piece(board.state.turn));
    let groups = own.map(|&next| board.stones.group(next));
    groups.filter(|it| it.liberties() <= liberties).map(|it| it.size).max().unwrap_or(0)
}

fn tactical_merit(board: &Board, at: At, liberties: usize) -> f32 {
    let (mut best, mut worst) = (0f32, 0f32);
    for &next in board.land.around(at).iter().filter(|&&next| board.cell(next).is_piece()) {
        let group = board.stones.group(next);
        let stake = CAPTURE[usize::from(group.size > 1)];
        let merit = match (board.cell(next).owner() == board.state.turn, group.liberties()) {
            (false, 1) => stake,
            (false, 2) if liberties > 1 => {
                let exit = group.without(at).last_liberty();
                let is_caught =
                    board.rescues(next).next().is_none() && board.is_laddered(next, exit, at);
                if is_caught { stake } else { ATARI }
            }
            (true, 1) if liberties == PLENTY => stake,
            (true, 1) if liberties == 2 && !board.is_laddered(next, at, NOWHERE) => stake,
            (true, 1) if !board.captures(at) => BLUNDER,
            (true, 2) if liberties == PLENTY => ATARI,
            _ => 0.0,
        };
        (best, worst) = (best.max(merit), worst.min(merit));
    }
    best + worst
}

/// Whether no piece is within two steps.
fn is_in_the_open(board: &Board, at: At) -> bool {
    let is_clear = |at: At| board.land.around(at).iter().all(|&next| board.cell(next).is_open());
    is_clear(at) && board.land.around(at).iter().all(|&next| is_clear(next))
}
