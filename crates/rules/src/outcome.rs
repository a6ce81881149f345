use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    /// Nobody, in a tie.
    pub winner: Option<Side>,
    pub reason: Reason,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Five,
    Resignation,
    Passes,
    FullBoard,
    ActionLimit,
    /// The loser's clock ran out.
    Time,
    /// A draw was offered and accepted.
    Agreement,
    /// One player stayed away, and the other claimed a win or a draw.
    Absence,
    /// The board was counted, in Go.
    Score,
    /// Called off before each had moved. It counts for nothing.
    Aborted,
    /// A clock ran out for a player who was away and had never moved. It counts for nothing.
    NoShow,
}

impl Reason {
    /// Whether a game that ends so was played at all.
    pub fn counts(self) -> bool {
        !matches!(self, Reason::Aborted | Reason::NoShow)
    }
}
