//! Repeating in one tree the edits that were made in another, where both grew from the same.
//!
//! The trees may number their nodes differently, so a node is known by the steps that lead to it.
//! Where the two disagree, nothing that either has added is lost.

use serde::Serialize;
use tengen_record::{Node, NodeId, Record, Shape, Step, Tree};
use tengen_rules::{Action, Point};
use ts_rs::TS;

use super::{Replica, StudyCommand, TRASH_BRANCHES, comment};
use crate::{Code, Refusal};

/// What a merge has cost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Carried {
    /// The number of changes that had no place.
    pub missed: u32,
    /// The branches that it took out, in order. All of them can be restored.
    pub deleted: Vec<NodeId>,
}

/// A node of the later tree, with its like in the earlier one and in the replica's.
#[derive(Clone, Copy)]
struct Place {
    before: Option<NodeId>,
    after: NodeId,
    here: Option<NodeId>,
}

struct Carrier<'a> {
    replica: &'a mut Replica,
    before: &'a Tree,
    after: &'a Tree,
    carried: Carried,
}

pub(super) fn carry_over(replica: &mut Replica, before: &Record, after: &Record) -> Carried {
    // On a board of another size, a point's number means another point.
    let root_of = |record: &Record| record.game.has_points_of(&after.game).then_some(NodeId::ROOT);
    let root =
        Place { before: root_of(before), after: NodeId::ROOT, here: root_of(replica.record()) };
    let mut carrier =
        Carrier { replica, before: &before.tree, after: &after.tree, carried: Carried::default() };
    let (mut waiting, mut promoted) = (vec![(root, true)], None);
    while let Some((place, is_main)) = waiting.pop() {
        carrier.annotate(place);
        carrier.prune(place);
        for (rank, &child) in after.tree.children(place.after).iter().enumerate() {
            let (child, is_main) = (carrier.descend(place, child), is_main && rank == 0);
            if is_main && carrier.has_overtaken(place, child) {
                promoted = child.here;
            }
            waiting.push((child, is_main));
        }
    }
    if let Some(node) = promoted {
        carrier.command(StudyCommand::Promote { node });
    }
    carrier.carried
}

/// Fits a command for `here`, whose author saw its node as `named` in another tree. A comment joins
/// one that they did not see, and a branch that holds more than they saw is not deleted.
pub(super) fn spare_unseen(
    command: &mut StudyCommand,
    here: &Tree,
    seen: &Tree,
    named: NodeId,
) -> Result<(), Refusal> {
    if !here.contains(command.node()) {
        return Ok(());
    }
    match command {
        StudyCommand::Comment { node, text } if seen.contains(named) => {
            // As it would be stored, since it may have been.
            let (new, stored) = (comment(text)?, &here[*node].comment);
            *text = merged_comment(&seen[named].comment, &new, stored).unwrap_or(stored.clone());
        }
        StudyCommand::Delete { node }
            if !seen.contains(named) || !is_within(here, *node, seen, named) =>
        {
            return Err(Refusal::new(Code::Stale, "The branch holds more than was deleted."));
        }
        _ => {}
    }
    Ok(())
}

