//! One person's copy of a study, which shows their edits before the server has stored them.

use std::collections::{HashMap, VecDeque};
use std::mem;

use tengen_record::{Cursor, NodeId, Player, Record, Scene, Step, TreeError};
use tengen_rules::{Illegal, Side};

use super::{Carried, Edit, Ruling, Study, StudyCommand, carry};
use crate::{Name, Refusal};

/// Keeps the study as the server has it, and the commands that wait on top of that.
///
/// Only the oldest waiting command is sent. It names stored nodes alone, whereas a later one may
/// name a node whose id is a guess until the server has given it.
#[derive(Clone, Debug)]
pub struct Replica {
    stored: Study,
    /// `stored` with the waiting commands done. None while there are none.
    ahead: Option<Study>,
    waiting: VecDeque<Waiting>,
    last_ticket: u32,
    cursor: Cursor,
    /// Nodes that are kept track of while their ids change.
    bookmarks: Vec<Option<NodeId>>,
    /// Why waiting commands were given up, until that has been told.
    losses: Vec<Refusal>,
}

#[derive(Clone, Debug)]
struct Waiting {
    ticket: u32,
    command: StudyCommand,
    ruling: Ruling,
}

impl Replica {
    pub fn new(record: Record) -> Replica {
        let (stored, waiting, cursor) = (Study::new(record), VecDeque::new(), Cursor::default());
        let (bookmarks, losses) = (Vec::new(), Vec::new());
        Replica { stored, ahead: None, waiting, last_ticket: 0, cursor, bookmarks, losses }
    }

    /// For a game that its first edit will make a study of, so that this one is judged as the
    /// server will judge it.
    pub fn of_game(mut record: Record) -> Replica {
        record.pin_played_line();
        Replica::new(record)
    }

    /// The record with the waiting commands done.
    pub fn record(&self) -> &Record {
        self.shown().record()
    }

    /// The record as the server is known to have it.
    pub fn stored(&self) -> &Record {
        self.stored.record()
    }

    pub fn node(&self) -> NodeId {
        self.cursor.node()
    }

    pub fn scene(&self) -> Scene {
        Scene::new(self.record(), &self.cursor)
    }

    /// Whether there is such a node.
    pub fn go(&mut self, node: NodeId) -> bool {
        self.cursor.go(&self.ahead.as_ref().unwrap_or(&self.stored).record.tree, node)
    }

    /// See [`Cursor::visited`].
    pub fn visited(&self) -> Vec<NodeId> {
        self.cursor.visited(&self.record().tree)
    }

    /// Takes back what [`Replica::visited`] gave.
    pub fn revisit(&mut self, nodes: &[NodeId]) {
        self.cursor.revisit(&self.ahead.as_ref().unwrap_or(&self.stored).record.tree, nodes);
    }

    /// Does a command at once, and keeps it for the server. The cursor follows a move.
    pub fn edit(&mut self, command: StudyCommand) -> Result<(), Refusal> {
        use StudyCommand::{Comment, Delete, Mark, Promote};
        let ruling = self.shown().decide(&command)?;
        let stays =
            matches!(command, Delete { .. } | Promote { .. } | Comment { .. } | Mark { .. });
        let node = ruling.node;
        if let Some(edit) = &ruling.edit {
            let ahead = self.ahead.get_or_insert_with(|| self.stored.clone());
            ahead.apply(edit).expect("the edit was decided for this state");
            self.last_ticket += 1;
            self.waiting.push_back(Waiting { ticket: self.last_ticket, command, ruling });
            self.follow(Some);
        }
        if !stays {
            self.go(node);
        }
        Ok(())
    }

    /// Takes every waiting command as stored, for a record that no server keeps.
    pub fn settle(&mut self) {
        self.waiting.clear();
        if let Some(ahead) = self.ahead.take() {
            self.stored = ahead;
        }
    }

    /// A blank name takes the name away. No command does this, so a server that keeps the study
    /// needs the record anew, and what waited is settled.
    pub fn name_player(&mut self, side: Side, typed: &str) -> Result<(), Refusal> {
        let (name, side_count) = (Name::parse(typed)?, self.record().game.side_count());
        if side.index() >= side_count {
            return Err(Illegal::NoSuchAction.into());
        }
        self.settle();
        let players = &mut self.stored.record.info.players;
        players.resize(side_count, Player::default());
        players[side.index()].name = name.map(|name| name.as_str().to_owned());
        Ok(())
    }

    /// Makes the edits that led from `before` to `after`, as far as they fit beside those that led
    /// from `before` to this record. The cursor stays.
    pub fn carry_over(&mut self, before: &Record, after: &Record) -> Carried {
        let cursor = self.cursor.clone();
        let carried = carry::carry_over(self, before, after);
        self.cursor = cursor;
        self.follow(Some);
        if self.record().info.players == before.info.players {
            for study in self.ahead.iter_mut().chain([&mut self.stored]) {
                study.record.info.players.clone_from(&after.info.players);
            }
        }
        carried
    }

    /// The command to send, and its id. It is safe to send again.
    pub fn outgoing(&self) -> Option<(u32, &StudyCommand)> {
        self.waiting.front().map(|oldest| (oldest.ticket, &oldest.command))
    }

    pub fn waiting_count(&self) -> usize {
        self.waiting.len()
    }

    /// Whether the server knows a node by the same id.
    pub fn is_stored(&self, node: NodeId) -> bool {
        let adds_it = |waiting: &Waiting| waiting.added() == Some(node);
        self.stored.record.tree.contains(node) && !self.waiting.iter().any(adds_it)
    }

