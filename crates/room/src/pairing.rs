//! The messages of a pairing's socket, on which the server introduces two peers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::client_message::{bad_message, read_envelope};
use crate::{CommandId, MAX_SIGNAL_BYTES, Rejected};

/// What a member can say. Any message may add an `id`, which its answer carries.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PairingRequest {
    /// The creator's token, or one of 24 to 64 random letters and digits that the friend has made.
    /// The first such takes the second place.
    Hello {
        token: String,
    },
    Ping,
    /// For the other member. It is passed on unread, and dropped if they are not there.
    Signal {
        data: String,
    },
}

/// A request with its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairingEnvelope {
    pub id: Option<CommandId>,
    pub request: PairingRequest,
}

/// What the server says to a member, besides a room's `refused` and `pong`.
#[derive(Clone, Debug, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PairingMessage {
    /// The answer to the hello. It comes again whenever the other member comes or goes.
    Presence {
        /// Whether the other member has a socket open.
        together: bool,
        /// For the creator: what keeps the friend's place when the pairing is opened again.
        friend: Option<String>,
    },
    /// From the other member.
    Signal { data: String },
    /// To the sender of a `signal`.
    Acknowledged { id: Option<CommandId> },
}

impl PairingRequest {
    pub fn parse(text: &str) -> Result<PairingEnvelope, Rejected> {
        let max_bytes = |_: &_| MAX_SIGNAL_BYTES;
        read_envelope(text, max_bytes, |json, id| {
            let request = PairingRequest::deserialize(json).map_err(bad_message)?;
            Ok(PairingEnvelope { id: CommandId::parse(id)?, request })
        })
    }
}
