//! A game as a browser's library keeps it, on its way from a file or to one.

use std::mem;

use serde::{Deserialize, Serialize};

use super::gomoku_board::{self, CREATED_AT, ID, UPDATED_AT, content_id};
use super::{Format, Unwritable, Writer, Written, json};
use crate::{GameKind, Info, NodeId, Note, Outline, Record};

/// The key in [`Info::extra`] of [`Label::visited`], as ids with commas between them.
const VISITED: &str = "visited";
const MAX_ID_BYTES: usize = 48;
/// The last moment that JavaScript has a date for.
const MAX_TIME_MS: i64 = 8_640_000_000_000_000;

/// What a library keeps beside a record, so that it can change without the record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    /// ASCII letters, digits, `-` and `_`.
    pub id: String,
    pub name: String,
    pub group: String,
    /// In milliseconds since 1970. A file need give neither time.
    pub created_at: Option<i64>,
    pub updated_at: Option<i64>,
    pub shown: NodeId,
    /// At each fork, the child that was last visited.
    pub visited: Vec<NodeId>,
}

/// What a list shows of a record.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub game: GameKind,
    pub info: Info,
    pub outline: Outline,
    /// Whether Gomoku Board's format holds all of it, so that a save from there can replace it.
    pub plain: bool,
}

impl Label {
    /// Takes the label off a record that was read from a file. A game with no id is known by its
    /// content, and if nothing in it names it, gets `title`.
    pub fn take(record: &mut Record, title: &str) -> Label {
        // A signature is the file's, and says nothing of what is done to the game afterwards.
        record.notes.retain(|note| !matches!(note, Note::Signed { .. }));
        let given = record.info.extra.get(ID).cloned();
        let id = given.as_deref().map_or_else(|| content_id(&json::write(record)), library_id);
        let info = &mut record.info;
        if given.as_ref() == Some(&id) {
            info.extra.remove(ID);
        }
        let mut time = |key| {
            let ms = info.extra.remove(key)?.parse().ok();
            ms.filter(|ms| (1..=MAX_TIME_MS).contains(ms))
        };
        let (created_at, updated_at) = (time(CREATED_AT), time(UPDATED_AT));
        let visited = info.extra.remove(VISITED).unwrap_or_default();
        let named = info.event.is_some() || info.players.iter().any(|it| it.name.is_some());
        let title = if named || given.is_some() { "" } else { title };
        Label {
            id,
            name: info.name.take().unwrap_or_else(|| title.into()),
            group: info.group.take().unwrap_or_default(),
            created_at,
            updated_at,
            shown: info.shown.take().or(info.played_to).unwrap_or_default(),
            visited: visited.split(',').filter_map(|id| id.parse().ok()).map(NodeId).collect(),
        }
    }

    /// Writes a record with its label on, so that [`Label::take`] finds it again.
    pub fn write(mut self, mut record: Record, writer: &mut Writer) -> Result<Written, Unwritable> {
        let mut visited = mem::take(&mut self.visited);
        visited.retain(|&id| record.tree.parent(id).is_some());
        self.put_on(&mut record);
        match writer.format() {
            _ if visited.is_empty() => {}
            // No other format keeps the ids of nodes.
            Format::Json => {
                let ids = Vec::from_iter(visited.iter().map(|id| id.0.to_string()));
                record.info.extra.insert(VISITED.into(), ids.join(","));
            }
            // That board has no main line but the one that Forward follows. If it cannot hold
            // that line, it may still hold ours.
            Format::GomokuBoard => {
                let mut followed = record.clone();
                visited.into_iter().for_each(|id| followed.tree.raise(id));
                if let Ok(written) = writer.game(&followed) {
                    return Ok(written);
                }
            }
            Format::Sgf | Format::Psq => {}
        }
        writer.game(&record)
    }

    fn put_on(self, record: &mut Record) {
        let info = &mut record.info;
        info.name = Some(self.name).filter(|name| !name.is_empty());
        info.group = Some(self.group).filter(|group| !group.is_empty());
        info.shown = Some(self.shown).filter(|&id| record.tree.contains(id));
        // A game goes back under the id that it came with, and a copy of it under its own.
        if info.extra.get(ID).is_none_or(|given| library_id(given) != self.id) {
            info.extra.insert(ID.into(), self.id);
        }
        for (key, ms) in [(CREATED_AT, self.created_at), (UPDATED_AT, self.updated_at)] {
            if let Some(ms) = ms {
                info.extra.insert(key.into(), ms.to_string());
            }
        }
    }
}

impl Summary {
    pub fn of(record: &Record) -> Summary {
        let Info { players, result, event, round, unverified, .. } = record.info.clone();
        Summary {
            game: record.game.clone(),
            info: Info { players, result, event, round, unverified, ..Info::default() },
            outline: Outline::of(record),
            plain: gomoku_board::write(record).is_ok_and(|written| written.losses.is_empty()),
        }
    }
}

/// A file's id if that can stand in an address, and otherwise one that is made from it.
fn library_id(given: &str) -> String {
    let is_plain = given.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if is_plain && (1..=MAX_ID_BYTES).contains(&given.len()) {
        given.into()
    } else {
        content_id(given)
    }
}
