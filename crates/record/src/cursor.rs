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

    /// At each fork, the child last visited, where that is not the first. In rising order.
    pub fn visited(&self, tree: &Tree) -> Vec<NodeId> {
        let mut visited = Vec::new();
        for (&parent, &child) in &self.taken {
            if tree.parent(child) == Some(parent) && tree.children(parent).first() != Some(&child) {
                visited.push(child);
            }
        }
        visited.sort_unstable();
        visited
    }

    /// Takes back what [`Cursor::visited`] gave, but for nodes that have gone, and stays put.
    pub fn revisit(&mut self, tree: &Tree, nodes: &[NodeId]) {
        self.taken.extend(nodes.iter().filter_map(|&node| Some((tree.parent(node)?, node))));
        self.go(tree, self.node());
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
