use serde::{Deserialize, Deserializer, Serialize, de};
use ts_rs::TS;

/// How a computer plays. Logs and records store it, so its JSON may only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Computer {
    /// From 0 to 100.
    #[serde(deserialize_with = "strength")]
    #[cfg_attr(feature = "schema", schemars(range(max = 100)))]
    #[ts(type = "number")]
    pub strength: u8,
    pub style: ComputerStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ComputerStyle {
    #[default]
    Normal,
    Aggressive,
    Defensive,
    /// Plays for a draw, and wins only if all else loses.
    Troll,
}

impl Computer {
    pub const MAX_STRENGTH: u8 = 100;
    /// What records call it, for searches and other programs. A page has its own word.
    pub const NAME: &str = "Computer";
}

impl Default for Computer {
    fn default() -> Computer {
        Computer { strength: Computer::MAX_STRENGTH, style: ComputerStyle::Normal }
    }
}

fn strength<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let strength = u8::try_from(i64::deserialize(deserializer)?).ok();
    strength
        .filter(|&strength| strength <= Computer::MAX_STRENGTH)
        .ok_or_else(|| de::Error::custom("a strength is from 0 to 100"))
}
