use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClockSetup {
    None,
    /// `increment_ms` is added after each turn.
    Fischer {
        initial_ms: u32,
        #[serde(default)]
        increment_ms: u32,
    },
    /// Each turn has the same time, and none is saved.
    PerMove {
        move_ms: u32,
    },
    /// After the main time, a turn that outlasts a period uses that period up.
    Byoyomi {
        main_ms: u32,
        periods: u32,
        period_ms: u32,
    },
    /// Each turn has this many days.
    Days {
        days: u32,
    },
}
