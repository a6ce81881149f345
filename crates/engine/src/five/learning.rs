//! What the trainer needs: the network's measures and weights, and positions as it sees them.

use std::sync::Arc;

use tengen_rules::{Game, Point, Setup};

use super::board::Board;
pub use super::net::{
    BadWeights, CEILING, CHANNELS, FEATURES_A_ROW, HIDDEN, Network, POOLING, ROWS, SCORE_UNIT,
    THRESHOLD, WIDTH, Weights, row_features,
};
pub use super::search::{Judgement, Tuning};
use super::terrain::Terrain;
use super::threats::Status;
use crate::Unable;

/// Reads the positions of games with one set-up.
pub struct Reader(Arc<Terrain>);

/// An empty point that sees a stone.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub at: Point,
    pub rows: [u16; 4],
    /// Whether the search would ask the network about a stone here.
    pub is_choice: bool,
}

impl Reader {
    pub fn new(setup: &Setup) -> Result<Reader, Unable> {
        Ok(Reader(Arc::new(Terrain::new(setup)?)))
    }

    /// None for a position that the search would not evaluate.
    pub fn read(&self, game: &Game) -> Option<Vec<Outlook>> {
        let mut board = Board::of(self.0.clone(), game).ok()?;
        let status = board.status();
        let is_settled = !board.has_placed() && !board.has_dead_pair(board.turn() ^ 1);
        if !is_settled || !matches!(status, Status::Quiet | Status::Threatened) {
            return None;
        }
        let answers = board.answers(status);
        let outlooks = board.empty_cells().map(|cell| Outlook {
            at: Point(cell),
            rows: board.rows(cell),
            is_choice: answers.is_none_or(|answers| answers.contains(cell)),
        });
        Some(outlooks.filter(|outlook| outlook.rows != [0; 4]).collect())
    }
}
