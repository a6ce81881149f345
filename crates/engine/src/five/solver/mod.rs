//! Proves wins by fours and threes, by depth-first proof-number search.
//!
//! The attacker plays only moves that leave a win by fours in the air. The network says which to
//! try first, and has no part in the proof: every reply that could spoil the threat is searched.

mod expansion;
mod proof;
mod story;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use tengen_rules::{Game, Setup};

use self::expansion::Expander;
pub use self::proof::Proof;
use super::board::Board;
use super::moves::Move;
use super::net::Network;
use super::terrain::Terrain;
use crate::{Pause, Progress, Unable, Verdict};

/// The most positions that it keeps, in about 100 MB.
const MAX_NODES: usize = 600_000;
/// A child is searched until it is this much worse than its best sibling, to save going to and fro.
const PATIENCE: f32 = 1.25;
const INFINITE: f32 = f32::INFINITY;

/// A search for a forced win of the side to move.
pub struct Solver {
    board: Board,
    attacker: usize,
    expander: Expander,
    /// The root is first.
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    known: HashMap<u64, u32>,
}

/// An estimate of the work left to prove a win, and to refute it. Each is 0 once done.
#[derive(Clone, Copy, Debug)]
struct Effort {
    proof: f32,
    refutation: f32,
}

struct Node {
    effort: Effort,
    edges: Range<u32>,
    /// Once proved, the stones of both sides up to the five.
    length: u16,
}

#[derive(Clone, Copy)]
struct Edge {
    played: Move,
    child: Option<u32>,
    /// What the move's unlikelihood adds to its player's effort.
    toll: f32,
    /// Until there is a child.
    guess: Effort,
}

impl Effort {
    const PROVED: Effort = Effort { proof: 0.0, refutation: INFINITE };
    const REFUTED: Effort = Effort { proof: INFINITE, refutation: 0.0 };

    /// The effort of the side to move, and then its opponent's.
    fn split(self, attacks: bool) -> (f32, f32) {
        if attacks { (self.proof, self.refutation) } else { (self.refutation, self.proof) }
    }

    fn join(own: f32, other: f32, attacks: bool) -> Effort {
        let (proof, refutation) = if attacks { (own, other) } else { (other, own) };
        Effort { proof, refutation }
    }

    fn is_below(self, limit: Effort) -> bool {
        self.proof < limit.proof && self.refutation < limit.refutation
    }
}

impl Solver {
    pub fn new(setup: &Setup, game: &Game) -> Result<Solver, Unable> {
        let terrain = Arc::new(Terrain::new(setup)?);
        if game.hints().opening.is_some() {
            return Err(Unable::NobodyToMove);
        }
        let expander =
            Expander::new(Network::built_in(terrain.captures), terrain.grid.point_count());
        let board = Board::of(terrain, game)?;
        let (nodes, edges, known) = Default::default();
        let mut solver = Solver { attacker: board.turn(), board, expander, nodes, edges, known };
        solver.node_here();
        Ok(solver)
    }

    pub fn work(&mut self, pause: Pause) -> Progress {
        let endless = Effort { proof: INFINITE, refutation: INFINITE };
        let is_over = self.descend(0, endless, pause);
        if is_over || self.nodes.len() >= MAX_NODES { Progress::Finished } else { Progress::Paused }
    }

    pub fn verdict(&self) -> Verdict {
        match self.nodes[0].effort {
            Effort { proof: 0.0, .. } => Verdict::Win(self.story()),
            Effort { refutation: 0.0, .. } => Verdict::NoWin,
            _ => Verdict::Unknown,
        }
    }

    /// Works on a node until its effort reaches the limit. False if it had to stop before.
    fn descend(&mut self, node: u32, limit: Effort, pause: Pause) -> bool {
        let attacks = self.board.turn() == self.attacker;
        let mut may_go_on = true;
        while let Some((best, second)) = self.update(node, attacks) {
            let effort = self.nodes[node as usize].effort;
            if !may_go_on || !effort.is_below(limit) {
                break;
            }
            let edge = self.edges[best];
            self.board.play(edge.played);
            if let Some(child) = edge.child {
                let ((own_limit, other_limit), (_, other)) =
                    (limit.split(attacks), effort.split(attacks));
                let (child_own, child_other) = self.nodes[child as usize].effort.split(attacks);
                let own = own_limit.min(second * PATIENCE + 1.0) - edge.toll;
                // Rounding must not leave the child with no room at all.
                let room = |limit: f32, now: f32| limit.max(now * 1.001 + 0.001);
                let other = room(other_limit - other + child_other, child_other);
                may_go_on =
                    self.descend(child, Effort::join(room(own, child_own), other, attacks), pause);
            } else {
                self.edges[best].child = Some(self.node_here());
                may_go_on = self.nodes.len() < MAX_NODES
                    && !(self.nodes.len().is_multiple_of(8) && pause());
            }
            self.board.undo();
        }
        may_go_on
    }

    /// Takes in the children's efforts. Gives the most promising edge, and the effort of the next,
    /// unless the node is settled.
    fn update(&mut self, node: u32, attacks: bool) -> Option<(usize, f32)> {
        let Node { ref edges, effort, mut length } = self.nodes[node as usize];
        if effort.proof == 0.0 || effort.refutation == 0.0 {
            return None;
        }
        let (mut best, mut least, mut second, mut sum) = (0, INFINITE, INFINITE, 0.0);
        for index in edges.start as usize..edges.end as usize {
            let edge = &self.edges[index];
            let child = edge.child.map(|child| &self.nodes[child as usize]);
            let (own, other) = child.map_or(edge.guess, |child| child.effort).split(attacks);
            let own = if own == 0.0 { 0.0 } else { own + edge.toll };
            sum += other;
            if let Some(child) = child.filter(|child| child.effort.proof == 0.0) {
                length = length.max(child.length + u16::from(edge.played.cell().is_some()));
            }
            second = second.min(own.max(least));
            if own < least {
                (best, least) = (index, own);
            }
        }
        // Shared children count many times, so a sum could overflow and pass for a verdict.
        let sum = if least == 0.0 { INFINITE } else { sum.min(1e30) };
        let node = &mut self.nodes[node as usize];
        (node.effort, node.length) = (Effort::join(least, sum, attacks), length);
        (least != 0.0 && sum != 0.0).then_some((best, second))
    }

    fn node_here(&mut self) -> u32 {
        // The count of moves keeps Omok's captures from leading in a circle.
        let key = self.board.hash().wrapping_add(self.board.move_count().into());
        *self.known.entry(key).or_insert_with(|| {
            let start = self.edges.len() as u32;
            let (effort, length) =
                self.expander.expand(&mut self.board, self.attacker, &mut self.edges);
            self.nodes.push(Node { effort, edges: start..self.edges.len() as u32, length });
            self.nodes.len() as u32 - 1
        })
    }

    /// The moves from a node whose wins are proved, each with its node.
    fn proved(&self, node: u32) -> impl Iterator<Item = (Move, u32)> {
        let Range { start, end } = self.nodes[node as usize].edges;
        let edges = self.edges[start as usize..end as usize].iter();
        let children = edges.filter_map(|edge| Some((edge.played, edge.child?)));
        children.filter(|&(_, child)| self.nodes[child as usize].effort.proof == 0.0)
    }
}
