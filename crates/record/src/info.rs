use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tengen_rules::{Outcome, Reason, Side};
use ts_rs::TS;

use crate::{ClockSetup, Computer, NodeId};

/// What is known about a game apart from its moves. Its JSON leaves out what is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordInfo"))]
#[serde(default)]
#[ts(optional_fields, rename = "RecordInfo")]
pub struct Info {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// By the side that each ended with.
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    /// In milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    pub started_at: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    pub ended_at: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockSetup>,
    /// The last node that was really played: in a room, or in the game that a study was made of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_to: Option<NodeId>,
    /// Whether it was played peer to peer, so that only a player's word stands for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub unverified: bool,
    /// The node to open at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<NodeId>,
    /// What else a file said, under that format's own names, so that it can be written again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(optional, type = "Record<string, string>")]
    pub extra: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordPlayer"))]
#[serde(default)]
#[ts(optional_fields, rename = "RecordPlayer")]
pub struct Player {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A rank or a rating, as written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<String>,
    /// How it played, if it was a computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
}

/// How a game ended. A file often gives no reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verdict {
    /// Nobody, in a tie.
    pub winner: Option<Side>,
    pub reason: Option<Reason>,
}

/// A day, or as much of one as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecordDate"))]
#[ts(rename = "RecordDate")]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Info {
    pub fn player_name(&self, side: Side) -> Option<&str> {
        self.players.get(side.index())?.name.as_deref()
    }
}

impl Player {
    pub fn named(name: Option<String>) -> Player {
        Player { name, ..Player::default() }
    }

    /// With a name and a rank, for the formats that know of no computers.
    pub fn of_computer(computer: Computer) -> Player {
        let (name, rank) = (Computer::NAME.to_owned(), format!("strength {}", computer.strength));
        Player { name: Some(name), rank: Some(rank), computer: Some(computer) }
    }
}

impl From<Outcome> for Verdict {
    fn from(Outcome { winner, reason }: Outcome) -> Verdict {
        Verdict { winner, reason: Some(reason) }
    }
}