impl Carrier<'_> {
    fn here(&self) -> &Tree {
        &self.replica.record().tree
    }

    fn command(&mut self, command: StudyCommand) -> bool {
        let is_done = self.replica.edit(command).is_ok();
        self.carried.missed += u32::from(!is_done);
        is_done
    }

    /// Finds a child's like, and plays it if it is new.
    fn descend(&mut self, parent: Place, after: NodeId) -> Place {
        let before = parent.before.and_then(|under| like(self.after, after, self.before, under));
        let here = parent.here.and_then(|under| like(self.after, after, self.here(), under));
        let is_new = before.is_none() && here.is_none();
        Place { before, after, here: if is_new { self.play(parent.here, after) } else { here } }
    }

    fn play(&mut self, parent: Option<NodeId>, new: NodeId) -> Option<NodeId> {
        let step = &self.after[new].step;
        let is_leaf = self.after.children(new).is_empty();
        // The replica's own move, which was stored unheard and has been taken back since.
        if is_leaf && parent.is_some_and(|parent| self.replica.has_deleted(parent, step)) {
            return None;
        }
        let Some(command) = parent.and_then(|parent| command_for(step, parent)) else {
            self.carried.missed += 1;
            return None;
        };
        self.command(command).then(|| self.replica.node())
    }

    /// Deletes what has been deleted there, unless it has been worked on here or could not be undone.
    fn prune(&mut self, place: Place) {
        let Some((before, here)) = place.before.zip(place.here) else { return };
        for &old in self.before.children(before) {
            if like(self.before, old, self.after, place.after).is_none()
                && let Some(node) = like(self.before, old, self.here(), here)
                && is_within(self.here(), node, self.before, old)
            {
                if self.carried.deleted.len() == TRASH_BRANCHES {
                    self.carried.missed += 1;
                } else if self.command(StudyCommand::Delete { node }) {
                    self.carried.deleted.push(node);
                }
            }
        }
    }

    /// Whether a first child has come before a sibling that was ahead of it.
    fn has_overtaken(&self, parent: Place, first: Place) -> bool {
        let siblings = parent.before.map_or(&[][..], |parent| self.before.children(parent));
        let mut ahead = siblings.iter().take_while(|&&sibling| Some(sibling) != first.before);
        ahead.any(|&sibling| like(self.before, sibling, self.after, parent.after).is_some())
    }

    fn annotate(&mut self, place: Place) {
        let bare = Node::default();
        let (old, new) =
            (place.before.map_or(&bare, |id| &self.before[id]), &self.after[place.after]);
        if (&old.comment, &old.marks) == (&new.comment, &new.marks) {
            return;
        }
        let Some(node) = place.here else {
            self.carried.missed += 1;
            return;
        };
        let own = self.here()[node].clone();
        if let Some(text) = merged_comment(&old.comment, &new.comment, &own.comment) {
            self.command(StudyCommand::Comment { node, text });
        }
        let mut marked = Vec::from_iter(old.marks.iter().chain(&new.marks).map(|mark| mark.at));
        marked.sort_unstable();
        marked.dedup();
        for at in marked {
            let [old, new, own] = [old, new, &own].map(|node| shape_at(node, at));
            if old != new && old == own {
                self.command(StudyCommand::Mark { node, at, mark: new.cloned() });
            }
        }
    }
}

/// The child of `under` in `other` that has a node's step. Siblings with one step pair off in order.
fn like(tree: &Tree, node: NodeId, other: &Tree, under: NodeId) -> Option<NodeId> {
    let step = &tree[node].step;
    let elder = tree.children(tree.parent(node)?).iter().take_while(|&&sibling| sibling != node);
    let twins = elder.filter(|&&sibling| tree[sibling].step == *step).count();
    other.children(under).iter().copied().filter(|&child| other[child].step == *step).nth(twins)
}

/// Whether a branch has no move, comment or mark that the other lacks.
fn is_within(tree: &Tree, top: NodeId, other: &Tree, other_top: NodeId) -> bool {
    let mut waiting = vec![(top, Some(other_top))];
    while let Some((node, counterpart)) = waiting.pop() {
        let Some(under) = counterpart.filter(|&it| other[it] == tree[node]) else { return false };
        waiting.extend(tree.children(node).iter().map(|&it| (it, like(tree, it, other, under))));
    }
    true
}

/// None if the own comment stays. Two that were both rewritten are both kept.
fn merged_comment(old: &str, new: &str, own: &str) -> Option<String> {
    if old == new {
        None
    } else if own == old {
        Some(new.to_owned())
    } else {
        (!own.contains(new)).then(|| format!("{own}\n\n{new}"))
    }
}

fn shape_at(node: &Node, at: Point) -> Option<&Shape> {
    node.marks.iter().find(|mark| mark.at == at).map(|mark| &mark.shape)
}

fn command_for(step: &Step, node: NodeId) -> Option<StudyCommand> {
    Some(match step.action()?.1 {
        Action::Place(at) => StudyCommand::Place { node, at },
        Action::Delegate(at) => StudyCommand::Delegate { node, at },
        Action::Remove(pair) => StudyCommand::Remove { node, pair },
        Action::Pass => StudyCommand::Pass { node },
        Action::Choose(colour) => StudyCommand::Choose { node, colour },
        Action::Done | Action::Resign | Action::Mark { .. } | Action::Agree | Action::Refuse => {
            return None;
        }
    })
}
