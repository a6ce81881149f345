//! Whether every game and study can be read. It blocks.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, anyhow, ensure};
use rusqlite::Row;
use tengen_record::Outline;
use tengen_room::{Edit, Seating, Study};
use uuid::Uuid;

use crate::archive::EntryKind;
use crate::archive::body::Body;
use crate::archive::card::Digest;
use crate::archive::tokens::Terms;
use crate::store::View;
use crate::store::files::plainly;

/// The version that brought studies.
const STUDIES_VERSION: i64 = 2;
const ENTRIES: &str =
    "SELECT key, id, kind, seats, digest, terms, head, tree FROM entries ORDER BY key";
/// A JSON list of a study's edits, unless the study has no row.
const EDITS: &str =
    "SELECT (SELECT '[' || coalesce(group_concat(edit, ',' ORDER BY seq), '') || ']'
                             FROM study_edits WHERE entry = ?1)
                     FROM studies WHERE entry = ?1";

#[derive(Default)]
pub struct EntriesTally {
    pub games: u64,
    pub studies: u64,
}

/// Tells the first fault of each entry that has one.
pub fn audit_entries(view: &View, tell: &mut impl FnMut(String)) -> rusqlite::Result<EntriesTally> {
    let mut tally = EntriesTally::default();
    let mut entries = view.connection.prepare(ENTRIES)?;
    let mut rows = entries.query([])?;
    while let Some(row) = rows.next()? {
        let is_study = row.get_ref("kind")?.as_str() == Ok(EntryKind::Study.as_str());
        *(if is_study { &mut tally.studies } else { &mut tally.games }) += 1;
        let noun = if is_study { "study" } else { "game" };
        let Ok(id) = Uuid::from_slice(&row.get::<_, Vec<u8>>("id")?) else {
            tell(format!("the {noun} with the key {} has no id", row.get::<_, i64>("key")?));
            continue;
        };
        let has_edits = is_study && view.version >= STUDIES_VERSION;
        match catch_unwind(AssertUnwindSafe(|| audit_entry(view, row, has_edits))) {
            Ok(Ok(())) => {}
            Ok(Err(fault)) => tell(format!("{noun} {id}: {fault:#}")),
            Err(_) => tell(format!("{noun} {id}: its moves cannot be followed")),
        }
    }
    Ok(tally)
}

fn audit_entry(view: &View, row: &Row, has_edits: bool) -> anyhow::Result<()> {
    let text = |column| row.get::<_, Option<String>>(column).map_err(plainly);
    let head = text("head")?.unwrap_or_default();
    let body = Body { head, tree: row.get("tree").map_err(plainly)? };
    let mut study = Study::new(body.read()?);
    study.record().check().context("its record is unsound")?;
    if has_edits {
        let key: i64 = row.get("key").map_err(plainly)?;
        let edits = view.connection.query_row(EDITS, [key], |row| row.get::<_, String>(0));
        let edits = edits.map_err(|error| anyhow!("its edits cannot be found: {error}"))?;
        for edit in serde_json::from_str::<Vec<Edit>>(&edits).context("an edit is unreadable")? {
            study.apply(&edit).context("an edit does not fit")?;
        }
    }
    Outline::of(study.record());

    let is_whole = [
        text("digest")?.is_none_or(|json| serde_json::from_str::<Digest>(&json).is_ok()),
        text("seats")?.is_none_or(|json| serde_json::from_str::<Seating>(&json).is_ok()),
        text("terms")?.is_some_and(|json| serde_json::from_str::<Terms>(&json).is_ok()),
    ];
    ensure!(is_whole == [true; 3], "what lists and searches know of it is unreadable");
    Ok(())
}
