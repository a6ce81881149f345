use serde::{Deserialize, Serialize};
use tengen_record::{Branch, NodeId, Shape, Step};
use tengen_rules::{Point, Side};
use ts_rs::TS;

/// A change that someone asks of a study. A move is played after `node`, by whichever side can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StudyCommand {
    Place {
        node: NodeId,
        at: Point,
    },
    Delegate {
        node: NodeId,
        at: Point,
    },
    Remove {
        node: NodeId,
        pair: [Point; 2],
    },
    Pass {
        node: NodeId,
    },
    Choose {
        node: NodeId,
        colour: Side,
    },
    /// Takes out the node and all that follows it.
    Delete {
        node: NodeId,
    },
    /// Undoes the deletion of `node`.
    Restore {
        node: NodeId,
    },
    /// Makes the line through `node` the main line.
    Promote {
        node: NodeId,
    },
    /// An empty text takes the comment away.
    Comment {
        node: NodeId,
        text: String,
    },
    /// Replaces what is drawn on one point. Null clears it.
    Mark {
        node: NodeId,
        at: Point,
        mark: Option<Shape>,
    },
}

/// A change to a study, with its effects. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "StudyEdit"))]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "StudyEdit")]
pub enum Edit {
    Added { node: NodeId, parent: NodeId, step: Step },
    Deleted { node: NodeId },
    Restored { branch: Branch },
    Promoted { node: NodeId },
    Commented { node: NodeId, text: String },
    Marked { node: NodeId, at: Point, mark: Option<Shape> },
}

impl StudyCommand {
    pub fn node(&self) -> NodeId {
        use StudyCommand::*;
        let (Place { node, .. }
        | Delegate { node, .. }
        | Remove { node, .. }
        | Pass { node }
        | Choose { node, .. }
        | Delete { node }
        | Restore { node }
        | Promote { node }
        | Comment { node, .. }
        | Mark { node, .. }) = self;
        *node
    }

    pub(super) fn node_mut(&mut self) -> &mut NodeId {
        use StudyCommand::*;
        let (Place { node, .. }
        | Delegate { node, .. }
        | Remove { node, .. }
        | Pass { node }
        | Choose { node, .. }
        | Delete { node }
        | Restore { node }
        | Promote { node }
        | Comment { node, .. }
        | Mark { node, .. }) = self;
        node
    }
}
