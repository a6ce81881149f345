//! One thread's state, and the step from a position to the next.

use super::history::History;
use super::score::WIN;
use super::table::Table;
use super::tuning::Tuning;
use crate::Pause;
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::choices::{Choice, Chooser};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::net::Evaluator;

/// The most actions in a line.
pub const MAX_HEIGHT: usize = 120;
/// The caller is asked about a pause after this many nodes.
const NODES_A_LOOK: u64 = 256;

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
    pub fours: Fours,
    /// By height, kept for their memory.
    pub choices: Vec<Vec<Choice>>,
    pub history: History,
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

pub type Outcome = Result<i32, Halted>;

impl Task {
    /// Asks only whether the score is above `alpha`.
    pub fn probe(alpha: i32, depth: f32, expects_cut: bool) -> Task {
        Task { alpha, beta: alpha + 1, depth, expects_cut }
    }

    pub fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Searcher {
    pub fn new(board: Board, net: Evaluator, tuning: Tuning) -> Searcher {
        Searcher {
            history: History::new(board.terrain.grid.point_count()),
            board,
            net,
            tuning,
            nodes: 0,
            replies: None,
            lines: vec![Vec::new(); MAX_HEIGHT + 2],
            chooser: Chooser::default(),
            fours: Fours::new(),
            choices: vec![Vec::new(); MAX_HEIGHT + 2],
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

    /// Counts a node, and now and then looks whether the stretch is over.
    pub fn visit(&mut self, stretch: &Stretch) -> Result<(), Halted> {
        self.nodes += 1;
        if self.nodes < self.next_look {
            return Ok(());
        }
        self.next_look = self.nodes + NODES_A_LOOK;
        if self.nodes >= stretch.max_nodes || (stretch.pause)() { Err(Halted) } else { Ok(()) }
    }

    /// Makes a move and the line below it the best line from here.
    pub fn extend_line(&mut self, played: Move) {
        let (here, below) = self.lines[self.board.height()..].split_at_mut(1);
        here[0].clear();
        here[0].push(played);
        here[0].extend_from_slice(&below[0]);
    }
}
