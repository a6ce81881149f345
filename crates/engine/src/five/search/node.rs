//! Alpha-beta below the root.

use super::score::{DECIDED, INFINITE, WIN, is_decided, seen_from};
use super::table::{Bound, Entry, Table};
use super::tuning::Tuning;
use crate::Pause;
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::choices::{Choice, Chooser, shortlist, survey};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::net::{Evaluator, LOGIT_UNIT};
use crate::five::shapes::flag;
use crate::five::threats::Status;

/// The most actions in a line.
pub const MAX_HEIGHT: usize = 120;
const MOST_FOURS: u32 = 16;
/// The caller is asked about a pause after this many nodes.
const NODES_A_LOOK: u64 = 256;
const HISTORY_MOST: i32 = 1 << 12;

/// All that one thread changes as it searches.
pub struct Searcher {
    pub board: Board,
    pub net: Evaluator,
    pub tuning: Tuning,
    pub nodes: u64,
    /// The only points that the first reply may take.
    pub replies: Option<Cells>,
    /// By height, the best line from there.
    pub lines: Vec<Vec<Move>>,
    pub chooser: Chooser,
    fours: Fours,
    choices: Vec<Vec<Choice>>,
    killers: Vec<Option<Move>>,
    /// By point and side.
    history: Vec<[i32; 2]>,
    next_look: u64,
}

/// What bounds a stretch of search.
pub struct Stretch<'a> {
    pub table: &'a Table,
    pub pause: Pause<'a>,
    pub max_nodes: u64,
}

/// The stretch is over, and the board is left where it was reached.
pub struct Halted;

#[derive(Clone, Copy)]
pub struct Task {
    pub alpha: i32,
    pub beta: i32,
    pub depth: f32,
    pub expects_cut: bool,
}

type Outcome = Result<i32, Halted>;

impl Task {
    /// Asks only whether the score is above `alpha`.
    pub fn probe(alpha: i32, depth: f32, expects_cut: bool) -> Task {
        Task { alpha, beta: alpha + 1, depth, expects_cut }
    }

    fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Searcher {
    pub fn new(board: Board, net: Evaluator, tuning: Tuning) -> Searcher {
        Searcher {
            history: vec![[0; 2]; board.terrain.grid.point_count()],
            board,
            net,
            tuning,
            nodes: 0,
            replies: None,
            lines: vec![Vec::new(); MAX_HEIGHT + 2],
            chooser: Chooser::default(),
            fours: Fours::new(),
            choices: vec![Vec::new(); MAX_HEIGHT + 2],
            killers: vec![None; MAX_HEIGHT + 2],
            next_look: 0,
        }
    }

    /// The score of a move for its player. The task is theirs too, with the depth that is left.
    pub fn after(&mut self, stretch: &Stretch, played: Move, task: Task) -> Outcome {
        let side = self.board.turn();
        self.board.play(played);
        let score = if self.board.turn() == side {
            self.search(stretch, task)?
        } else {
            let Task { alpha, beta, depth, expects_cut } = task;
            let expects_cut = !expects_cut && !task.is_main_line();
            -self.search(stretch, Task { alpha: -beta, beta: -alpha, depth, expects_cut })?
        };
        self.board.undo();
        Ok(score)
    }

    /// The score of making five with the stone of some number from here.
    pub fn win_in(&self, stones: u16) -> i32 {
        WIN - i32::from(self.board.move_count() + stones)
    }

    fn search(&mut self, stretch: &Stretch, task: Task) -> Outcome {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + NODES_A_LOOK;
            if self.nodes >= stretch.max_nodes || (stretch.pause)() {
                return Err(Halted);
            }
        }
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
        stretch
            .table
            .put(hash, Entry { best, score: seen_from(score, stones), bound, eval, depth });
        Ok(score)
    }

