use serde::Serialize;
use ts_rs::TS;

use crate::{GameId, Seat};

/// A player's call to the room to go over its finished game together. It is not in the log, and
/// lapses when the next game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReviewCall {
    pub game: GameId,
    pub by: Seat,
}
