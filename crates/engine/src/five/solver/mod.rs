//! Proves wins by fours and threes, by depth-first proof-number search.
//!
//! The attacker plays moves that leave a win by fours in the air, and a few quiet ones that only
//! prepare such an attack. The network says what to try first, and has no part in the proof: every
//! reply that could spoil a threat is searched.

mod defence;
mod effort;
mod expansion;
mod proof;
mod story;
mod zone;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use tengen_rules::{Game, Setup};

use self::effort::{Effort, INFINITE};
use self::expansion::Expander;
pub use self::proof::Proof;
use super::board::Board;
use super::moves::Move;
use super::net::Network;
use super::terrain::Terrain;
use crate::{Pause, Progress, Unable, Verdict};

/// The most moves that it keeps, in under 150 MB.
const MAX_EDGES: usize = 3_000_000;
/// The most quiet moves in one line of a proof.
const QUIET_MOVES: u8 = 3;
/// A child is searched until it is this much worse than its best sibling, to save going to and fro.
const PATIENCE: f32 = 1.25;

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

struct Node {
    effort: Effort,
    edges: Range<u32>,
    /// Once proved, about how many stones both sides place up to the five.
    length: u16,
    /// The defender faces no threat, and so far only a pass and its likeliest moves are listed.
    is_sample: bool,
}

#[derive(Clone, Copy)]
struct Edge {
    played: Move,
    /// The quiet moves that the attacker has left after it.
    quiet_moves: u8,
    child: Option<u32>,
    /// What the move's unlikelihood adds to its player's effort.
    toll: f32,
    /// Until there is a child.
    guess: Effort,
}

impl Solver {
    pub fn new(setup: &Setup, game: &Game) -> Result<Solver, Unable> {
        let terrain = Arc::new(Terrain::new(setup)?);
        if game.hints().opening.is_some() {
            return Err(Unable::NobodyToMove);
        }
        let board = Board::of(terrain, game)?;
        let expander = Expander::new(Network::built_in(board.terrain.captures), &board);
        let (nodes, edges, known) = Default::default();
        let mut solver = Solver { attacker: board.turn(), board, expander, nodes, edges, known };
        solver.node_here(if solver.board.has_captures() { 0 } else { QUIET_MOVES });
        Ok(solver)
    }

    pub fn work(&mut self, pause: Pause) -> Progress {
        let is_full = |solver: &Solver| solver.edges.len() >= MAX_EDGES;
        let is_over = is_full(self) || self.descend(0, Effort::ENDLESS, pause) || is_full(self);
        if is_over { Progress::Finished } else { Progress::Paused }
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
                // Rounding must not leave the child with no room at all.
                let room = |limit: f32, now: f32| limit.max(now * 1.001 + 0.001);
                let own = room(own_limit.min(second * PATIENCE + 1.0) - edge.toll, child_own);
                let other = room(other_limit - other + child_other, child_other);
                may_go_on = self.descend(child, Effort::join(own, other, attacks), pause);
            } else {
                self.edges[best].child = Some(self.node_here(edge.quiet_moves));
                may_go_on = self.edges.len() < MAX_EDGES && !pause();
            }
            self.board.undo();
        }
        may_go_on
    }

    /// Takes in the children's efforts. Gives the most promising edge, and the effort of the next,
    /// unless the node is settled.
    fn update(&mut self, index: u32, attacks: bool) -> Option<(usize, f32)> {
        let Node { ref edges, effort, mut length, is_sample } = self.nodes[index as usize];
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
        if is_sample && sum == 0.0 {
            self.widen(index);
            return self.update(index, attacks);
        }
        let node = &mut self.nodes[index as usize];
        (node.effort, node.length) = (Effort::of_children(least, sum, attacks, is_sample), length);
        if attacks && least == 0.0 {
            // Another move may be proved later, and a zone holds only for the proof that it was made from.
            node.edges = best as u32..best as u32 + 1;
        }
        (least != 0.0 && sum != 0.0).then_some((best, second))
    }

    /// Once a pass loses, lists every move that could make a difference to how it does.
    fn widen(&mut self, node: u32) {
        let mut board = self.board.clone();
        let mut cells = self.zone_of_pass(&mut board, node);
        let Range { start, end } = self.nodes[node as usize].edges;
        let (sample, fresh) = (start as usize..end as usize, self.edges.len() as u32);
        for edge in &self.edges[sample.clone()] {
            edge.played.cell().into_iter().for_each(|cell| cells.remove(cell));
        }
        let quiet_moves = self.edges[sample.clone()].iter().map(|edge| edge.quiet_moves).max();
        self.edges.extend_from_within(sample);
        self.expander.add_defences(&mut board, &cells, quiet_moves.unwrap_or(0), &mut self.edges);
        let node = &mut self.nodes[node as usize];
        (node.edges, node.is_sample) = (fresh..self.edges.len() as u32, false);
    }

    fn node_here(&mut self, quiet_moves: u8) -> u32 {
        // The count of moves keeps Omok's captures from leading in a circle.
        let key =
            self.board.hash() ^ u64::from(self.board.move_count()) ^ u64::from(quiet_moves) << 16;
        *self.known.entry(key).or_insert_with(|| {
            self.nodes.push(self.expander.expand(&mut self.board, quiet_moves, &mut self.edges));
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
