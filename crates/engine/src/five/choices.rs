//! The moves worth a look in a position, as the network ranks them.

use multiversion::multiversion;

use super::board::Board;
use super::cells::{Cell, Cells};
use super::moves::Move;
use super::net::{Evaluator, LOGIT_UNIT};
use super::shapes::flag;
use super::threats::Status;

/// In Omok a three can also be met by preparing a capture, so other moves are only marked down.
const IGNORING_A_THREE: i32 = 5 * LOGIT_UNIT;
/// The network ranks only stones. Removing a pair is put this far above the best of them.
const REMOVING: i32 = LOGIT_UNIT;

/// A move and its score, which compare by the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice(i32);

impl Choice {
    pub fn new(played: Move, logit: i32) -> Choice {
        Choice(logit.clamp(i16::MIN.into(), i16::MAX.into()) << 16 | i32::from(played.pack()))
    }

    pub fn played(self) -> Move {
        Move::unpack(self.0 as u16)
    }

    pub fn logit(self) -> i32 {
        self.0 >> 16
    }
}

impl Board {
    /// The points on which a stone does not plainly lose to a threat, if there is a threat.
    pub fn answers(&mut self, status: Status) -> Option<Cells> {
        let (side, enemy) = (self.turn(), self.turn() ^ 1);
        let capture = if self.has_captures() { flag::CAPTURE } else { 0 };
        let (blocks, counters) = match status {
            Status::Lost(_) | Status::Block(_) | Status::Checked => {
                (self.cells_with(enemy, flag::FIVE), capture)
            }
            Status::Threatened => (self.defences(enemy), capture | flag::FOUR),
            Status::Five(_) | Status::WinningFour(_) | Status::Quiet => return None,
        };
        Some(blocks.join(&self.cells_with(side, counters), |a, b| a | b))
    }

    /// What a mover who has placed can still do.
    pub fn endings(&self) -> Vec<Move> {
        let mut moves = self.dead_pairs(self.turn() ^ 1);
        moves.push(Move::Done);
        moves
    }
}

/// Lists the legal moves of a mover who has yet to place.
#[derive(Default)]
pub struct Chooser {
    scored: Vec<(i32, Cell)>,
}

impl Chooser {
    /// The evaluator must have evaluated this position last.
    pub fn list(
        &mut self,
        board: &mut Board,
        net: &Evaluator,
        status: Status,
        into: &mut Vec<Choice>,
    ) {
        let answers = board.answers(status);
        let is_loose = status == Status::Threatened && board.has_captures();
        let cells = answers.filter(|_| !is_loose).unwrap_or_else(|| net.active());
        self.list_of(board, net, &cells, into);
        if let Some(answers) = answers.filter(|_| is_loose) {
            for choice in into.iter_mut() {
                if choice.played().cell().is_some_and(|cell| !answers.contains(cell)) {
                    *choice = Choice::new(choice.played(), choice.logit() - IGNORING_A_THREE);
                }
            }
        }
    }

    /// The removals, and the stones on some points.
    pub fn list_of(
        &mut self,
        board: &mut Board,
        net: &Evaluator,
        cells: &Cells,
        into: &mut Vec<Choice>,
    ) {
        let side = board.turn();
        self.scored.clear();
        net.rank(side, cells, &mut self.scored);
        if board.is_restricted(side) && board.has(side, flag::DOUBLE) {
            self.scored.retain(|&(_, cell)| !board.is_forbidden(cell, side));
        }
        into.clear();
        into.extend(self.scored.iter().map(|&(logit, cell)| Choice::new(Move::Place(cell), logit)));
        if board.has_dead_pair(side ^ 1) {
            let logit = into.iter().max().map_or(0, |best| best.logit()) + REMOVING;
            into.extend(board.dead_pairs(side ^ 1).into_iter().map(|it| Choice::new(it, logit)));
        }
    }
}

/// The score of the likeliest move, and the doubt about it: minus the logarithm of its chance.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
pub fn survey(choices: &[Choice]) -> Option<(i32, f32)> {
    const ONE: f32 = 65536.0;
    let best = choices.iter().map(|choice| choice.logit()).fold(i32::MIN, i32::max);
    // (1 - x/16)^16 is near enough to e^-x. Whole numbers add up alike in any order.
    let share = |choice: &Choice| {
        let mut power = (65535 - 65536 / 16 / LOGIT_UNIT * (best - choice.logit())).max(0) as u32;
        for _ in 0..4 {
            power = (power * power) >> 16;
        }
        power
    };
    (!choices.is_empty())
        .then(|| (best, (choices.iter().map(share).sum::<u32>() as f32 / ONE).ln()))
}

/// Brings the moves with at least some score to the front, and gives their number.
pub fn shortlist(choices: &mut [Choice], least: i32, favourite: Option<Move>) -> usize {
    let (favourite, mut count) = (favourite.unwrap_or(Move::Pass).pack(), 0);
    for index in 0..choices.len() {
        let choice = choices[index];
        if choice.logit() >= least || choice.0 as u16 == favourite {
            choices.swap(count, index);
            count += 1;
        }
    }
    count
}

pub fn likeliest_first(choices: &mut [Choice]) {
    choices.sort_unstable_by(|a, b| b.cmp(a));
}
