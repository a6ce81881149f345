//! A record as it is stored.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tengen_record::{Entry, GameKind, Info, Node, NodeId, Note, Record, Step, Times, Tree};
use tengen_rules::{Point, Side};

use super::store::json;
use crate::store::StoreError;

/// The first byte of a packed line. A list in JSON never begins with it.
const PACKED: u8 = 0;
/// A packed stone is two bytes, low first: its side above this many bits of its point.
const POINT_BITS: u32 = 14;
/// A body of this size lies within a page of the database.
const LIGHT_BYTES: usize = 2048;

/// Most imported games are one line of bare stones, which is packed. Any other tree is the JSON
/// list of its entries.
#[derive(Clone, sqlx::FromRow)]
pub struct Body {
    pub head: String,
    pub tree: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Head<'a> {
    /// The id that it had where it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Cow<'a, str>>,
    game: Cow<'a, GameKind>,
    info: Cow<'a, Info>,
    #[serde(default, skip_serializing_if = "<[Note]>::is_empty")]
    notes: Cow<'a, [Note]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_node: Option<NodeId>,
}

impl Body {
    pub fn of(record: &Record) -> Body {
        let head = Head {
            id: record.id.as_deref().map(Cow::from),
            game: Cow::Borrowed(&record.game),
            info: Cow::Borrowed(&record.info),
            notes: record.notes.as_slice().into(),
            next_node: record.tree.ids_resume_at(),
        };
        let listed = || json(&Vec::from_iter(record.tree.entries())).into_bytes();
        Body { head: json(&head), tree: pack(&record.tree).unwrap_or_else(listed) }
    }

    /// Whether a card is quickly made from it. For any other, a digest is stored.
    pub fn is_light(&self) -> bool {
        self.tree.first() == Some(&PACKED) && self.bytes() <= LIGHT_BYTES
    }

    pub fn bytes(&self) -> usize {
        self.head.len() + self.tree.len()
    }

    pub fn read(&self) -> Result<Record, StoreError> {
        let Head { id, game, info, notes, next_node } =
            serde_json::from_str(&self.head).map_err(damaged)?;
        let tree = match &self.tree[..] {
            [PACKED, stones @ ..] => Tree::from_entries(unpack(stones)),
            list => Tree::from_entries(serde_json::from_slice::<Vec<_>>(list).map_err(damaged)?),
        };
        Ok(Record {
            id: id.map(Cow::into_owned),
            game: game.into_owned(),
            info: info.into_owned(),
            notes: notes.into_owned(),
            tree: tree.map_err(damaged)?.resuming_ids_at(next_node),
        })
    }
}

pub fn damaged(cause: impl std::fmt::Display) -> StoreError {
    StoreError::Failed(format!("an entry of the archive is damaged: {cause}"))
}

fn pack(tree: &Tree) -> Option<Vec<u8>> {
    let mut bytes = vec![PACKED];
    for (index, id) in (0..).zip(tree.line_from(NodeId::ROOT)) {
        let Node { step, times, comment, marks } = &tree[id];
        let is_bare = *times == Times::default() && comment.is_empty() && marks.is_empty();
        if !is_bare || id != NodeId(index) || tree.children(id).len() > 1 {
            return None;
        }
        match step {
            Step::Blank if id == NodeId::ROOT => {}
            Step::Stone { side, at, taken } if taken.is_empty() && at.0 >> POINT_BITS == 0 => {
                let side = u16::from(side.0).checked_mul(1 << POINT_BITS)?;
                bytes.extend((side | at.0).to_le_bytes());
            }
            _ => return None,
        }
    }
    Some(bytes)
}

fn unpack(stones: &[u8]) -> impl Iterator<Item = Entry> {
    let stones = stones.as_chunks().0.iter().map(|&bytes| {
        let packed = u16::from_le_bytes(bytes);
        Step::stone(Side((packed >> POINT_BITS) as u8), Point(packed % (1 << POINT_BITS)))
    });
    let entry = |step: Step| Entry { id: None, parent: None, node: step.into() };
    [Step::Blank].into_iter().chain(stones).map(entry)
}
