use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Betrayal, Direction, Halt, Outcome, Point, Reason, Side};

/// A fact about a game, with its effects. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    Started,
    /// Each side's stones of a game that starts from a position.
    Arranged {
        stones: Vec<Vec<Point>>,
    },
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
    /// The player of `side` took `colour`. If the two differ, the players have changed sides.
    Chose {
        side: Side,
        colour: Side,
    },
    /// In Go, a delegate is placed.
    Delegated {
        side: Side,
        at: Point,
    },
    /// Points become wasteland, for good or through the beat `until`. Beats count the turns of all
    /// sides from 0, those of sides that have left included.
    Wasted {
        points: Vec<Point>,
        until: Option<u32>,
    },
    /// Wasteland is empty again.
    Recovered {
        points: Vec<Point>,
    },
    /// So many of the prisoners of `side` join its supply.
    Defected {
        side: Side,
        count: u32,
    },
    /// A round has ended, and nobody is to move until chance has had its turn.
    ChanceDue,
    Betrayed(Betrayal),
    /// `side` is out of a game that the others go on with.
    Retired {
        side: Side,
        reason: Reason,
    },
    /// Nobody is to move, and dead groups are marked.
    Halted {
        cause: Halt,
    },
    /// `side` has marked a group as dead or alive, which withdraws every agreement.
    Marked {
        side: Side,
        points: Vec<Point>,
        dead: bool,
    },
    Agreed {
        side: Side,
    },
    /// `side` has refused the marking, which is dropped.
    Resumed {
        side: Side,
    },
    /// `side` begins a turn.
    Turn {
        side: Side,
    },
    /// The game goes back to where it stood after the first `keep` events of its line. The line
    /// is the game's events without takebacks and without what they undid.
    TakenBack {
        keep: u32,
    },
    /// `lines` holds each winning line from end to end, and `directions` the way that each runs.
    Ended {
        result: Outcome,
        lines: Vec<Vec<Point>>,
        directions: Vec<Direction>,
    },
}

impl GameEvent {
    /// An end with no winning line.
    pub fn end(winner: Option<Side>, reason: Reason) -> GameEvent {
        let result = Outcome { winner, reason };
        GameEvent::Ended { result, lines: Vec::new(), directions: Vec::new() }
    }
}
