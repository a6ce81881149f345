use serde::Serialize;
use ts_rs::TS;

use crate::{ActionKind, GoHints, Point, Side, Swap2Step};

/// What a page needs in order to guide a player without knowing the rules. Derived, never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GameHints"))]
#[ts(rename = "GameHints")]
pub struct Hints {
    /// For each side, the kinds of action that it could take now.
    pub allowed: Vec<Vec<ActionKind>>,
    pub dead_pairs: Vec<DeadPair>,
    /// Renju's forbidden points, while Black is to move.
    pub forbidden: Vec<Point>,
    /// Where the Swap2 opening stands, until the colours are chosen.
    pub opening: Option<Swap2Step>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub go: Option<GoHints>,
}

/// Two adjacent stones of one colour with an enemy stone directly beyond each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DeadPair {
    /// The lower point first.
    pub pair: [Point; 2],
    pub removable_by: Side,
}
