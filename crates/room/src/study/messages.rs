//! What is said on a study's socket. Refusals and pongs are as on a room's.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tengen_record::{NodeId, Record};
use tengen_rules::Point;
use ts_rs::TS;

use super::live::BadToken;
use super::{Advice, Audience, Edit, LiveBoard, Role, StudyCommand, Tally, Token};
use crate::client_message::{bad_message, read_envelope};
use crate::{CommandId, Refusal, Rejected};

/// The longest message to a study that is acted on, in bytes. The longest comment fits.
pub const MAX_STUDY_MESSAGE_BYTES: usize = 48 * 1024;

/// A request, with the fields that any may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyEnvelope {
    pub id: Option<CommandId>,
    /// Of the live board's record that the sender has.
    pub generation: Option<u32>,
    pub request: StudyRequest,
}

/// What a client can say. Any message may add an `id`, which its answer carries back.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::schema::add_id_and_generation))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyRequest {
    /// The device's secret tells an owner from a visitor.
    Hello {
        #[ts(optional)]
        device: Option<String>,
        /// Of the tree that the sender has.
        #[ts(optional)]
        digest: Option<String>,
        #[ts(optional)]
        role: Option<Role>,
    },
    Ping,
    /// An editor takes those who follow to a node.
    Show {
        node: NodeId,
    },
    /// An owner says who may edit.
    SetEditors {
        editors: Editors,
    },
    /// A live board's owner says how it is drawn.
    SetLook {
        look: Token,
    },
    /// A live board's owner shows what their engine suggests, or with null takes that away.
    Advise {
        advice: Option<Advice>,
    },
    /// A live board's owner shows a node, and asks for the next move. Another `round` starts afresh.
    OpenVote {
        node: NodeId,
        round: u32,
    },
    CloseVote,
    /// Casts or changes the one vote of the hello's device.
    Vote {
        round: u32,
        at: Point,
    },
    #[serde(untagged)]
    Edit(StudyCommand),
}

/// Who may edit a study.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Editors {
    #[default]
    Owners,
    /// Whoever has its link.
    Anyone,
}

/// Who is in a study, and who may edit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyPresence {
    pub visitors: u32,
    pub editors: Editors,
    /// Only a live board has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub audience: Option<Audience>,
}

/// What a study says.
#[derive(Debug, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyMessage<'a> {
    /// The snapshot that later updates build on. It comes again when the record is replaced.
    Welcome {
        protocol: u32,
        seq: u32,
        owner: bool,
        #[serde(flatten)]
        presence: StudyPresence,
        /// Where the editors have taken those who follow.
        shown: Option<NodeId>,
        /// In the project's own JSON. Null if the hello's digest shows that the sender has it.
        #[ts(type = "unknown")]
        record: Option<&'a Record>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        live: Option<LiveBoard>,
    },
    /// To everyone, once it is stored.
    Update {
        seq: u32,
        /// For the sender alone, the id of the command that caused it.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<CommandId>,
        edit: &'a Edit,
    },
    /// To the sender of anything that was done, or was already so, and brought no update.
    Acknowledged {
        id: Option<CommandId>,
    },
    /// To everyone but the editor who went there.
    Shown {
        node: NodeId,
    },
    Presence(StudyPresence),
    Look {
        look: Token,
    },
    Advice {
        advice: Option<Advice>,
    },
    /// To everyone: at once when a vote opens or closes, and in batches as ballots come.
    Tally {
        tally: Option<Tally>,
    },
    /// To each socket of a device whose vote has been counted.
    Voted {
        round: u32,
        at: Point,
    },
}

impl StudyRequest {
    pub fn parse(text: &str) -> Result<StudyEnvelope, Rejected> {
        read_envelope(
            text,
            |_| MAX_STUDY_MESSAGE_BYTES,
            |json, id| {
                let generation = Option::deserialize(&json["generation"])
                    .map_err(|_| bad_message("`generation` must be a whole number"))?;
                let (id, request) = (CommandId::parse(id)?, StudyRequest::from_json(json)?);
                Ok(StudyEnvelope { id, generation, request })
            },
        )
    }

    /// An untagged variant's own error says nothing, so an edit is read again for its error.
    fn from_json(json: &Value) -> Result<StudyRequest, Refusal> {
        StudyRequest::deserialize(json).or_else(|_| match json["type"].as_str() {
            Some("set_look") => Err(bad_message(BadToken)),
            Some(kind @ ("hello" | "show" | "set_editors" | "advise" | "open_vote" | "vote")) => {
                Err(bad_message(format_args!("a field of `{kind}` is missing or wrong")))
            }
            _ => StudyCommand::deserialize(json).map(StudyRequest::Edit).map_err(bad_message),
        })
    }
}
