use serde::{Deserialize, Serialize};
use tengen_rules::{Chart, Point};
use ts_rs::TS;

use crate::Record;

/// The size of a tree, and the board at the end of its main line.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outline {
    /// The stones and passes of the main line.
    pub moves: u32,
    /// Those of all variations.
    pub nodes: u32,
    pub commented: bool,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    pub last: Option<Point>,
    /// The stones that have won.
    pub winning: Vec<Point>,
    /// For a board that is not square.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub chart: Option<Chart>,
}

impl Outline {
    pub fn of(record: &Record) -> Outline {
        let referee = record.referee_at_end();
        Outline {
            moves: referee.moves(),
            nodes: record.tree.move_count() as u32,
            commented: record.tree.nodes().any(|node| !node.comment.is_empty()),
            stones: referee.stones().by_side(),
            last: referee.stones().last(),
            winning: referee.ending().map(|ending| ending.lines.concat()).unwrap_or_default(),
            chart: record.game.go().and_then(|go| go.board.chart()),
        }
    }
}
