//! The points on which one more defending stone could spoil a proof that has no quiet move.
//!
//! A stone matters if it stands where the proof plays, or if it has two of its own kind within a
//! five at any time in it, since one more then makes a four that the proof has not met. Where
//! forbidden points have a part, any stone may matter. No game with captures has quiet moves.

use std::collections::HashSet;

use super::Solver;
use super::defence::{Defence, MOST_FOURS, defence, find_fours};
use crate::five::board::Board;
use crate::five::cells::{Cell, Cells};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::shapes::flag;

struct Walk<'a> {
    solver: &'a Solver,
    fours: Fours,
    seen: HashSet<u32>,
    zone: Cells,
    is_everything: bool,
}

impl Solver {
    /// For a defender's node whose pass is proved to lose.
    pub(super) fn zone_of_pass(&self, board: &mut Board, node: u32) -> Cells {
        let (seen, zone) = Default::default();
        let mut walk = Walk { solver: self, fours: Fours::new(), seen, zone, is_everything: false };
        let pass = self.proved(node).find(|&(played, _)| played == Move::Pass);
        walk.follow(board, Move::Pass, pass.map(|(_, child)| child));
        board.empty_cells().filter(|&cell| walk.is_everything || walk.zone.contains(cell)).collect()
    }
}

impl Walk<'_> {
    /// A win by fours has no node, or one with no edges.
    fn follow(&mut self, board: &mut Board, played: Move, node: Option<u32>) {
        self.note(board, played);
        if node.is_some_and(|node| !self.seen.insert(node)) {
            return;
        }
        board.play(played);
        let solver = self.solver;
        let mut proved = node.into_iter().flat_map(|node| solver.proved(node));
        if board.turn() != solver.attacker {
            self.defend(board, &Vec::from_iter(proved));
        } else if let Some((attack, child)) = proved.next() {
            self.follow(board, attack, Some(child));
        } else {
            self.is_everything |= find_fours(&mut self.fours, board, MOST_FOURS).is_none();
            self.run_fours(board, self.fours.line.clone());
        }
        board.undo();
    }

    fn defend(&mut self, board: &mut Board, proved: &[(Move, u32)]) {
        let Defence::Among(cells, line) = defence(&mut self.fours, board) else {
            return self.is_everything = true;
        };
        self.note(board, Move::Pass);
        board.play(Move::Pass);
        self.run_fours(board, line);
        board.undo();
        for cell in cells.iter() {
            let child = proved.iter().find(|&&(played, _)| played == Move::Place(cell));
            if !self.is_everything {
                self.follow(board, Move::Place(cell), child.map(|&(_, child)| child));
            }
        }
    }

    fn run_fours(&mut self, board: &mut Board, line: Vec<Cell>) {
        let height = board.height();
        self.fours.line = line;
        for played in self.fours.moves(board) {
            self.note(board, played);
            board.play(played);
        }
        board.undo_to(height);
    }

    /// Before a move.
    fn note(&mut self, board: &Board, played: Move) {
        let attacker = self.solver.attacker;
        let lines = board.cells_with(attacker ^ 1, flag::THREE | flag::FOUR | flag::FIVE);
        let near = lines.join(&board.cells_with(attacker, flag::FIVE), |a, b| a | b);
        self.zone = self.zone.join(&near, |a, b| a | b);
        self.zone.extend(played.cell());
        self.is_everything |= match board.is_restricted(board.turn()) {
            false => false,
            true if board.turn() == attacker => {
                played.cell().is_some_and(|cell| board.is(cell, attacker, flag::DOUBLE))
            }
            true => board.has(attacker ^ 1, flag::DOUBLE),
        };
    }
}
