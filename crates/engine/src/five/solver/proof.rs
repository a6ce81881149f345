//! A whole proof, for something else to check.

use tengen_rules::Point;

use super::Solver;
use super::expansion::{Defence, MOST_FOURS, defence, find_fours};
use crate::Deed;
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::fours::Fours;
use crate::five::moves::Move;

/// How the attacker wins from a position. A turn of Omok that leaves no pair to remove ends with no
/// Done here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The attacker makes five where it can, and else places the next of these. It removes nothing.
    Fours(Vec<Point>),
    Attack(Deed, Box<Proof>),
    /// What is not among the replies loses to `Fours(otherwise)`, unless a removal follows it.
    /// Those are listed with the removal first.
    Defence {
        replies: Vec<(Deed, Proof)>,
        otherwise: Vec<Point>,
    },
}

impl Solver {
    /// Positions that the search shared are written out each time, so it can be large.
    pub fn proof(&self) -> Option<Proof> {
        (self.nodes[0].effort.proof == 0.0).then(|| self.proof_of(&mut self.board.clone(), Some(0)))
    }

    /// A win by fours has no node, or one with no edges.
    fn proof_of(&self, board: &mut Board, node: Option<u32>) -> Proof {
        let (mut fours, points) =
            (Fours::new(), |line: &[u16]| line.iter().rev().map(|&it| Point(it)).collect());
        let mut moves = Vec::from_iter(
            node.into_iter().flat_map(|it| self.proved(it)).map(|(a, b)| (a, Some(b))),
        );
        let follow = |board: &mut Board, (played, child): (Move, Option<u32>)| {
            let deed = board.describe(played).deed;
            board.play(played);
            let proof = self.proof_of(board, child);
            board.undo();
            (deed, proof)
        };
        if board.turn() == self.attacker {
            let Some(&attack) = moves.first() else {
                find_fours(&mut fours, board, MOST_FOURS);
                return Proof::Fours(points(&fours.line));
            };
            let (deed, proof) = follow(board, attack);
            return Proof::Attack(deed, proof.into());
        }
        let (cells, line) = match (!board.has_placed()).then(|| defence(&mut fours, board)) {
            Some(Defence::Among(cells, line)) => (cells, line),
            _ => (Cells::default(), Vec::new()),
        };
        for cell in cells.iter() {
            let is_listed = moves.iter().any(|&(played, _)| played == Move::Place(cell));
            if !is_listed && !board.is_forbidden(cell, board.turn()) {
                moves.push((Move::Place(cell), None));
            }
        }
        let replies = moves.into_iter().map(|reply| follow(board, reply)).collect();
        Proof::Defence { replies, otherwise: points(&line) }
    }
}
