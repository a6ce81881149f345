//! The moves that the solver has to consider in one position. Its proofs are sound because no
//! defence is left out here.

use std::sync::Arc;

use super::{Edge, Effort};
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::choices::{Choice, Chooser, doubt};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::net::{Evaluator, LOGIT_UNIT, Network};
use crate::five::search::score::odds;
use crate::five::shapes::flag;
use crate::five::threats::Status;

/// The most stones in a win, before its last run of fours.
const MOST_STONES: u16 = 70;
pub const MOST_FOURS: u32 = 30;
/// The fours that one look for a win may try.
const FOURS_A_LOOK: u32 = 200;

pub struct Expander {
    net: Evaluator,
    chooser: Chooser,
    choices: Vec<Choice>,
    fours: Fours,
}

/// What a defender can do who has yet to place.
pub enum Defence {
    /// Nothing is threatened, or the defender wins first.
    Free,
    /// Every stone on another point loses to a five, or to these fours (last first).
    Among(Cells, Vec<u16>),
}

impl Expander {
    pub fn new(network: Arc<Network>, point_count: usize) -> Expander {
        let net = Evaluator::new(network, point_count);
        Expander { net, chooser: Chooser::default(), choices: Vec::new(), fours: Fours::new() }
    }

    /// Adds a position's edges. Gives its effort, and the length of the wins that need no edge.
    pub fn expand(
        &mut self,
        board: &mut Board,
        attacker: usize,
        edges: &mut Vec<Edge>,
    ) -> (Effort, u16) {
        let (attacks, mut length) = (board.turn() == attacker, 0);
        let score = self.net.evaluate(board);
        if board.move_count() > MOST_STONES {
            return (Effort::REFUTED, 0);
        } else if board.has_placed() {
            self.choices = board.endings().into_iter().map(|it| Choice::new(it, 0)).collect();
        } else if attacks {
            if let Some(length) = find_fours(&mut self.fours, board, MOST_FOURS) {
                return (Effort::PROVED, length);
            }
            self.list_attacks(board);
        } else {
            let Defence::Among(cells, _) = defence(&mut self.fours, board) else {
                return (Effort::REFUTED, 0);
            };
            self.chooser.list_of(board, &self.net, &cells, &mut self.choices);
            length = 2;
            self.choices.retain(|choice| {
                let stones = win_after(&mut self.fours, board, choice.played());
                length = length.max(stones.map_or(0, |stones| stones + 1));
                stones.is_none()
            });
        }
        let Some(likeliest) = self.choices.iter().max().map(|best| best.logit()) else {
            return (if attacks { Effort::REFUTED } else { Effort::PROVED }, length);
        };
        let (doubt, chance) =
            (doubt(&self.choices, likeliest), odds(if attacks { score } else { -score }));
        let (mut least, mut sum) = (f32::INFINITY, 0.0);
        let p = |name: &str, default: f32| knob(name, default);
        for choice in &self.choices {
            let surprise = doubt + (likeliest - choice.logit()) as f32 / LOGIT_UNIT as f32;
            let toll = p("A", 1.0) * ((p("B", 0.5) * surprise).exp() - 1.0);
            let proof = 1.0 + p("C", 20.0) * (1.0 - chance);
            let refutation = 1.0 + p("D", 4.0) * chance;
            let (own, other) = Effort { proof, refutation }.split(attacks);
            let other = other * (-p("E", 0.3) * surprise).exp();
            (least, sum) = (least.min(own + toll), sum + other);
            let guess = Effort::join(own, other, attacks);
            edges.push(Edge { played: choice.played(), child: None, toll, guess });
        }
        (Effort::join(least, sum, attacks), length)
    }

    fn list_attacks(&mut self, board: &mut Board) {
        let (side, status) = (board.turn(), board.status());
        let cells = board.answers(status).unwrap_or_else(|| self.net.active());
        self.chooser.list_of(board, &self.net, &cells, &mut self.choices);
        self.choices.sort_unstable_by(|a, b| b.cmp(a));
        // Other moves can prepare a win by fours too, but only the likeliest are worth the look.
        let mut others = 0;
        self.choices.retain(|choice| {
            let forces = |cell| board.is(cell, side, flag::FOUR | flag::OPEN_THREE);
            choice.played().cell().is_none_or(forces) || {
                others += 1;
                others <= knob("F", 10.0) as u32
            }
        });
    }
}

fn knob(name: &str, default: f32) -> f32 {
    static K: std::sync::OnceLock<[Option<f32>; 8]> = std::sync::OnceLock::new();
    K.get_or_init(|| {
        ["A", "B", "C", "D", "E", "F", "G", "H"]
            .map(|n| std::env::var(format!("K{n}")).ok().and_then(|v| v.parse().ok()))
    })[(name.as_bytes()[0] - b'A') as usize]
        .unwrap_or(default)
}

pub fn find_fours(fours: &mut Fours, board: &mut Board, most: u32) -> Option<u16> {
    fours.find(board, most, FOURS_A_LOOK)
}

/// Removals are not listed, and always have to be considered. Removing a pair that is already dead
/// comes to the same before the stone as after it.
pub fn defence(fours: &mut Fours, board: &mut Board) -> Defence {
    let status = board.status();
    match status {
        Status::Five(_) | Status::WinningFour(_) => return Defence::Free,
        Status::Lost(_) => return Defence::Among(Cells::default(), Vec::new()),
        Status::Block(_) | Status::Checked => {
            return Defence::Among(board.answers(status).unwrap_or_default(), Vec::new());
        }
        Status::Threatened | Status::Quiet => {}
    }
    board.play(Move::Pass);
    let zone =
        find_fours(fours, board, MOST_FOURS).map(|_| (fours.zone(board), fours.line.clone()));
    board.undo();
    match zone {
        Some((zone, line)) if find_fours(fours, board, MOST_FOURS).is_none() => {
            Defence::Among(zone, line)
        }
        _ => Defence::Free,
    }
}

/// The stones of the attacker's win by fours after a defender's move that ends the turn.
pub fn win_after(fours: &mut Fours, board: &mut Board, played: Move) -> Option<u16> {
    let defender = board.turn();
    board.play(played);
    let stones = (board.turn() != defender).then(|| find_fours(fours, board, MOST_FOURS)).flatten();
    board.undo();
    stones
}
