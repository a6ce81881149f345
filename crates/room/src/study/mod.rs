//! A study: a record that people edit together.
//!
//! As at a table, [`Study::decide`] judges and [`Study::apply`] takes in what was decided.

mod advice;
mod carry;
mod edit;
mod live;
mod messages;
mod poll;
mod replica;
mod weight;

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};

use tengen_record::{Branch, Mark, Node, NodeId, Record, Shape, TreeError};
use tengen_rules::Action;

pub use self::advice::Advice;
pub use self::carry::Carried;
pub use self::edit::{Edit, StudyCommand};
pub use self::live::{Audience, LiveBoard, Role, Token, for_audience};
pub use self::messages::{
    Editors, MAX_STUDY_MESSAGE_BYTES, StudyEnvelope, StudyMessage, StudyPresence, StudyRequest,
};
pub use self::poll::{Poll, TALLY_POINTS, Tally};
pub use self::replica::Replica;
use crate::{Code, Refusal};

/// The longest comment that can be typed, in Unicode code points: several pages.
pub const COMMENT_MAX_CHARS: usize = 10_000;
/// All the comments of one study, beyond which none can grow: several books.
const COMMENTS_MAX_BYTES: usize = 8 << 20;
/// The longest label that can be typed. More would not fit on a stone.
pub const LABEL_MAX_CHARS: usize = 4;
/// The latest deletions, which can be undone.
const TRASH_BRANCHES: usize = 100;

#[derive(Clone, Debug)]
pub struct Study {
    record: Record,
    trash: VecDeque<Branch>,
}

/// What a command comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// None if the study already is as the command asks, so a command can safely be repeated.
    pub edit: Option<Edit>,
    /// The node that a move leads to, or else the one that the command names.
    pub node: NodeId,
}

