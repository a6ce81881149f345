use std::collections::BTreeMap;

use crate::NodeId;

/// Values by node id. Ids nearly always count up from 0, and then this is a plain list. Those
/// beyond a gap go in a map, so that a file cannot claim memory by naming a high id.
#[derive(Clone, Debug)]
pub(crate) struct Slots<T> {
    listed: Vec<Option<T>>,
    /// Every id here is beyond the list.
    scattered: BTreeMap<NodeId, T>,
    next_id: NodeId,
}

impl<T> Slots<T> {
    pub fn new(root: T) -> Slots<T> {
        Slots { listed: vec![Some(root)], scattered: BTreeMap::new(), next_id: NodeId(1) }
    }

    /// One more than the highest id that there has been.
    pub fn next_id(&self) -> NodeId {
        self.next_id
    }

    pub fn skip_to(&mut self, id: NodeId) {
        self.next_id = self.next_id.max(id);
    }

    pub fn get(&self, id: NodeId) -> Option<&T> {
        self.listed.get(id.index()).map_or_else(|| self.scattered.get(&id), Option::as_ref)
    }

    pub fn get_mut(&mut self, id: NodeId) -> Option<&mut T> {
        self.listed.get_mut(id.index()).map_or_else(|| self.scattered.get_mut(&id), Option::as_mut)
    }

    /// The id must be free.
    pub fn insert(&mut self, id: NodeId, value: T) {
        self.skip_to(NodeId(id.0 + 1));
        if let Some(slot) = self.listed.get_mut(id.index()) {
            *slot = Some(value);
        } else if id.index() == self.listed.len() {
            self.listed.push(Some(value));
        } else {
            self.scattered.insert(id, value);
        }
    }

    pub fn remove(&mut self, id: NodeId) {
        match self.listed.get_mut(id.index()) {
            Some(slot) => *slot = None,
            None => drop(self.scattered.remove(&id)),
        }
    }

    /// By rising id.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (NodeId, &T)> {
        let listed = (0..self.listed.len() as u32).map(NodeId).zip(&self.listed);
        let listed = listed.filter_map(|(id, slot)| Some((id, slot.as_ref()?)));
        listed.chain(self.scattered.iter().map(|(&id, value)| (id, value)))
    }
}
