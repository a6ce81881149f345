use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Outcome, Point, Reason, Side};

/// A fact about a game, with its effects. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    Started,
    Placed {
        side: Side,
        at: Point,
    },
    /// `side` took the stones on `points` off the board.
    Removed {
        side: Side,
        points: Vec<Point>,
    },
    Done {
        side: Side,
    },
    Passed {
        side: Side,
    },
    /// `side` begins a turn.
    Turn {
        side: Side,
    },
    /// `lines` holds each winning line, in order from end to end.
    Ended {
        result: Outcome,
        lines: Vec<Vec<Point>>,
    },
}

impl GameEvent {
    pub(crate) fn win(winner: Side, reason: Reason, lines: Vec<Vec<Point>>) -> GameEvent {
        GameEvent::Ended { result: Outcome { winner: Some(winner), reason }, lines }
    }

    pub(crate) fn tie(reason: Reason) -> GameEvent {
        GameEvent::Ended { result: Outcome { winner: None, reason }, lines: Vec::new() }
    }
}
