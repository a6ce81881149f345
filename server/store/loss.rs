//! Telling a database that is lost from one that has yet to be made.
//!
//! A mark lies in the data folder from before a database is made until both are there. Without it,
//! a database is lost if it is missing or empty beside something that comes only after it.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, bail};

use super::files::version_of;
use super::permissions::sync_folder;
use super::{DataFolder, DatabaseFile, POSITIONS_FILE};

const MARK: &str = "making-databases";
/// The version of the rooms' database that first had an archive beside it.
const ARCHIVE_SINCE: i64 = 2;
/// What a server makes once it has opened both databases.
const SIGNS_OF_USE: [&str; 2] = [POSITIONS_FILE, "control"];

pub fn lost(folder: &Path) -> Vec<DatabaseFile> {
    if folder.join(MARK).exists() {
        return Vec::new();
    }
    let was_used = || SIGNS_OF_USE.iter().any(|name| folder.join(name).exists());
    // One that cannot be read has no version, but is there.
    match DatabaseFile::ALL.map(|file| version_of(folder, file).ok()) {
        [Some(0), Some(0)] if was_used() => DatabaseFile::ALL.into(),
        [Some(0..ARCHIVE_SINCE), Some(0)] => Vec::new(),
        [_, Some(0)] => vec![DatabaseFile::Archive],
        [Some(0), _] => vec![DatabaseFile::Rooms],
        _ => Vec::new(),
    }
}

pub fn refuse_lost(folder: &Path) -> anyhow::Result<()> {
    let paths = Vec::from_iter(lost(folder).iter().map(|file| file.path(folder)));
    let (named, it) = match &paths[..] {
        [] => return Ok(()),
        [one] => (format!("{} is", one.display()), "it"),
        [one, other, ..] => (format!("{} and {} are", one.display(), other.display()), "them"),
    };
    bail!(
        "{named} missing or empty, though this data folder has had {it}. Nothing has been changed. \
         Put {it} back, or bring back a backup with `tengen restore FILE`. To go on without \
         {it}, run `tengen recreate`."
    )
}

/// From here until [`end_making`], no database counts as lost.
pub fn begin_making(folder: &DataFolder) -> anyhow::Result<()> {
    let mark = folder.path().join(MARK);
    let made = if mark.exists() { Ok(()) } else { File::create(&mark).map(drop) };
    made.and_then(|()| sync_folder(folder.path()))
        .with_context(|| format!("cannot write {}", mark.display()))
}

pub fn end_making(folder: &Path) -> anyhow::Result<()> {
    let mark = folder.join(MARK);
    match fs::remove_file(&mark) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => (removed.and_then(|()| sync_folder(folder)))
            .with_context(|| format!("cannot remove {}", mark.display())),
    }
}
