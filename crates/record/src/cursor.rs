use std::collections::HashMap;
use std::iter::successors;

use crate::{NodeId, Tree};

/// A reader's place in a tree, and the way that they last took at each fork.
#[derive(Clone, Debug)]
pub struct Cursor {
    /// From the root to the node shown.
    path: Vec<NodeId>,
    taken: HashMap<NodeId, NodeId>,
}

impl Cursor {
    pub fn node(&self) -> NodeId {
        self.path.last().copied().unwrap_or_default()
    }

    /// Stays where it is if the tree has no such node.
    pub fn go(&mut self, tree: &Tree, to: NodeId) -> bool {
        if tree.contains(to) {
            self.path = tree.path(to);
            self.taken.extend(self.path.windows(2).map(|pair| (pair[0], pair[1])));
        }
        tree.contains(to)
    }

    /// The line through the node shown, which goes on as it was last visited.
    pub fn line(&self, tree: &Tree) -> Vec<NodeId> {
        let onward = |id: &NodeId| {
            let visited = self.taken.get(id).filter(|&&child| tree.parent(child) == Some(*id));
            visited.or(tree.children(*id).first()).copied()
        };
        successors(Some(NodeId::ROOT), onward).collect()
    }

    /// Follows a change to the tree, in which `renamed` gives each node's new id. If the node
    /// shown has gone, the last one before it is shown.
    pub fn follow(&mut self, tree: &Tree, renamed: impl Fn(NodeId) -> Option<NodeId>) {
        let kept = self.path.iter().map_while(|&id| renamed(id).filter(|&id| tree.contains(id)));
        let to = kept.last().unwrap_or_default();
        let taken = self.taken.iter().filter_map(|(&from, &to)| renamed(from).zip(renamed(to)));
        self.taken = taken.collect();
        self.go(tree, to);
    }
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor { path: vec![NodeId::ROOT], taken: HashMap::new() }
    }
}
