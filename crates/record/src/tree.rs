//! The variation tree. Nothing here recurses, so no depth can overflow the stack.

use std::iter::{from_fn, successors};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::slots::Slots;
use crate::{Entry, Node, NodeId, Step};

/// The most nodes in one tree, deleted ones included. A large opening library has 200,000.
pub const MAX_NODES: usize = 1_000_000;
/// The most steps in one line: twice the longest game that a room allows.
pub const MAX_DEPTH: u32 = 20_000;

/// Nodes under a root. The first child of each continues its main line.
#[derive(Clone, Debug)]
pub struct Tree {
    slots: Slots<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Slot {
    node: Node,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    depth: u32,
}

/// A node and all below it, taken out of a tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Branch {
    /// Its place among its siblings.
    rank: u32,
    /// The first gives both its id and its parent.
    nodes: Vec<Entry>,
}

/// Why a tree cannot take a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error("a game has at most {MAX_NODES} nodes")]
    TooManyNodes,
    #[error("a line has at most {MAX_DEPTH} steps")]
    TooDeep,
    #[error("there is no node {}", .0.0)]
    UnknownNode(NodeId),
    #[error("two nodes have the id {}", .0.0)]
    TakenId(NodeId),
}

impl Tree {
    pub fn new(root: Node) -> Tree {
        Tree {
            slots: Slots::new(Slot { node: root, parent: None, children: Vec::new(), depth: 0 }),
        }
    }

    /// Builds a tree from the list that [`Tree::entries`] gives.
    pub fn from_entries(entries: impl IntoIterator<Item = Entry>) -> Result<Tree, TreeError> {
        let mut entries = entries.into_iter();
        let mut tree = Tree::new(entries.next().map(|root| root.node).unwrap_or_default());
        tree.extend(entries)?;
        Ok(tree)
    }

    pub fn contains(&self, id: NodeId) -> bool {
        self.slots.get(id).is_some()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slots.get(id)?.parent
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        self.slots.get(id).map_or(&[], |slot| &slot.children)
    }

