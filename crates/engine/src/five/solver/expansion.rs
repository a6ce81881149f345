//! The moves that the solver considers in one position, and a guess at the effort that each will take.

use std::sync::Arc;

use super::defence::{Defence, MOST_FOURS, defence, find_fours, win_after};
use super::effort::{Effort, INFINITE};
use super::{Edge, Node};
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::choices::{Choice, Chooser, likeliest_first, survey};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::net::{Evaluator, LOGIT_UNIT, Network};
use crate::five::search::score::odds;
use crate::five::shapes::flag;

/// The most stones in a win, before its last run of fours.
const MOST_STONES: u16 = 70;
/// The attacker's moves that are tried although they make no three or four.
const OTHER_ATTACKS: usize = 20;
/// The replies to a quiet move that are searched before all the others are.
const SAMPLE: usize = 3;
/// The attacker's odds from which a quiet move is followed up.
const PROMISING: f32 = 0.45;
/// The efforts guessed for a proof and for a refutation where the network holds them hopeless.
const HARDEST: Effort = Effort { proof: 20.0, refutation: 4.0 };
/// By these powers of a move's unlikelihood its player's effort grows, and the opponent's shrinks.
const TOLL_POWER: f32 = 0.5;
const EASE_POWER: f32 = 0.3;

pub struct Expander {
    attacker: usize,
    net: Evaluator,
    chooser: Chooser,
    choices: Vec<Choice>,
    fours: Fours,
}

impl Expander {
    /// For the side to move on a board.
    pub fn new(network: Arc<Network>, board: &Board) -> Expander {
        let net = Evaluator::new(network, board.terrain.grid.point_count());
        let (chooser, choices) = Default::default();
        Expander { attacker: board.turn(), net, chooser, choices, fours: Fours::new() }
    }

    /// Adds a position's edges, and gives its node.
    pub fn expand(
        &mut self,
        board: &mut Board,
        mut quiet_moves: u8,
        edges: &mut Vec<Edge>,
    ) -> Node {
        let (attacks, start) = (board.turn() == self.attacker, edges.len() as u32);
        let leaf = |effort, length| Node { effort, edges: start..start, length, is_sample: false };
        let (mut length, mut is_sample) = (0, false);
        if board.move_count() > MOST_STONES {
            return leaf(Effort::REFUTED, 0);
        } else if board.has_placed() {
            self.choices = board.endings().into_iter().map(|it| Choice::new(it, 0)).collect();
        } else if attacks {
            match find_fours(&mut self.fours, board, MOST_FOURS) {
                Some(length) => return leaf(Effort::PROVED, length),
                None => self.list_attacks(board),
            }
        } else {
            match defence(&mut self.fours, board) {
                Defence::Among(cells, _) => length = self.list_defences(board, &cells),
                Defence::Unthreatened if quiet_moves > 0 && self.chance(board) > PROMISING => {
                    self.list_sample(board);
                    (quiet_moves, is_sample) = (quiet_moves - 1, true);
                }
                _ => return leaf(Effort::REFUTED, 0),
            }
        }
        let (least, sum) = self.add_edges(board, quiet_moves, edges);
        let effort = Effort::of_children(least, sum, attacks, is_sample);
        Node { effort, edges: start..edges.len() as u32, length, is_sample }
    }

    /// Adds an edge for each of a defender's stones that does not lose to fours.
    pub fn add_defences(
        &mut self,
        board: &mut Board,
        cells: &Cells,
        quiet_moves: u8,
        edges: &mut Vec<Edge>,
    ) {
        self.list_defences(board, cells);
        self.add_edges(board, quiet_moves, edges);
    }

    /// Gives the mover's least effort, and the sum of the opponent's.
    fn add_edges(&mut self, board: &Board, quiet_moves: u8, edges: &mut Vec<Edge>) -> (f32, f32) {
        let (mut least, mut sum) = (INFINITE, 0.0);
        let Some((likeliest, doubt)) = survey(&self.choices) else { return (least, sum) };
        let (attacks, chance) = (board.turn() == self.attacker, self.chance(board));
        let (proof, refutation) =
            (1.0 + HARDEST.proof * (1.0 - chance), 1.0 + HARDEST.refutation * chance);
        let (own, other) = Effort { proof, refutation }.split(attacks);
        for choice in &self.choices {
            let (played, gap) = (choice.played(), (likeliest - choice.logit()) as f32);
            let surprise = (doubt + gap / LOGIT_UNIT as f32).min(20.0);
            let toll = ((TOLL_POWER * surprise).exp() - 1.0).max(0.0);
            let other = other * (-EASE_POWER * surprise).exp();
            (least, sum) = (least.min(own + toll), sum + other);
            // A zone holds only for a proof with no quiet move.
            let quiet_moves = if played == Move::Pass { 0 } else { quiet_moves };
            edges.push(Edge {
                played,
                quiet_moves,
                child: None,
                toll,
                guess: Effort::join(own, other, attacks),
            });
        }
        (least, sum)
    }

    /// The attacker's odds, as the network sees them.
    fn chance(&mut self, board: &Board) -> f32 {
        let score = self.net.evaluate(board);
        odds(if board.turn() == self.attacker { score } else { -score })
    }

    fn list_attacks(&mut self, board: &mut Board) {
        let (side, mut others) = (board.turn(), 0);
        self.list_likeliest(board);
        self.choices.retain(|choice| {
            let forces = |cell| board.is(cell, side, flag::FOUR | flag::OPEN_THREE);
            choice.played().cell().is_none_or(forces) || {
                others += 1;
                others <= OTHER_ATTACKS
            }
        });
    }

    /// Gives the length of the longest win against those that it leaves out.
    fn list_defences(&mut self, board: &mut Board, cells: &Cells) -> u16 {
        let mut length = 2;
        self.net.evaluate(board);
        self.chooser.list_of(board, &self.net, cells, &mut self.choices);
        self.choices.retain(|choice| {
            let stones = win_after(&mut self.fours, board, choice.played());
            length = length.max(stones.map_or(0, |stones| stones + 1));
            stones.is_none()
        });
        length
    }

    fn list_sample(&mut self, board: &mut Board) {
        self.list_likeliest(board);
        self.choices.truncate(SAMPLE);
        let logit = self.choices.first().map_or(0, |best| best.logit());
        self.choices.push(Choice::new(Move::Pass, logit));
    }

    fn list_likeliest(&mut self, board: &mut Board) {
        let status = board.status();
        self.net.evaluate(board);
        let cells = board.answers(status).unwrap_or_else(|| self.net.active());
        self.chooser.list_of(board, &self.net, &cells, &mut self.choices);
        likeliest_first(&mut self.choices);
    }
}
