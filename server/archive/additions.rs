//! What an import adds to a game whose file does not say it.

use std::path::Path;

use tengen_record::{Info, Record, Verdict};
use tengen_room::{Code, one_line};

use super::Prepared;
use crate::limits;

/// They take no part in telling whether a game is known, so a file's name may change.
pub struct Additions {
    /// For a game that has nothing else to be known by.
    pub title: Option<String>,
    /// The referee's.
    pub result: Option<Verdict>,
}

impl Additions {
    /// The record with them, if it lacks either. It keeps the print of what the file `said`.
    pub fn complete(self, mut record: Record, said: &Prepared) -> Option<Prepared> {
        let title = self.title.filter(|_| is_nameless(&record.info));
        let result = self.result.filter(|_| record.info.result.is_none());
        if title.is_none() && result.is_none() {
            return None;
        }
        record.info.name = title.or(record.info.name);
        record.info.result = result.or(record.info.result);
        Some(Prepared { print: said.print, ..Prepared::new(&record) })
    }
}

/// A file's name without its folders and its extension.
pub fn title_from(path: &str) -> Option<String> {
    let stem = Path::new(path).file_stem()?.to_str()?;
    let stem = String::from_iter(stem.chars().take(limits::GAME_NAME_CHARS));
    one_line(&stem, "A game's name", limits::GAME_NAME_CHARS, Code::BadTitle).ok()?
}

fn is_nameless(Info { name, event, players, .. }: &Info) -> bool {
    let names = players.iter().map(|player| &player.name);
    names.chain([name, event]).flatten().all(|text| text.trim().is_empty())
}