    /// Names a node in a way that lasts, even if the server gives it another id.
    pub fn bookmark(&mut self, node: NodeId) -> usize {
        self.bookmarks.push(Some(node));
        self.bookmarks.len() - 1
    }

    /// The node's id now, though it may have been deleted. None if its move was given up.
    pub fn bookmarked(&self, bookmark: usize) -> Option<NodeId> {
        *self.bookmarks.get(bookmark)?
    }

    /// Of what the server is known to have stored.
    pub fn digest(&self) -> String {
        self.stored.digest()
    }

    /// Starts again from the server's snapshot, keeping what waits and what could be restored.
    /// The server sends none if it has what [`Replica::digest`] said.
    ///
    /// The snapshot may hold much that was never shown here, and what waits destroys none of it.
    pub fn welcome(&mut self, record: Option<Record>) {
        let seen = (record.is_some() && !self.waiting.is_empty()).then(|| self.stored.clone());
        if let Some(record) = record {
            // The command in flight may have been done unheard. A deletion can then be undone.
            if let Some(Waiting { ruling: Ruling { edit: Some(edit), node }, .. }) =
                self.waiting.front()
                && matches!(edit, Edit::Deleted { .. })
                && !record.tree.contains(*node)
            {
                self.stored.apply(edit).expect("the oldest edit was decided for the stored state");
            }
            self.stored.record = record;
        }
        self.redo(HashMap::new(), None, seen);
    }

    /// Takes an update. `answers` is the id that came with it. An error calls for a new welcome.
    pub fn update(&mut self, edit: &Edit, answers: Option<u32>) -> Result<(), TreeError> {
        self.stored.apply(edit)?;
        let as_foreseen = |oldest: &mut Waiting| {
            Some(oldest.ticket) == answers && oldest.ruling.edit.as_ref() == Some(edit)
        };
        if self.waiting.pop_front_if(as_foreseen).is_none() {
            self.rebase(answers);
        } else if self.waiting.is_empty() {
            self.ahead = None;
        }
        Ok(())
    }

    /// The server found a command already done.
    pub fn acknowledge(&mut self, ticket: u32) {
        if self.outgoing().is_some_and(|(oldest, _)| oldest == ticket) {
            self.rebase(Some(ticket));
        }
    }

    /// Gives a command up, and those that build on it.
    pub fn abandon(&mut self, ticket: u32) {
        if let Some(refused) = self.waiting.pop_front_if(|oldest| oldest.ticket == ticket) {
            self.redo(HashMap::from_iter(refused.added().map(|node| (node, None))), None, None);
        }
    }

    /// Why commands that had been shown have been given up since this was last asked.
    pub fn take_losses(&mut self) -> Vec<Refusal> {
        mem::take(&mut self.losses)
    }

    /// Whether a step after `parent` is among the deletions that can be undone.
    pub(super) fn has_deleted(&self, parent: NodeId, step: &Step) -> bool {
        self.shown().trash.iter().any(|branch| branch.begins_with(parent, step))
    }

    fn shown(&self) -> &Study {
        self.ahead.as_ref().unwrap_or(&self.stored)
    }

    fn rebase(&mut self, answered: Option<u32>) {
        self.redo(HashMap::new(), answered, None);
    }

    /// Judges the waiting commands afresh, on top of what is stored now. `renamed` gathers what
    /// has become of each node that one of them had added. With the study that they were `seen`
    /// on, each is made to spare what that lacked; but a command in flight cannot be changed.
    fn redo(
        &mut self,
        mut renamed: HashMap<NodeId, Option<NodeId>>,
        answered: Option<u32>,
        mut seen: Option<Study>,
    ) {
        self.ahead = None;
        for mut waiting in mem::take(&mut self.waiting) {
            let (named, added) = (waiting.command.node(), waiting.added());
            let ruling = renamed.get(&named).copied().unwrap_or(Some(named)).and_then(|node| {
                let (command, shown) = (&mut waiting.command, self.shown());
                *command.node_mut() = node;
                let spared = seen.as_ref().map_or(Ok(()), |seen| {
                    carry::spare_unseen(command, &shown.record.tree, &seen.record.tree, named)
                });
                let ruling = spared.and_then(|()| shown.decide(command));
                ruling.map_err(|why| self.losses.push(why)).ok()
            });
            if let Some((seen, edit)) = seen.as_mut().zip(waiting.ruling.edit.as_ref()) {
                seen.apply(edit).expect("the edit was decided for this state");
            }
            renamed.extend(added.map(|old| (old, ruling.as_ref().map(|ruling| ruling.node))));
            let Some(ruling) = ruling.filter(|_| Some(waiting.ticket) != answered) else {
                continue;
            };
            if let Some(edit) = &ruling.edit {
                let ahead = self.ahead.get_or_insert_with(|| self.stored.clone());
                ahead.apply(edit).expect("the edit was decided for this state");
            }
            self.waiting.push_back(Waiting { ruling, ..waiting });
        }
        self.follow(|node| renamed.get(&node).copied().unwrap_or(Some(node)));
    }

    fn follow(&mut self, renamed: impl Fn(NodeId) -> Option<NodeId>) {
        self.bookmarks.iter_mut().for_each(|node| *node = node.and_then(&renamed));
        self.cursor.follow(&self.ahead.as_ref().unwrap_or(&self.stored).record.tree, renamed);
    }
}

impl Waiting {
    fn added(&self) -> Option<NodeId> {
        matches!(self.ruling.edit, Some(Edit::Added { .. })).then_some(self.ruling.node)
    }
}
