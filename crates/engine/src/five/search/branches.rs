//! Trying a position's moves, each as deeply as it is likely.

use super::score::{DECIDED, INFINITE};
use super::searcher::{Halted, Outcome, Searcher, Stretch, Task};
use crate::five::cells::Cells;
use crate::five::choices::{Choice, likeliest_first, shortlist, survey};
use crate::five::moves::Move;
use crate::five::net::LOGIT_UNIT;
use crate::five::shapes::flag;
use crate::five::threats::Status;

/// The depth that stopping a five costs in Omok, where there can be several ways.
const CHECK_COST: f32 = 0.05;
/// What leaving a pair, or taking another first, loses in depth until it looks better.
const LEAVING_REDUCTION: f32 = 1.5;

impl Searcher {
    /// Gives the score, and the move that raised it above `alpha`. The favourite is tried first.
    pub fn try_moves(
        &mut self,
        stretch: &Stretch,
        task: Task,
        status: Status,
        choices: &mut [Choice],
        favourite: Option<Move>,
    ) -> Result<(i32, Option<Move>), Halted> {
        let (height, tuning) = (self.board.height(), self.tuning);
        self.lines[height].clear();
        let Some((likeliest, doubt)) = survey(choices) else {
            let score = match status {
                Status::Quiet => 0,
                Status::Checked => -self.win_in(2),
                _ => -self.win_in(4),
            };
            return Ok((score, None));
        };
        let cost = match status {
            Status::Quiet => tuning.move_cost,
            Status::Checked => CHECK_COST,
            _ => tuning.answer_cost,
        };
        let full = task.depth - cost - tuning.doubt_cost * doubt;
        let scale = if task.is_main_line() { tuning.main_line_reduction } else { 1.0 };
        let extra = if task.expects_cut { tuning.cut_reduction } else { 0.0 };

        let (mut best, mut best_move, mut alpha) = (-INFINITE, None, task.alpha);
        let widest =
            (full + tuning.pruning - extra).max(0.0) / (scale * tuning.reduction) + tuning.killer;
        let listed = shortlist(choices, likeliest - (widest * LOGIT_UNIT as f32) as i32, favourite);
        self.history.recall(&self.board, &tuning, &mut choices[..listed], favourite);
        for tried in 0..choices.len() {
            // The rest are looked at only when all of these lose.
            if tried == listed && best > -DECIDED {
                break;
            } else if tried == listed {
                likeliest_first(&mut choices[listed..]);
            }
            let next = (tried..listed).max_by_key(|&index| choices[index]);
            choices.swap(tried, next.unwrap_or(tried));
            let choice = choices[tried];
            let played = choice.played();
            let full = if played.cell().is_some() { full } else { task.depth };
            let gap = (likeliest - choice.logit()).max(0) as f32 / LOGIT_UNIT as f32;
            let reduced = full - scale * tuning.reduction * gap - extra;
            let score = if best == -INFINITE {
                self.after(stretch, played, Task { alpha, depth: full, ..task })?
            } else if best > -DECIDED && reduced < -tuning.pruning {
                break;
            } else {
                self.later_move(stretch, played, Task { alpha, depth: full, ..task }, reduced)?
            };
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(played));
                if task.is_main_line() {
                    self.extend_line(played);
                }
                if score >= task.beta {
                    self.history.remember(&self.board, task.depth, played, &choices[..tried]);
                    break;
                }
            }
        }
        Ok((best, best_move))
    }

    /// Tries to show cheaply that a move is no better than `alpha`, and searches it fully if it is.
    pub fn later_move(
        &mut self,
        stretch: &Stretch,
        played: Move,
        task: Task,
        reduced: f32,
    ) -> Outcome {
        let mut score = self.after(stretch, played, Task::probe(task.alpha, reduced, false))?;
        if score > task.alpha && reduced < task.depth && task.depth > 0.0 {
            score =
                self.after(stretch, played, Task::probe(task.alpha, task.depth, task.expects_cut))?;
        }
        if score > task.alpha && task.is_main_line() {
            score = self.after(stretch, played, task)?;
        }
        Ok(score)
    }

    /// After the stone, in Omok. Near the leaves every pair is simply taken.
    pub fn finish_turn(&mut self, stretch: &Stretch, task: Task) -> Outcome {
        let endings = self.board.endings();
        let (side, is_shallow) =
            (self.board.turn(), task.depth < 1.0 && self.board.move_count() > 1);
        if is_shallow && !self.board.has(side ^ 1, flag::FIVE) {
            return self.best_of(stretch, task, &endings[..1]);
        }
        self.best_of(stretch, task, &endings)
    }

    /// The table knows nothing of this limit, so it is left out of it.
    pub fn distant_reply(&mut self, stretch: &Stretch, task: Task, replies: &Cells) -> Outcome {
        let (side, mut choices) = (self.board.turn(), Vec::new());
        let cells = Cells::from_iter(replies.iter().filter(|&cell| self.board.is_empty(cell)));
        if cells.iter().any(|cell| self.board.is(cell, side, flag::FIVE)) {
            return Ok(self.win_in(1));
        }
        self.net.evaluate(&self.board);
        self.chooser.list_of(&mut self.board, &self.net, &cells, &mut choices);
        Ok(self.try_moves(stretch, task, Status::Quiet, &mut choices, None)?.0)
    }

    /// For a few moves that cost no depth. Those after the first are searched less deeply at first.
    pub fn best_of(&mut self, stretch: &Stretch, mut task: Task, moves: &[Move]) -> Outcome {
        let mut best = -INFINITE;
        for &played in moves {
            let score = match best == -INFINITE {
                true => self.after(stretch, played, task)?,
                false => self.later_move(stretch, played, task, task.depth - LEAVING_REDUCTION)?,
            };
            if score > best {
                best = score;
                if task.is_main_line() || self.board.move_count() <= 1 {
                    self.extend_line(played);
                }
            }
            if best >= task.beta {
                break;
            }
            task.alpha = task.alpha.max(best);
        }
        Ok(best)
    }
}
