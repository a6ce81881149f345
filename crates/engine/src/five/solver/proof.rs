//! A whole proof, for something else to check.

use tengen_rules::Point;

use super::Solver;
use super::defence::{Defence, MOST_FOURS, defence, find_fours};
use crate::Deed;
use crate::five::board::Board;
use crate::five::cells::{Cell, Cells};
use crate::five::fours::Fours;
use crate::five::moves::Move;

/// How the attacker wins from a position. A turn of Omok that leaves no pair to remove ends with no
/// Done here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The attacker makes five where it can, and else places the next of these. It removes nothing.
    Fours(Vec<Point>),
    Attack(Deed, Box<Proof>),
    /// Whatever is not among the replies loses as a pass does. A turn that could remove a pair
    /// before its stone or after it is listed with the removal first.
    Defence {
        replies: Vec<(Deed, Proof)>,
        otherwise: Box<Proof>,
    },
}

impl Solver {
    /// Positions that the search shared are written out each time, so it can be large.
    pub fn proof(&self) -> Option<Proof> {
        (self.nodes[0].effort.proof == 0.0).then(|| self.proof_of(&mut self.board.clone(), Some(0)))
    }

    /// A win by fours has no node, or one with no edges.
    fn proof_of(&self, board: &mut Board, node: Option<u32>) -> Proof {
        let proved = node.into_iter().flat_map(|node| self.proved(node));
        let mut moves = Vec::from_iter(proved.map(|(played, child)| (played, Some(child))));
        let follow = |board: &mut Board, (played, child): (Move, Option<u32>)| {
            let deed = board.describe(played).deed;
            board.play(played);
            let proof = self.proof_of(board, child);
            board.undo();
            (deed, proof)
        };
        let mut fours = Fours::new();
        if board.turn() == self.attacker {
            let Some(&attack) = moves.first() else {
                find_fours(&mut fours, board, MOST_FOURS);
                return by_fours(&fours.line);
            };
            let (deed, proof) = follow(board, attack);
            return Proof::Attack(deed, proof.into());
        }
        let pass = moves.extract_if(.., |&mut (played, _)| played == Move::Pass).next();
        let (cells, otherwise) = match (node.zip(pass), board.has_placed()) {
            (Some((node, pass)), _) => (self.zone_of_pass(board, node), follow(board, pass).1),
            (None, false) => match defence(&mut fours, board) {
                Defence::Among(cells, line) => (cells, by_fours(&line)),
                Defence::WinsFirst | Defence::Unthreatened => (Cells::default(), by_fours(&[])),
            },
            (None, true) => (Cells::default(), by_fours(&[])),
        };
        for cell in cells.iter() {
            let is_listed = moves.iter().any(|&(played, _)| played == Move::Place(cell));
            if !is_listed && !board.is_forbidden(cell, board.turn()) {
                moves.push((Move::Place(cell), None));
            }
        }
        let replies = moves.into_iter().map(|reply| follow(board, reply)).collect();
        Proof::Defence { replies, otherwise: otherwise.into() }
    }
}

fn by_fours(last_first: &[Cell]) -> Proof {
    Proof::Fours(last_first.iter().rev().map(|&cell| Point(cell)).collect())
}
