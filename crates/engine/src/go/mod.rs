//! Go on any graph: Monte Carlo tree search guided by an influence map, and the judging of dead groups.
//!
//! The search plays on a quick board of its own. The real rules judge every move at its root.

mod board;
mod dice;
mod goal;
mod ground;
mod influence;
mod land;
mod manner;
mod marking;
mod plan;
mod playout;
mod priors;
mod scoring;
mod search;
mod shapes;
mod stones;
mod survey;
mod tactics;
mod tree;
mod verdict;

pub use self::influence::{Influence, influence};
pub use self::marking::{count_actions, dead_groups};
pub(crate) use self::search::Search;