impl Study {
    pub fn new(record: Record) -> Study {
        Study { record, trash: VecDeque::new() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn into_record(self) -> Record {
        self.record
    }

    /// Equal for equal trees with one played line, so that a tree that a page already has need not
    /// be sent. Builds that hash differently only send it.
    pub fn digest(&self) -> String {
        let (tree, mut hasher, mut json) = (&self.record.tree, DefaultHasher::new(), Vec::new());
        for entry in tree.entries() {
            json.clear();
            serde_json::to_writer(&mut json, &entry).expect("a node is plain data");
            hasher.write(&json);
        }
        hasher.write_u32(self.record.info.played_to.unwrap_or_default().0);
        format!("{:x}-{}", hasher.finish(), tree.ids_resume_at().unwrap_or_default().0)
    }

    pub fn require_node(&self, node: NodeId) -> Result<(), Refusal> {
        self.record.tree.contains(node).then_some(()).ok_or_else(unknown_node)
    }

    /// Judges a command, and changes nothing.
    pub fn decide(&self, command: &StudyCommand) -> Result<Ruling, Refusal> {
        let (node, tree) = (command.node(), &self.record.tree);
        let edit = match *command {
            StudyCommand::Delete { .. } => self.delete(node)?,
            StudyCommand::Restore { .. } => self.restore(node)?,
            _ if !tree.contains(node) => return Err(unknown_node()),
            StudyCommand::Place { at, .. } => return self.play(node, Action::Place(at)),
            StudyCommand::Delegate { at, .. } => return self.play(node, Action::Delegate(at)),
            StudyCommand::Remove { pair, .. } => return self.play(node, Action::Remove(pair)),
            StudyCommand::Pass { .. } => return self.play(node, Action::Pass),
            StudyCommand::Choose { colour, .. } => return self.play(node, Action::Choose(colour)),
            StudyCommand::Promote { .. } => {
                (!tree.is_on_main_line(node)).then_some(Edit::Promoted { node })
            }
            StudyCommand::Comment { ref text, .. } => {
                let text = comment(text)?;
                self.check_room_for(text.len().saturating_sub(tree[node].comment.len()))?;
                (tree[node].comment != text).then_some(Edit::Commented { node, text })
            }
            StudyCommand::Mark { at, ref mark, .. } => {
                self.check_mark(at.index(), mark.as_ref())?;
                let marks = tree[node].marks.iter().filter(|mark| mark.at == at);
                let is_so = marks.map(|mark| &mark.shape).eq(mark);
                (!is_so).then(|| Edit::Marked { node, at, mark: mark.clone() })
            }
        };
        Ok(Ruling { edit, node })
    }

    /// Takes in an edit that was decided for this state. An error means that it was not.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), TreeError> {
        let tree = &mut self.record.tree;
        match *edit {
            Edit::Added { node, parent, ref step } => {
                tree.insert(node, parent, Node::from(step.clone()))?;
            }
            Edit::Restored { ref branch } => {
                tree.graft(branch.clone())?;
                self.trash.retain(|deleted| deleted.top() != branch.top());
            }
            Edit::Deleted { node } => {
                self.trash.push_front(tree.cut(node).ok_or(TreeError::UnknownNode(node))?);
                self.trash.truncate(TRASH_BRANCHES);
            }
            Edit::Promoted { node } | Edit::Commented { node, .. } | Edit::Marked { node, .. }
                if !tree.contains(node) =>
            {
                return Err(TreeError::UnknownNode(node));
            }
            Edit::Promoted { node } => tree.promote(node),
            Edit::Commented { node, ref text } => tree[node].comment.clone_from(text),
            Edit::Marked { node, at, ref mark } => {
                tree[node].marks.retain(|mark| mark.at != at);
                tree[node].marks.extend(mark.clone().map(|shape| Mark { at, shape }));
            }
        }
        Ok(())
    }

    fn play(&self, parent: NodeId, action: Action) -> Result<Ruling, Refusal> {
        let tree = &self.record.tree;
        let action = match action {
            Action::Remove([a, b]) => Action::Remove([a.min(b), a.max(b)]),
            other => other,
        };
        // A move that the record holds is followed even if it breaks a rule.
        let is_same = |child: &&NodeId| tree[**child].step.action().is_some_and(|a| a.1 == action);
        if let Some(&node) = tree.children(parent).iter().find(is_same) {
            return Ok(Ruling { edit: None, node });
        }
        let step = self.record.referee_at(parent).decide(action)?;
        let node = tree.next_id(parent).map_err(|limit| {
            Refusal::new(Code::StudyFull, format!("The study can take no more: {limit}."))
        })?;
        Ok(Ruling { edit: Some(Edit::Added { node, parent, step }), node })
    }

    fn delete(&self, node: NodeId) -> Result<Option<Edit>, Refusal> {
        let Record { tree, info, .. } = &self.record;
        let mut played = info.played_to.into_iter().flat_map(|end| tree.ancestry(end));
        if node == NodeId::ROOT || played.any(|id| id == node) {
            let message = "The start, and the moves that were really played, cannot be deleted.";
            return Err(Refusal::new(Code::PlayedMove, message));
        }
        Ok(tree.contains(node).then_some(Edit::Deleted { node }))
    }

    fn restore(&self, node: NodeId) -> Result<Option<Edit>, Refusal> {
        let tree = &self.record.tree;
        let deleted = self.trash.iter().find(|branch| branch.top() == node);
        match deleted.filter(|branch| tree.can_graft(branch)) {
            _ if tree.contains(node) => Ok(None),
            Some(branch) => Ok(Some(Edit::Restored { branch: branch.clone() })),
            None => Err(unknown_node()),
        }
    }

    fn check_room_for(&self, more_bytes: usize) -> Result<(), Refusal> {
        let bytes = || self.record.tree.nodes().map(|node| node.comment.len()).sum::<usize>();
        if more_bytes > 0 && bytes() + more_bytes > COMMENTS_MAX_BYTES {
            let message = format!("A study's comments have at most {COMMENTS_MAX_BYTES} bytes.");
            return Err(Refusal::new(Code::StudyFull, message));
        }
        Ok(())
    }

    fn check_mark(&self, index: usize, shape: Option<&Shape>) -> Result<(), Refusal> {
        if index >= self.record.game.point_count() {
            return Err(tengen_rules::Illegal::OffBoard.into());
        }
        let Some(Shape::Label { text }) = shape else { return Ok(()) };
        let fits = (1..=LABEL_MAX_CHARS).contains(&text.chars().count());
        if fits && !text.chars().any(|c| c.is_control() || c.is_whitespace()) {
            return Ok(());
        }
        let message = format!("A label has 1 to {LABEL_MAX_CHARS} characters, and no spaces.");
        Err(Refusal::new(Code::BadLabel, message))
    }
}

fn comment(typed: &str) -> Result<String, Refusal> {
    let text = typed.trim().replace("\r\n", "\n");
    let is_odd = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    if text.chars().count() > COMMENT_MAX_CHARS || text.chars().any(is_odd) {
        let message = format!(
            "A comment has at most {COMMENT_MAX_CHARS} characters, and no control characters."
        );
        return Err(Refusal::new(Code::BadComment, message));
    }
    Ok(text)
}

fn unknown_node() -> Refusal {
    Refusal::new(Code::UnknownNode, "That move is not in the study, or is no longer.")
}
