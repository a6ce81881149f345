use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Full strength. The weakest is 0.
pub const MAX_STRENGTH: u8 = 100;
/// The most candidates in one report. Each costs about as much search as the first.
pub const MAX_CANDIDATES: u8 = 20;

/// What the engine is asked about a position. How long it thinks is up to the caller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "EngineRequest")]
pub struct Request {
    /// How many of the best turns to report, at most [`MAX_CANDIDATES`].
    pub candidates: u8,
    pub max_depth: Option<u8>,
    /// In Go, playouts.
    pub max_nodes: Option<u32>,
    /// Up to [`MAX_STRENGTH`]. Below that it looks less far, and errs.
    pub strength: u8,
    pub style: Style,
    /// For all that the engine leaves to chance.
    pub seed: u32,
    /// On a grid: the stone is at least this far from all of the mover's own.
    pub own_distance: Option<u8>,
    /// On a grid: the reply is taken to be at least this far from the opponent's last stone.
    pub reply_distance: Option<u8>,
    pub share: Option<Share>,
}

/// Which of several nearly equal turns the engine plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EngineStyle")]
pub enum Style {
    #[default]
    Normal,
    Aggressive,
    Defensive,
    /// Plays for a draw, and wins only if all else loses.
    Troll,
}

/// One part of a search that `count` engines with no common memory divide between them.
/// [`Report::merge`](crate::Report::merge) joins their reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "EngineShare")]
pub struct Share {
    pub index: u8,
    pub count: u8,
}

impl Default for Request {
    fn default() -> Request {
        Request {
            candidates: 1,
            max_depth: None,
            max_nodes: None,
            strength: MAX_STRENGTH,
            style: Style::Normal,
            seed: 0,
            own_distance: None,
            reply_distance: None,
            share: None,
        }
    }
}

impl Request {
    /// Whether the turn to play is simply the best. No other search is divided.
    pub fn is_plain(&self) -> bool {
        self.strength >= MAX_STRENGTH && self.style == Style::Normal
    }

    /// Whether the first move of this rank, best first, falls to this engine.
    pub(crate) fn covers(&self, rank: usize) -> bool {
        self.share.is_none_or(|Share { index, count }| match self.is_plain() {
            true => rank % usize::from(count.max(1)) == usize::from(index),
            false => index == 0,
        })
    }
}
