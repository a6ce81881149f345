//! What a peer can do, and what it must not.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::lot::Share;
use crate::Seat;

/// With its escapes, and those of a letter and a signal, a part stays well within a signal.
const PART_CHARS: usize = 8000;
/// The JSON of the largest mesh takes three quarters of it.
pub(super) const MAX_GAME_BYTES: usize = 512 * 1024;

/// Something that a player, or their page for them, does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PeerAct")]
pub enum Act {
    /// A command or a line of chat, as it would go to a room's socket.
    Message(String),
    Name(String),
    /// Lays out the first game, in place of any earlier proposal.
    Propose {
        #[ts(type = "Setup")]
        game: Value,
        #[ts(type = "ClockSetup")]
        clock: Value,
    },
    /// Begins the first game. If no seat is named to play Black, the lot names one.
    Start {
        black: Option<Seat>,
    },
    /// Only tells the time, which may close a capture window, accept a marking or end the game.
    Tick,
    /// A piece of the JSON of a game that is too long for a letter. The proposal that follows has
    /// null in its place.
    #[ts(skip)]
    Part {
        first: bool,
        text: String,
    },
    #[ts(skip)]
    Commit(Share),
    #[ts(skip)]
    Reveal(Share),
}

impl Act {
    /// The acts that it travels as.
    pub(super) fn in_parts(self) -> Vec<Act> {
        let Act::Propose { game, clock } = &self else { return vec![self] };
        let chars = Vec::from_iter(game.to_string().chars());
        if chars.len() <= PART_CHARS {
            return vec![self];
        }
        let part = |(index, chars): (usize, &[char])| Act::Part {
            first: index == 0,
            text: String::from_iter(chars),
        };
        let parts = chars.chunks(PART_CHARS).enumerate().map(part);
        parts.chain([Act::Propose { game: Value::Null, clock: clock.clone() }]).collect()
    }
}

/// An act as it travels. It names no doer, so none can be made in the other's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deed {
    /// The version of the room on which its page judged it.
    pub seen: u32,
    /// How long its doer had held the move, by their own page.
    pub spent_ms: u32,
    pub act: Act,
}

/// Why a page has stopped a game for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PeerBreach")]
pub enum Breach {
    /// The other page did what the rules do not allow.
    Illegal,
    /// It sent what is no message, or too much.
    Rubbish,
    /// It revealed another share of a lot than it had committed to.
    Chance,
    /// It tells of another past than this page knows, as after one has lost its storage.
    Disagreement,
    /// It has stopped the game itself.
    Stopped,
}
