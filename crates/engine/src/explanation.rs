//! What the engine can say about a position of five in a row, for a page to put into words.

use serde::{Deserialize, Serialize};
use tengen_rules::{Point, Side};
use ts_rs::TS;

use crate::Play;

/// The threats on the board, which take no search to find.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Explanation {
    /// Of both sides, so a point may have two. None is on a point forbidden to its side.
    pub tags: Vec<Tag>,
    /// The side to move loses by force unless it plays on one of these, makes a four or captures.
    pub must_block: Vec<Point>,
}

/// What a stone of `side` would make on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ThreatTag")]
pub struct Tag {
    pub at: Point,
    pub side: Side,
    pub threat: Threat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Threat {
    Five,
    OpenFour,
    FourFour,
    FourThree,
    ThreeThree,
}

/// Where the solver stands on whether the side to move wins by force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "SolverVerdict")]
pub enum Verdict {
    Win(ForcedWin),
    /// No series of threats wins. A slower attack still may.
    NoWin,
    Unknown,
}

/// The main line of a proof, in which the loser resists for longest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ForcedWin {
    pub side: Side,
    /// Whether every threat is a four.
    pub by_fours: bool,
    /// It ends with the five, and holds no Done.
    pub steps: Vec<WinStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WinStep {
    pub play: Play,
    pub does: WinMove,
}

/// The part that a step has in a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WinMove {
    Five,
    OpenFour,
    FourFour,
    FourThree,
    ThreeThree,
    Four,
    Three,
    /// A four that Black may not block, in Renju.
    ForbiddenBlock,
    /// Makes no four or three, and prepares an attack that cannot be stopped.
    Prepares,
    /// Either side stops a four.
    BlocksFour,
    /// The loser answers a lesser threat.
    Defends,
    /// The loser makes a four, which only delays.
    CounterFour,
    Removes,
    /// The loser has no move that helps.
    Helpless,
}
