use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A colour in one game, numbered in playing order: 0 is Black and 1 is White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Side(pub u8);

impl Side {
    pub const BLACK: Side = Side(0);
    pub const WHITE: Side = Side(1);

    /// The other side of a game for two.
    pub fn opponent(self) -> Side {
        Side(self.0 ^ 1)
    }

    /// The index, for tables that hold a value per side.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
