//! Iterative deepening over the first moves, which can stop anywhere and go on from there.

use super::score::{DECIDED, INFINITE, is_decided};
use super::searcher::{Halted, Searcher, Stretch, Task};
use crate::five::moves::Move;
use crate::five::shapes::flag;

/// A first move that would fall further than this below no depth waits for a later iteration.
const ROOT_PRUNING: f32 = 3.0;

/// One thread's way through the iterations.
pub struct Root {
    pub searcher: Searcher,
    /// The first `width` have exact scores, and are best first between iterations.
    pub moves: Vec<First>,
    pub width: usize,
    /// The iterations that are complete.
    pub depth: u8,
    /// The move that the next stretch begins with.
    next: usize,
    /// For how many iterations all the exact scores have been wins or losses.
    pub decided_for: u8,
}

/// A first move, and what is known of it.
#[derive(Clone, Debug)]
pub struct First {
    pub played: Move,
    /// How much less likely the network finds it than its favourite, as a logarithm.
    pub gap: f32,
    pub score: i32,
    pub depth: u8,
    /// It begins with the move.
    pub line: Vec<Move>,
    /// A score that needs no search, as that of a five or of the pass that ties.
    pub is_final: bool,
}

impl Root {
    pub fn new(searcher: Searcher, moves: Vec<First>, width: usize) -> Root {
        Root { searcher, width: width.min(moves.len()), moves, depth: 0, next: 0, decided_for: 0 }
    }

    /// Finishes an iteration.
    pub fn deepen(&mut self, stretch: &Stretch) -> Result<(), Halted> {
        while self.next < self.moves.len() {
            self.search_next(stretch).inspect_err(|_| self.searcher.board.undo_to(0))?;
            self.next += 1;
            if self.next == self.width {
                best_first(&mut self.moves[..self.width]);
            }
        }
        (self.next, self.depth) = (0, self.depth.saturating_add(1));
        let is_settled = self.moves[..self.width].iter().all(|first| is_decided(first.score));
        self.decided_for = if is_settled { self.decided_for.saturating_add(1) } else { 0 };
        Ok(())
    }

    fn search_next(&mut self, stretch: &Stretch) -> Result<(), Halted> {
        let tuning = self.searcher.tuning;
        let depth = f32::from(self.depth) * tuning.step;
        let First { played, gap, score: guess, is_final, .. } = self.moves[self.next];
        let floor = (self.next >= self.width).then(|| self.moves[self.width - 1].score);
        let score = match floor {
            _ if is_final => guess,
            None => self.exact(stretch, played, depth, guess)?,
            Some(alpha) => {
                // One that has been among the best is not taken lightly again.
                let gap = if self.moves[self.next].depth > 0 { 0.0 } else { gap };
                let reduced = depth - tuning.reduction * tuning.main_line_reduction * gap;
                if alpha > -DECIDED && reduced < -ROOT_PRUNING {
                    return Ok(());
                }
                let task = Task::probe(alpha, depth, false);
                let bound = self.searcher.later_move(stretch, played, task, reduced)?;
                if bound <= alpha {
                    return Ok(());
                }
                // It counts as better even if there is no time to learn by how much, so a quick
                // search gives it a line to show meanwhile.
                self.exact(stretch, played, depth / 2.0, bound)?;
                self.record(self.next, bound);
                return self.promote(stretch, depth);
            }
        };
        self.record(self.next, score);
        if floor.is_some_and(|floor| score > floor) {
            self.insert(self.next);
        }
        Ok(())
    }

    fn promote(&mut self, stretch: &Stretch, depth: f32) -> Result<(), Halted> {
        let place = self.insert(self.next);
        let First { played, score: guess, .. } = self.moves[place];
        let score = self.exact(stretch, played, depth, guess).inspect_err(|_| self.next += 1)?;
        self.record(place, score);
        best_first(&mut self.moves[..=self.width]);
        Ok(())
    }

    /// Moves a move up among the best, and gives its place.
    fn insert(&mut self, index: usize) -> usize {
        let place =
            self.moves[..self.width].partition_point(|it| it.score >= self.moves[index].score);
        self.moves[place..=index].rotate_right(1);
        place
    }

    fn record(&mut self, index: usize, score: i32) {
        let first = &mut self.moves[index];
        (first.score, first.depth) = (score, self.depth + 1);
        if !first.is_final {
            first.line.truncate(1);
            first.line.extend(&self.searcher.lines[1]);
        }
    }

    /// Searches in ever wider windows around a guess, until the score lies inside one.
    fn exact(
        &mut self,
        stretch: &Stretch,
        played: Move,
        depth: f32,
        guess: i32,
    ) -> Result<i32, Halted> {
        debug_assert!(played.cell().is_none_or(|cell| {
            !self.searcher.board.is(cell, self.searcher.board.turn(), flag::FIVE)
        }));
        let mut reach = if self.depth < 3 { INFINITE } else { self.searcher.tuning.aspiration };
        let (mut alpha, mut beta) = (guess - reach, guess + reach);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let task = Task { alpha, beta, depth, expects_cut: false };
            let score = self.searcher.after(stretch, played, task)?;
            reach = (2 * reach).min(INFINITE);
            match score {
                _ if score <= alpha => alpha = score - reach,
                _ if score >= beta => beta = score + reach,
                _ => return Ok(score),
            }
        }
    }
}

pub fn best_first(moves: &mut [First]) {
    moves.sort_by_key(|first| -first.score);
}
