use serde::Serialize;
use ts_rs::TS;

use crate::{ActionKind, Point, Side};

/// What a page needs in order to guide a player without knowing the rules. Derived, never stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "GameHints")]
pub struct Hints {
    /// For each side, the kinds of action that it could take now.
    pub allowed: Vec<Vec<ActionKind>>,
    pub dead_pairs: Vec<DeadPair>,
}

/// Two adjacent stones of one colour with an enemy stone directly beyond each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct DeadPair {
    /// The lower point first.
    pub pair: [Point; 2],
    pub removable_by: Side,
}
