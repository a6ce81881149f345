//! The learned evaluation: a small network that gives a position's value and ranks its moves.
//!
//! Each window has a row of numbers. An empty point adds up the rows of its four lines, and keeps
//! what passes a threshold. The sum of that over the board, seen from each side, feeds one hidden
//! layer, which gives the value and the weights by which each point is scored as a move.
//! Nothing in it knows a board's size or shape.

mod evaluator;
mod features;
mod weights;

pub use evaluator::{Evaluator, LOGIT_UNIT, MOST_ESTIMATE, Network};
pub use features::{FEATURES, FEATURES_A_ROW, ROWS, row_features, row_of};
pub use weights::{BadWeights, Weights};

/// The numbers that a point holds for one side.
pub const CHANNELS: usize = 32;
/// For both.
pub const WIDTH: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
/// What a point's sum loses before it counts, so that a point that sees no stone adds nothing.
pub const THRESHOLD: f32 = 0.25;
/// The most that it then counts for.
pub const CEILING: f32 = 2.0;
/// By which the sum over the board is scaled for the hidden layer.
pub const POOLING: f32 = 1.0 / 16.0;
/// The score of odds of e to 1.
pub const SCORE_UNIT: f32 = 200.0;