    /// The nodes from the root to `id`, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// A node, its parent, and so on to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.contains(id).then_some(id), |&id| self.parent(id))
    }

    /// A node, its first child, and so on to a leaf.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.contains(id).then_some(id), |&id| self.children(id).first().copied())
    }

    /// The root and the nodes of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = &Node> {
        self.line_from(NodeId::ROOT).map(|id| &self[id])
    }

    pub fn has_variations(&self) -> bool {
        self.line_from(NodeId::ROOT).any(|id| self.children(id).len() > 1)
    }

    /// A node and all below it, depth first.
    pub fn walk(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = Vec::from_iter(self.contains(from).then_some(from));
        from_fn(move || {
            let id = waiting.pop()?;
            waiting.extend(self.children(id).iter().rev());
            Some(id)
        })
    }

    /// Every node, by id.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.slots.iter().map(|(_, slot)| &slot.node)
    }

    /// The stones and passes in all variations.
    pub fn move_count(&self) -> usize {
        self.nodes().filter(|node| node.step.is_move()).count()
    }

    /// Every node, depth first, each saying no more than it must of its place.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries_from(NodeId::ROOT)
    }

    /// The id that a new child of `parent` would get, if it can have one.
    pub fn next_id(&self, parent: NodeId) -> Result<NodeId, TreeError> {
        let id = self.slots.next_id();
        self.depth_for(id, parent).map(|_| id)
    }

    /// Where ids go on, if the newest nodes have been deleted. It is stored with the entries, so
    /// that no id ever names a second node.
    pub fn ids_resume_at(&self) -> Option<NodeId> {
        let (highest, _) = self.slots.iter().next_back()?;
        Some(self.slots.next_id()).filter(|next| next.0 > highest.0 + 1)
    }

    /// Takes back what [`Tree::ids_resume_at`] gave.
    pub fn resuming_ids_at(mut self, next: Option<NodeId>) -> Tree {
        self.slots.skip_to(next.unwrap_or_default());
        self
    }

    /// Adds a last child.
    pub fn add(&mut self, parent: NodeId, node: impl Into<Node>) -> Result<NodeId, TreeError> {
        let id = self.slots.next_id();
        self.insert(id, parent, node.into()).map(|()| id)
    }

    /// Adds a last child under an id that was chosen elsewhere.
    pub fn insert(&mut self, id: NodeId, parent: NodeId, node: Node) -> Result<(), TreeError> {
        let depth = self.depth_for(id, parent)?;
        self.slots.insert(id, Slot { node, parent: Some(parent), children: Vec::new(), depth });
        if let Some(slot) = self.slots.get_mut(parent) {
            // Most nodes have one child, and a list would set aside room for four.
            slot.children.reserve_exact(usize::from(slot.children.is_empty()));
            slot.children.push(id);
        }
        Ok(())
    }

    /// Makes a node the first of its siblings.
    pub fn raise(&mut self, id: NodeId) {
        self.set_rank(id, 0);
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        self.path(id).into_iter().for_each(|id| self.raise(id));
    }

    pub fn is_on_main_line(&self, id: NodeId) -> bool {
        self.ancestry(id).all(|id| self.rank(id).is_none_or(|rank| rank == 0))
    }

    /// Takes out a node and all below it. The root cannot be.
    pub fn cut(&mut self, id: NodeId) -> Option<Branch> {
        let (parent, rank) = (self.parent(id)?, self.rank(id)?);
        let branch = Branch { rank: rank as u32, nodes: self.entries_from(id).collect() };
        for id in self.walk(id).collect::<Vec<_>>() {
            self.slots.remove(id);
        }
        self.slots.get_mut(parent)?.children.remove(rank);
        Some(branch)
    }

    /// Whether a branch's parent is there, and its ids are free.
    pub fn can_graft(&self, branch: &Branch) -> bool {
        let mut last = NodeId::ROOT;
        self.contains(branch.parent())
            && branch.nodes.iter().all(|entry| {
                last = entry.id.unwrap_or(NodeId(last.0 + 1));
                !self.contains(last)
            })
    }

    /// Puts back what [`Tree::cut`] took out.
    pub fn graft(&mut self, branch: Branch) -> Result<(), TreeError> {
        let top = branch.top();
        self.extend(branch.nodes)?;
        self.set_rank(top, branch.rank as usize);
        Ok(())
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) -> Result<(), TreeError> {
        let mut last = NodeId::ROOT;
        for Entry { id, parent, node } in entries {
            let id = id.unwrap_or(NodeId(last.0 + 1));
            self.insert(id, parent.unwrap_or(last), node)?;
            last = id;
        }
        Ok(())
    }

    fn entries_from(&self, top: NodeId) -> impl Iterator<Item = Entry> {
        let mut last = None;
        self.walk(top).map(move |id| {
            let last = last.replace(id);
            let expected = last.map_or(NodeId::ROOT, |last| NodeId(last.0 + 1));
            Entry {
                id: Some(id).filter(|&id| id != expected),
                parent: self.parent(id).filter(|&parent| Some(parent) != last),
                node: self[id].clone(),
            }
        })
    }

    fn depth_for(&self, id: NodeId, parent: NodeId) -> Result<u32, TreeError> {
        match self.slots.get(parent) {
            None => Err(TreeError::UnknownNode(parent)),
            Some(_) if id.index() >= MAX_NODES => Err(TreeError::TooManyNodes),
            Some(_) if self.contains(id) => Err(TreeError::TakenId(id)),
            Some(Slot { depth: MAX_DEPTH.., .. }) => Err(TreeError::TooDeep),
            Some(slot) => Ok(slot.depth + 1),
        }
    }

    fn rank(&self, id: NodeId) -> Option<usize> {
        self.children(self.parent(id)?).iter().position(|&sibling| sibling == id)
    }

    fn set_rank(&mut self, id: NodeId, rank: usize) {
        if let Some((parent, old)) = self.parent(id).zip(self.rank(id))
            && let Some(Slot { children, .. }) = self.slots.get_mut(parent)
        {
            children.remove(old);
            children.insert(rank.min(children.len()), id);
        }
    }
}

impl Branch {
    pub fn top(&self) -> NodeId {
        self.nodes.first().and_then(|top| top.id).unwrap_or_default()
    }

    /// Whether it was taken from under `parent`, and its top has this step.
    pub fn begins_with(&self, parent: NodeId, step: &Step) -> bool {
        self.parent() == parent && self.nodes.first().is_some_and(|top| top.node.step == *step)
    }

    fn parent(&self) -> NodeId {
        self.nodes.first().and_then(|top| top.parent).unwrap_or_default()
    }
}

impl Default for Tree {
    fn default() -> Tree {
        Tree::new(Node::default())
    }
}

/// Trees are equal when they hold the same nodes under the same ids, whatever has been deleted.
impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.slots.iter().eq(other.slots.iter())
    }
}

impl Eq for Tree {}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.slots.get(id).expect("the node is in the tree").node
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.slots.get_mut(id).expect("the node is in the tree").node
    }
}
