use serde::Serialize;
use serde_json::Value;
use tengen_rules::{Point, Side};
use ts_rs::TS;

use crate::{ChatLine, CommandId, Event, Hints, Presence, Refusal, ReviewCall, Seat, View};

/// Rises when a page built for the last number could no longer follow a room.
pub const PROTOCOL: u32 = 1;

/// What a room says on a socket.
#[derive(Clone, Debug, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The snapshot that later updates build on. It comes again when a seat is given back.
    Welcome {
        protocol: u32,
        /// None for a spectator.
        seat: Option<Seat>,
        /// The side that the seat plays in the current game.
        side: Option<Side>,
        /// The seat that the hello's invite is for.
        invited: Option<Seat>,
        /// Whether the token waits for the opponent's approval.
        asking: bool,
        /// Whether the token is the creator's, who can silence a spectator.
        creator: bool,
        view: Box<View>,
        /// The latest chat that this visitor may read.
        chat: Vec<ChatLine>,
    },
    /// To everyone, once it is stored.
    Update {
        seq: u32,
        step: u32,
        /// When it was accepted, in milliseconds since 1970.
        #[ts(type = "number")]
        at: i64,
        /// The id of the command that caused it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<CommandId>,
        events: Vec<Event>,
        hints: Hints,
    },
    /// To the sender alone.
    Refused {
        /// The message's `id` as it came, or null.
        #[ts(type = "string | number | null")]
        id: Value,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Presence(Presence),
    /// To everyone when a player calls, and after each welcome while that game is on the table.
    Review(ReviewCall),
    /// Lines that this visitor may now read. One whose number is known is not new.
    Chat {
        lines: Vec<ChatLine>,
    },
    /// A spectator may no longer talk here, and what they said is erased.
    Silenced {
        voice: String,
    },
    /// A player's `signal`, to the players' other sockets.
    Signal {
        seat: Seat,
        data: String,
    },
    /// To the sender of a `survey`: each side's territory, without the groups marked as dead.
    Survey {
        id: Option<CommandId>,
        step: u32,
        territory: Vec<Vec<Point>>,
    },
    /// To the sender of a `chat` or a `silence` once it is stored, or of a `signal`.
    Acknowledged {
        id: Option<CommandId>,
    },
    Pong,
}

impl ServerMessage {
    pub fn refused(id: Option<CommandId>, refusal: Refusal) -> ServerMessage {
        ServerMessage::Refused { id: id.map_or(Value::Null, Value::from), refusal }
    }
}
