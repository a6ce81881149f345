use serde::Serialize;
use ts_rs::TS;

use crate::{Point, Side};

/// One thing that a side does. A turn can hold several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    /// Takes a dead pair off the board. Its stones may come in either order.
    Remove([Point; 2]),
    Done,
    Pass,
    /// Takes a colour, in the Swap2 opening.
    Choose(Side),
    /// Places a delegate, in Go.
    Delegate(Point),
    /// Marks the group on a point as dead or alive, for the count.
    Mark {
        at: Point,
        dead: bool,
    },
    /// Accepts the marking.
    Agree,
    /// Refuses it, which resumes play or has the board scored as it stands.
    Refuse,
    Resign,
}

/// An [`Action`] without its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ActionKind {
    Place,
    Remove,
    Done,
    Pass,
    Choose,
    Delegate,
    Mark,
    Agree,
    Refuse,
    Resign,
}

/// Why the rules refuse an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    #[error("The game has not started yet.")]
    NotStarted,
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("That point is not on the board.")]
    OffBoard,
    #[error("There is already a stone on that point.")]
    Occupied,
    #[error("Walls and portals hold no stone.")]
    Blocked,
    #[error("That point is forbidden to Black: it makes an overline, two fours or two threes.")]
    Forbidden,
    #[error("You have placed this turn's stone. End the turn with Done.")]
    AlreadyPlaced,
    #[error("Place a stone before Done, or pass.")]
    NothingPlaced,
    #[error("Those two points are not a dead pair.")]
    NotDead,
    #[error("Only your opponent may remove your stones.")]
    OwnPair,
    #[error("These rules have no such action.")]
    #[serde(rename = "not_in_this_game")]
    NoSuchAction,
    #[error("The opening does not allow that at this step.")]
    Opening,
    #[error("That piece would be enclosed, and would capture nothing.")]
    Suicide,
    #[error("That would bring back an earlier position.")]
    Ko,
    #[error("Nobody can play on wasteland.")]
    Wasteland,
    #[error("You have no delegate to play.")]
    NoDelegate,
    #[error("You have left this game.")]
    Retired,
    #[error("Play has stopped, and dead groups are being marked.")]
    Counting,
    #[error("Dead groups are marked only when play has stopped.")]
    NotCounting,
    #[error("There is no group of ordinary pieces on that point.")]
    NoGroup,
    #[error("That is so already.")]
    AlreadySo,
    #[error("You have changed the marking too often. Agree to it, or refuse it.")]
    TooManyMarks,
}
