//! What the host's engine makes of a position, for a live board's audience.

use serde::{Deserialize, Serialize};
use tengen_record::NodeId;
use tengen_rules::{Illegal, Point, Side};
use ts_rs::TS;

use super::Study;
use crate::Refusal;
use crate::client_message::bad_message;

/// As many as an engine suggests.
const MAX_PICKS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LiveAdvice"))]
#[ts(rename = "LiveAdvice")]
pub struct Advice {
    /// The move after which it holds.
    pub node: NodeId,
    /// The side to act.
    pub side: Side,
    /// Best first.
    pub picks: Vec<Pick>,
}

/// A point that the engine suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LivePick"))]
#[ts(rename = "LivePick")]
pub struct Pick {
    pub at: Point,
    /// The side's chance of a win, from 0 to 100.
    pub percent: u8,
    /// With how many stones it wins by force.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub wins_in: Option<u8>,
}

impl Advice {
    /// Whether a board could draw it. Nobody can tell whether it is good.
    pub fn check(&self, study: &Study) -> Result<(), Refusal> {
        study.require_node(self.node)?;
        let game = &study.record().game;
        if self.picks.len() > MAX_PICKS || self.picks.iter().any(|pick| pick.percent > 100) {
            let limits =
                format_args!("advice has at most {MAX_PICKS} picks, each of 0 to 100 percent");
            return Err(bad_message(limits));
        }
        if self.side.index() >= game.side_count() {
            return Err(bad_message("the game has no such side"));
        }
        match self.picks.iter().all(|pick| pick.at.index() < game.point_count()) {
            true => Ok(()),
            false => Err(Illegal::OffBoard.into()),
        }
    }
}
