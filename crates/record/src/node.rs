use serde::{Deserialize, Serialize};
use tengen_rules::Point;
use ts_rs::TS;

use crate::Step;

/// Names a node for as long as it is in its tree, through edits, storage and our own JSON.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NodeId(pub u32);

/// A step, with what has been said about the position after it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TreeNode"))]
#[ts(rename = "TreeNode")]
pub struct Node {
    #[serde(flatten)]
    pub step: Step,
    #[serde(flatten)]
    pub times: Times,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[ts(optional, as = "Option<String>")]
    pub comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Mark>>")]
    pub marks: Vec<Mark>,
}

/// What is known of when a step was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[ts(optional_fields)]
pub struct Times {
    /// How long the player took over it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<u32>,
    /// What their clock showed afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u32>,
}

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    pub at: Point,
    #[serde(flatten)]
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "shape", rename_all = "snake_case")]
pub enum Shape {
    Circle,
    Triangle,
    Square,
    Cross,
    Label { text: String },
}

/// A node in a list of nodes, in which parents come first and siblings in their order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TreeEntry"))]
#[ts(rename = "TreeEntry")]
pub struct Entry {
    /// Left out when it is one more than the entry before's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub id: Option<NodeId>,
    /// Left out when it is the entry before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub parent: Option<NodeId>,
    #[serde(flatten)]
    pub node: Node,
}

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Node {
    pub(crate) fn fits(&self, point_count: usize, side_count: usize) -> bool {
        self.step.fits(point_count, side_count)
            && self.marks.iter().all(|mark| mark.at.index() < point_count)
    }
}

impl From<Step> for Node {
    fn from(step: Step) -> Node {
        Node { step, ..Node::default() }
    }
}
