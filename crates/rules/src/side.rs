use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A colour in one game, numbered in playing order: 0 is Black, 1 White, 2 Green and 3 Violet.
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

    /// The side after it, among so many.
    pub fn next(self, side_count: usize) -> Side {
        Side(((self.index() + 1) % side_count) as u8)
    }

    /// Its colour, in English.
    pub fn name(self) -> &'static str {
        ["Black", "White", "Green", "Violet"][self.index()]
    }

    /// The index, for tables that hold a value per side.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
