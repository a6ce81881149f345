//! The search for a turn of five in a row: which moves it begins with, its threads, its report.

mod branches;
mod firsts;
mod history;
mod node;
mod root;
pub mod score;
mod searcher;
mod table;
mod tuning;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tengen_rules::{Game, Side, Swap2Stage};

pub use self::root::First;
use self::root::{Root, best_first};
use self::searcher::{Searcher, Stretch};
pub use self::table::Table;
pub use self::tuning::Tuning;
use super::board::Board;
use super::manner::Manner;
use super::net::{Evaluator, MOST_ESTIMATE, Network};
use super::terrain::Terrain;
use super::{swap2, turns};
use crate::{Candidate, MAX_CANDIDATES, Pause, Progress, Report, Request, Unable};

/// The table's depths end here, long after any search that a person would wait for.
const MOST_ITERATIONS: u8 = 56;
/// A win or a loss is searched this much further, for a quicker win or a longer defence.
const ITERATIONS_ONCE_DECIDED: u8 = 4;
/// An only move is searched this far, for its score.
const ITERATIONS_OF_AN_ONLY_MOVE: u8 = 10;
/// Earlier iterations are over before a thread has started.
const ITERATIONS_ALONE: u8 = 6;

pub struct Search {
    game: Game,
    actor: Side,
    /// The position at the root.
    board: Board,
    manner: Manner,
    stage: Option<Swap2Stage>,
    /// The first is the one that reports. The others only fill the table for it.
    roots: Vec<Root>,
    candidates: usize,
    max_depth: u8,
    max_nodes: u64,
}

/// What a search judges by.
#[derive(Clone, Default)]
pub struct Judgement {
    /// In place of the built-in one for the game.
    pub network: Option<Arc<Network>>,
    pub tuning: Tuning,
}

impl Search {
    pub fn new(
        terrain: Arc<Terrain>,
        game: &Game,
        request: &Request,
        judgement: &Judgement,
        threads: u32,
    ) -> Result<Search, Unable> {
        let actor = game.position().turn().ok_or(Unable::NobodyToMove)?;
        let board = Board::of(terrain, game)?;
        let (manner, stage) = (Manner::new(request), game.hints().opening.map(|step| step.stage));
        let network =
            judgement.network.clone().unwrap_or_else(|| Network::built_in(board.terrain.captures));
        let searcher = || {
            let net = Evaluator::new(network.clone(), board.terrain.grid.point_count());
            let mut searcher = Searcher::new(board.clone(), net, judgement.tuning);
            searcher.replies = firsts::distant_replies(&board, game, request);
            searcher
        };
        let mut main = searcher();
        let mut moves = match stage.filter(|&stage| swap2::seeks_balance(stage)) {
            Some(_) => firsts::among(&mut main, &swap2::tries(&board, request.seed)),
            None => firsts::list(&mut main, game, request)?,
        };
        let mut max_depth = request.max_depth.unwrap_or(u8::MAX).clamp(1, manner.max_depth());
        max_depth = max_depth.min(if moves.len() == 1 {
            ITERATIONS_OF_AN_ONLY_MOVE
        } else {
            MOST_ITERATIONS
        });
        let candidates = usize::from(request.candidates.clamp(1, MAX_CANDIDATES));
        let mut width = candidates.max(manner.width());
        if stage.is_some_and(swap2::seeks_balance) {
            (width, max_depth) = (moves.len(), max_depth.min(swap2::ITERATIONS));
        }
        // What is chosen in the opening depends on all the moves, so one share has them all.
        let mut ranks = 0..;
        let covers = |rank| request.covers(if stage.is_some() { 0 } else { rank });
        moves.retain(|_| ranks.next().is_some_and(covers));
        let threads = if request.is_plain() { threads } else { 1 };
        let searchers = [main].into_iter().chain((1..threads).map(|_| searcher()));
        let roots = searchers.map(|searcher| Root::new(searcher, moves.clone(), width)).collect();
        let max_nodes = request.max_nodes.map_or(u64::MAX, u64::from).min(manner.max_nodes());
        Ok(Search {
            game: game.clone(),
            actor,
            board,
            manner,
            stage,
            roots,
            candidates,
            max_depth,
            max_nodes,
        })
    }

    pub fn work(&mut self, table: &Table, pause: Pause) -> Progress {
        if self.is_finished() {
            return Progress::Finished;
        }
        let (main, helpers) = self.roots.split_first_mut().expect("a search has a thread");
        // The first iteration is small, and without it there is only a guess.
        let max_nodes = if main.depth == 0 { u64::MAX } else { self.max_nodes };
        let stretch = Stretch { table, pause, max_nodes };
        let deepened = match helpers.is_empty() || main.depth < ITERATIONS_ALONE {
            true => main.deepen(&stretch).is_ok(),
            false => deepen_together(main, helpers, &stretch),
        };
        match deepened {
            _ if self.is_finished() => Progress::Finished,
            true => Progress::Deeper,
            false => Progress::Paused,
        }
    }

    pub fn report(&self) -> Report {
        let root = &self.roots[0];
        let mut firsts = root.moves[..root.width].to_vec();
        best_first(&mut firsts);
        // A win that hangs on an assumption about the reply is no certainty.
        let most = if root.searcher.replies.is_some() { MOST_ESTIMATE } else { score::WIN };
        let mut board = self.board.clone();
        let mut candidate = |first: &First| {
            let (turn, line) = turns::spell_out(&mut board, &self.game, &first.line);
            let score = if first.is_final { first.score } else { first.score.min(most) };
            let (score, odds) = (score::publish(score), score::odds(score));
            Candidate { turn, score, odds, depth: first.depth, line }
        };
        let (mut candidates, choice) = match self.stage {
            _ if firsts.is_empty() => Default::default(),
            Some(stage) => {
                let candidates = swap2::candidates(stage, firsts.iter().map(candidate).collect());
                let choice = candidates[0].turn.clone();
                (candidates, choice)
            }
            None => {
                let line = self.manner.choose(&mut self.board.clone(), &self.game, &firsts);
                let choice = candidate(&First { line, ..firsts[0].clone() }).turn;
                (firsts.iter().map(candidate).collect::<Vec<_>>(), choice)
            }
        };
        candidates.truncate(self.candidates);
        let nodes = self.roots.iter().map(|root| root.searcher.nodes).sum();
        Report { side: self.actor, candidates, choice, depth: root.depth, nodes }
    }

    fn is_finished(&self) -> bool {
        let root = &self.roots[0];
        root.depth > 0 && root.searcher.nodes >= self.max_nodes
            || root.depth >= self.max_depth
            || root.decided_for > ITERATIONS_ONCE_DECIDED
            || root.moves.is_empty()
    }
}

/// The helpers search the same moves, every other one an iteration ahead, until `main` is done.
fn deepen_together(main: &mut Root, helpers: &mut [Root], stretch: &Stretch) -> bool {
    let is_done = &AtomicBool::new(false);
    std::thread::scope(|scope| {
        for (index, helper) in helpers.iter_mut().enumerate() {
            helper.depth = helper.depth.max(main.depth + 1 - (index % 2) as u8);
            // A thread that cannot start only makes the search slower.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let pause = &|| is_done.load(Ordering::Relaxed);
                let stretch = Stretch { table: stretch.table, pause, max_nodes: u64::MAX };
                while helper.depth < MOST_ITERATIONS && helper.deepen(&stretch).is_ok() {}
            });
        }
        let _stops_them = StopOnDrop(is_done);
        main.deepen(stretch).is_ok()
    })
}

/// The helpers end even if the main thread panics.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
