//! What is said in a room, and who may read it. Chat is not in the log, so that it can be erased.

use serde::Serialize;
use ts_rs::TS;

use crate::{ChatText, Name, Seat};

/// Lines kept of each channel of a room's chat.
pub const CHAT_LINES: usize = 100;

/// One thing said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChatLine {
    /// Rises through a room's lines, across both channels.
    pub number: u32,
    #[serde(flatten)]
    pub speaker: Speaker,
    pub text: ChatText,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
}

/// Who said it, which also decides where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "channel", rename_all = "snake_case")]
pub enum Speaker {
    Players {
        seat: Seat,
    },
    /// `voice` stays the same for one browser in one room, and tells nothing else about it.
    Spectators {
        voice: String,
        name: Option<Name>,
    },
}

/// The two conversations of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Players,
    Spectators,
}

impl Speaker {
    pub fn channel(&self) -> Channel {
        match self {
            Speaker::Players { .. } => Channel::Players,
            Speaker::Spectators { .. } => Channel::Spectators,
        }
    }
}

impl Channel {
    /// The players talk in private, and hear no advice while they play.
    pub fn is_open_to(self, reader: Option<Seat>, in_play: bool) -> bool {
        match self {
            Channel::Players => reader.is_some(),
            Channel::Spectators => reader.is_none() || !in_play,
        }
    }
}
