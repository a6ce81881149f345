use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place on a board, by index. On a grid that is `y * size + x` from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point(pub u16);

impl Point {
    /// The index, for tables that hold a value per point.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