    /// The mover's dead pairs are as good as gone, and a five that they hide cannot be blocked.
    fn judge_without_dead(&mut self, status: Status) -> (Status, i32) {
        let (side, net) = (self.board.turn(), &mut self.net);
        self.board.without_dead(side, |board| {
            (
                if board.has(side ^ 1, flag::FIVE) { Status::Checked } else { status },
                net.evaluate(board),
            )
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
            return Ok((
                self.best_of(stretch, Task { depth: 0.0, ..task }, &[removal])?,
                None,
                0.0,
            ));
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

    fn try_moves(
        &mut self,
        stretch: &Stretch,
        task: Task,
        status: Status,
        choices: &mut [Choice],
        favourite: Option<Move>,
    ) -> Result<(i32, Option<Move>), Halted> {
        let (side, height, tuning) = (self.board.turn(), self.board.height(), self.tuning);
        self.lines[height].clear();
        let Some((likeliest, doubt)) = survey(choices) else {
            return Ok((
                match status {
                    Status::Quiet => 0,
                    Status::Checked => -self.win_in(2),
                    _ => -self.win_in(4),
                },
                None,
            ));
        };
        let cost = match status {
            Status::Quiet => tuning.move_cost,
            Status::Checked => 0.05,
            _ => tuning.answer_cost,
        };
        let full = task.depth - cost - tuning.doubt_cost * doubt;
        let scale = if task.is_main_line() { tuning.main_line_reduction } else { 1.0 };
        let extra = if task.expects_cut { tuning.cut_reduction } else { 0.0 };

        let (mut best, mut best_move, mut alpha) = (-INFINITE, None, task.alpha);
        let widest =
            (full + tuning.pruning - extra).max(0.0) / (scale * tuning.reduction) + tuning.killer;
        let listed = shortlist(choices, likeliest - (widest * LOGIT_UNIT as f32) as i32, favourite);
        self.recall(&mut choices[..listed], favourite, likeliest);
        for tried in 0..choices.len() {
            // The rest are looked at only when all of these lose.
            if tried == listed && best > -DECIDED {
                break;
            } else if tried == listed {
                choices[listed..].sort_unstable_by(|a, b| b.cmp(a));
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
                    self.remember(side, task.depth, played, &choices[..tried]);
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
    fn finish_turn(&mut self, stretch: &Stretch, task: Task) -> Outcome {
        let endings = self.board.endings();
        let (side, is_shallow) =
            (self.board.turn(), task.depth < 1.0 && self.board.move_count() > 1);
        if is_shallow && !self.board.has(side ^ 1, flag::FIVE) {
            return self.best_of(stretch, task, &endings[..1]);
        }
        self.best_of(stretch, task, &endings)
    }

    /// The table knows nothing of this limit, so it is left out of it.
    fn distant_reply(&mut self, stretch: &Stretch, task: Task, replies: &Cells) -> Outcome {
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
    fn best_of(&mut self, stretch: &Stretch, mut task: Task, moves: &[Move]) -> Outcome {
        let mut best = -INFINITE;
        for &played in moves {
            let score = match best == -INFINITE {
                true => self.after(stretch, played, task)?,
                false => self.later_move(stretch, played, task, task.depth - 1.5)?,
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

    fn win_by_fours(&mut self, task: Task) -> Option<i32> {
        let found = self.fours.find(&mut self.board, MOST_FOURS, self.tuning.fours);
        self.nodes += u64::from(self.tuning.fours - self.fours.budget);
        if found.is_some() && task.is_main_line() {
            let height = self.board.height();
            self.lines[height] = self.fours.moves(&mut self.board);
        }
        found.map(|stones| self.win_in(stones))
    }

    fn extend_line(&mut self, played: Move) {
        let (here, below) = self.lines[self.board.height()..].split_at_mut(1);
        here[0].clear();
        here[0].push(played);
        here[0].extend_from_slice(&below[0]);
    }

    /// Adds what the search has learned to what the network thinks.
    fn recall(&self, choices: &mut [Choice], favourite: Option<Move>, likeliest: i32) {
        let (side, killer) = (self.board.turn(), self.killers[self.board.height()]);
        let [history, bonus] =
            [self.tuning.history, self.tuning.killer].map(|it| (it * LOGIT_UNIT as f32) as i32);
        for choice in choices {
            let played = choice.played();
            let record = played.cell().map_or(0, |cell| self.history[usize::from(cell)][side]);
            let added =
                record * history / HISTORY_MOST + if Some(played) == killer { bonus } else { 0 };
            let is_favourite = Some(played) == favourite;
            let logit =
                if is_favourite { likeliest + 8 * LOGIT_UNIT } else { choice.logit() + added };
            *choice = Choice::new(played, logit);
        }
    }

    fn remember(&mut self, side: usize, depth: f32, refutation: Move, failures: &[Choice]) {
        self.killers[self.board.height()] = Some(refutation);
        let gain = (60.0 + 120.0 * depth).min(1000.0) as i32;
        let failures = failures.iter().map(|choice| (choice.played(), -gain));
        for (played, change) in failures.chain([(refutation, gain)]) {
            if let Some(cell) = played.cell() {
                let record = &mut self.history[usize::from(cell)][side];
                *record += change - *record * change.abs() / HISTORY_MOST;
            }
        }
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
