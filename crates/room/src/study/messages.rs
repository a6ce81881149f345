//! What is said on a study's socket. Refusals and pongs are as on a room's.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tengen_record::{NodeId, Record};
use ts_rs::TS;

use super::{Edit, StudyCommand};
use crate::client_message::{bad_message, read_envelope};
use crate::{CommandId, Refusal, Rejected};

/// The longest message to a study that is acted on, in bytes. The longest comment fits.
pub const MAX_STUDY_MESSAGE_BYTES: usize = 48 * 1024;

/// What a client can say. Any message may add an `id`, which its answer carries back.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(transform = crate::schema::add_id))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyRequest {
    /// The device's secret tells an owner from a visitor.
    Hello {
        #[ts(optional)]
        device: Option<String>,
        /// Of the tree that the sender has.
        #[ts(optional)]
        digest: Option<String>,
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
}

/// What a study says.
#[derive(Debug, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyMessage<'a> {
    /// The snapshot that later updates build on.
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
}

impl StudyRequest {
    pub fn parse(text: &str) -> Result<(Option<CommandId>, StudyRequest), Rejected> {
        read_envelope(text, MAX_STUDY_MESSAGE_BYTES, |json, id| {
            Ok((CommandId::parse(id)?, StudyRequest::from_json(json)?))
        })
    }

    /// An untagged variant's own error says nothing, so an edit is read again for its error.
    fn from_json(json: &Value) -> Result<StudyRequest, Refusal> {
        StudyRequest::deserialize(json).or_else(|_| match json["type"].as_str() {
            Some(kind @ ("hello" | "show" | "set_editors")) => {
                Err(bad_message(format_args!("a field of `{kind}` is missing or wrong")))
            }
            _ => StudyCommand::deserialize(json).map(StudyRequest::Edit).map_err(bad_message),
        })
    }
}
