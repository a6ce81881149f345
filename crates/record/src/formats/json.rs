//! Files of JSON: our own records, and Gomoku Board's games.

use std::mem;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::charset::Charset;
use super::fault::quote;
use super::objects::{self, Objects};
use super::reader::{self, Found};
use super::source::Bytes;
use super::{Fault, FaultKind, Place, gomoku_board};
use crate::{Entry, FORMAT_NAME, FORMAT_VERSION, GameKind, Note, Record, Tree};

#[derive(Default)]
pub(super) struct Games {
    objects: Objects,
    /// The Gomoku Board export that is being read, and what was assumed of its text.
    export: Option<(gomoku_board::Export, Vec<Note>)>,
    brought: Vec<Note>,
    /// Whether the last object was another program's. A run of those is one fault.
    after_foreign: bool,
}

/// Enough of an object to tell what it is.
#[derive(Deserialize)]
struct Head {
    format: Option<String>,
    version: Option<f64>,
    size: Option<IgnoredAny>,
    nodes: Option<IgnoredAny>,
}

pub(super) fn write(record: &Record) -> String {
    serde_json::to_string(record).expect("a record's maps have strings for keys")
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        self.brought.clear();
        loop {
            if let Some((export, notes)) = &mut self.export
                && let Some((place, record)) = export.next_game()
            {
                return Some(Found::game(place, record.map(|record| noted(record, notes))));
            }
            self.export = None;
            let (place, bytes) = match self.objects.next(source)? {
                (place, Ok(bytes)) => (place, bytes),
                (place, Err(fault)) => return Some(Found::game(place, Err(fault))),
            };
            let mut charset = Charset::of([&bytes[..]], None);
            let text = charset.decode(&bytes);
            if let found @ Some(_) = self.open(&text, place, charset.notes().collect()) {
                return found;
            }
        }
    }

    fn brought_notes(&self) -> &[Note] {
        &self.brought
    }
}

impl Games {
    /// Gives nothing for an export, whose games come next, or for a fault that has been told.
    fn open(&mut self, text: &str, place: Place, notes: Vec<Note>) -> Option<Found> {
        let after_foreign = mem::take(&mut self.after_foreign);
        let game = |record: Result<Record, Fault>| {
            Some(Found::game(place, record.map(|record| noted(record, &notes))))
        };
        let stray = |kind, message| Some(Found::Stray(Fault::new(kind, message).at(place)));
        let error = match serde_json::from_str::<Record>(text) {
            Ok(record) => {
                self.brought.clone_from(&record.notes);
                return game(Ok(record));
            }
            Err(error) => error,
        };
        let head: Head = match serde_json::from_str(text) {
            Ok(head) => head,
            Err(error) => {
                self.objects.broke(text);
                return game(Err(objects::fault(&error, text, place)));
            }
        };
        match head.format.as_deref() {
            Some(FORMAT_NAME) => {
                let mut fault = objects::fault(&error, text, place);
                fault.kind = refined(&head, text).unwrap_or(fault.kind);
                game(Err(fault))
            }
            Some(gomoku_board::FORMAT_NAME) => match gomoku_board::Export::open(text, place) {
                Ok(export) => {
                    self.export = Some((export, notes));
                    None
                }
                Err(fault) => Some(Found::Stray(fault)),
            },
            Some("gomoku-public-key" | "gomoku-allowed-keys") => {
                stray(FaultKind::NoGames, "the file holds Gomoku Board keys, and no game".into())
            }
            Some(format) => {
                stray(FaultKind::UnknownFormat, format!("Tengen has no format {}", quote(format)))
            }
            None if head.size.is_some() || head.nodes.is_some() => {
                game(gomoku_board::read_game(text, place))
            }
            None => {
                self.after_foreign = true;
                let message = "this JSON is neither Tengen's nor Gomoku Board's";
                stray(FaultKind::UnknownFormat, message.into()).filter(|_| !after_foreign)
            }
        }
    }
}

/// What kind of fault a record has. Serde passes on only the words.
fn refined(head: &Head, text: &str) -> Option<FaultKind> {
    #[derive(Deserialize)]
    struct Parts {
        game: GameKind,
        nodes: Vec<Entry>,
    }
    if head.version? > f64::from(FORMAT_VERSION) {
        return Some(FaultKind::NewerVersion);
    }
    let Parts { game, nodes } = serde_json::from_str(text).ok()?;
    let checked =
        Tree::from_entries(nodes).map(|tree| Record { tree, ..Record::new(game) }.check());
    Some(checked.map_or_else(|error| Some(error.into()), Result::err).map(Fault::from)?.kind)
}

fn noted(mut record: Record, notes: &[Note]) -> Record {
    record.notes.extend_from_slice(notes);
    record
}
