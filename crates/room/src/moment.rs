use std::ops::Add;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A time in milliseconds, on a clock that runs only while games can be played. It stands still
/// while a server is down, which is how that time is charged to nobody.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Moment(#[ts(type = "number")] pub u64);

impl Moment {
    /// Milliseconds since an earlier moment, and none since a later one.
    pub fn since(self, earlier: Moment) -> u32 {
        u32::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(u32::MAX)
    }
}

impl Add<u32> for Moment {
    type Output = Moment;

    fn add(self, ms: u32) -> Moment {
        Moment(self.0 + u64::from(ms))
    }
}
