//! Five in a row and Omok.

mod board;
mod cells;
mod choices;
mod explain;
mod fours;
mod instinct;
pub mod learning;
mod manner;
mod moves;
mod net;
mod search;
mod shapes;
mod solver;
mod swap2;
mod terrain;
mod threats;
mod turns;
mod window;

pub use explain::explain;
pub use search::{Judgement, Search, Table};
pub use solver::{Proof, Solver};
pub use terrain::Terrain;
