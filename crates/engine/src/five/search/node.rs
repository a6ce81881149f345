//! Alpha-beta below the root: all that can settle a position before its moves are tried.

use super::score::{is_decided, seen_from};
use super::searcher::{Halted, MAX_HEIGHT, Outcome, Searcher, Stretch, Task};
use super::table::{Bound, Entry};
use crate::five::moves::Move;
use crate::five::shapes::flag;
use crate::five::threats::Status;

/// The longest run of fours that a leaf looks for.
pub const MOST_FOURS: u32 = 16;

impl Searcher {
    pub fn search(&mut self, stretch: &Stretch, task: Task) -> Outcome {
        self.visit(stretch)?;
        let height = self.board.height();
        self.lines[height].clear();
        if height >= MAX_HEIGHT {
            return Ok(0);
        } else if self.board.has_placed() {
            return self.finish_turn(stretch, task);
        }
        let status = self.board.status();
        if let Some(replies) = self.replies.filter(|_| self.board.move_count() == 1) {
            return self.distant_reply(stretch, task, &replies);
        }
        match status {
            Status::Five(_) | Status::WinningFour(_) => {
                return Ok(self.win_by_fours(task).unwrap_or(0));
            }
            Status::Lost(_) if task.is_main_line() => {
                let last = self.board.last_resort();
                return self.best_of(stretch, task, &[last]);
            }
            Status::Lost(_) => return Ok(-self.win_in(2)),
            Status::Block(cell) => return self.best_of(stretch, task, &[Move::Place(cell)]),
            _ if self.win_in(3) <= task.alpha => return Ok(self.win_in(3)),
            _ if -self.win_in(2) >= task.beta => return Ok(-self.win_in(2)),
            Status::Checked | Status::Threatened | Status::Quiet => {}
        }

        let (hash, stones) = (self.board.hash(), i32::from(self.board.move_count()));
        let known =
            stretch.table.get(hash).map(|it| Entry { score: seen_from(it.score, -stones), ..it });
        if let Some(known) = known.filter(|known| !task.is_main_line() && known.settles(task)) {
            return Ok(known.score);
        }
        let (status, eval) = match self.board.has_dead_pair(self.board.turn()) {
            true => self.judge_without_dead(status),
            false => (status, known.map_or_else(|| self.net.evaluate(&self.board), |it| it.eval)),
        };
        let (score, best, depth) = self.weigh(stretch, task, status, eval, known)?;
        let bound = match score {
            _ if score >= task.beta => Bound::Lower,
            _ if score <= task.alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        let entry = Entry { best, score: seen_from(score, stones), bound, eval, depth };
        stretch.table.put(hash, entry);
        Ok(score)
    }

    /// The mover's dead pairs are as good as gone, and a five that they hide cannot be blocked.
    fn judge_without_dead(&mut self, status: Status) -> (Status, i32) {
        let (side, net) = (self.board.turn(), &mut self.net);
        self.board.without_dead(side, |board| {
            let status = if board.has(side ^ 1, flag::FIVE) { Status::Checked } else { status };
            (status, net.evaluate(board))
        })
    }

    /// Gives the score, the best move and the depth that they are good for.
    fn weigh(
        &mut self,
        stretch: &Stretch,
        task: Task,
        status: Status,
        eval: i32,
        known: Option<Entry>,
    ) -> Result<(i32, Option<Move>, f32), Halted> {
        let (Task { alpha, beta, depth, .. }, tuning) = (task, self.tuning);
        let guess = known.filter(|known| known.improves(eval)).map_or(eval, |known| known.score);
        let may_prune = !task.is_main_line() && status != Status::Checked && !is_decided(beta);
        let is_hopeless =
            may_prune && guess + (tuning.razor + tuning.razor_slope * depth) as i32 <= alpha;
        let is_leaf = (depth <= 0.0 || is_hopeless) && status != Status::Checked;
        if is_leaf && let Some(&removal) = self.board.dead_pairs(self.board.turn() ^ 1).first() {
            let score = self.best_of(stretch, Task { depth: 0.0, ..task }, &[removal])?;
            return Ok((score, None, 0.0));
        } else if is_leaf && guess >= beta {
            return Ok((guess, None, 0.0));
        }
        let margin = (tuning.futility + tuning.futility_slope * depth) as i32;
        if may_prune && status == Status::Quiet && guess - margin >= beta {
            return Ok((guess, None, 0.0));
        }
        if let Some(win) = self.win_by_fours(task).filter(|&win| is_leaf || win >= beta) {
            return Ok((win, self.fours.line.last().map(|&cell| Move::Place(cell)), depth));
        } else if is_leaf {
            return Ok((guess, None, 0.0));
        }
        if may_prune && status == Status::Quiet && guess >= beta && depth >= tuning.pass_depth {
            let left = depth - tuning.pass_cost - tuning.pass_share * depth;
            let score = self.after(stretch, Move::Pass, Task { depth: left, ..task })?;
            if score >= beta {
                return Ok((if is_decided(score) { beta } else { score }, None, depth));
            }
        }
        self.net.evaluate(&self.board);
        let height = self.board.height();
        let mut choices = std::mem::take(&mut self.choices[height]);
        self.chooser.list(&mut self.board, &self.net, status, &mut choices);
        let found =
            self.try_moves(stretch, task, status, &mut choices, known.and_then(|it| it.best));
        self.choices[height] = choices;
        found.map(|(score, best)| (score, best, depth))
    }

    fn win_by_fours(&mut self, task: Task) -> Option<i32> {
        let found = self.fours.find(&mut self.board, MOST_FOURS, self.tuning.fours);
        self.nodes += u64::from(self.tuning.fours - self.fours.budget);
        if found.is_some() && task.is_main_line() {
            let height = self.board.height();
            self.lines[height] = self.fours.moves(&mut self.board);
        }
        found.map(|stones| self.win_in(stones))
    }
}

impl Entry {
    /// Whether it answers a probe.
    fn settles(self, task: Task) -> bool {
        let (is_high, is_deep) = (self.score >= task.beta, self.depth >= task.depth);
        let is_proved = is_decided(self.score) && (self.score > 0) == is_high;
        (is_deep || is_proved) && self.bound != if is_high { Bound::Upper } else { Bound::Lower }
    }

    /// Whether its score is nearer the truth than the evaluation.
    fn improves(self, eval: i32) -> bool {
        !is_decided(self.score)
            && self.bound != if self.score > eval { Bound::Upper } else { Bound::Lower }
    }
}
