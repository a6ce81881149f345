//! Putting other databases in the place of a data folder's, in steps that survive a kill.
//!
//! 1. The folder of new databases, with an empty `replaced-…` in it, is renamed `restoring`. That
//!    decides it: from here on, whoever next claims the data folder finishes the work.
//! 2. The old files move into `restoring/replaced-…`, which then moves up beside `restoring`. So
//!    while it is still inside, any database in the data folder is an old one.
//! 3. The new databases move up, and `restoring` goes.
//!
//! An allow-list goes the same way if a new one has come. Otherwise the old one stays.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::files::with_companions;
use super::permissions::{give_to_owner, sync_folder};
use super::{ALLOW_LIST_FILE, DataFolder, DatabaseFile, POSITIONS_FILE, Scratch};
use crate::clock;

const RESTORING: &str = "restoring";
const REPLACED: &str = "replaced-";

/// `new` lies in the data folder, and its databases are on disk. Gives the folder that the old
/// ones are then in, if there were any.
pub fn replace(folder: &DataFolder, new: Scratch) -> anyhow::Result<Option<PathBuf>> {
    let folder = folder.path();
    let decide = || {
        let aside = new.path().join(unused_name(folder));
        fs::create_dir(&aside)?;
        for path in new_files(new.path()).chain([aside, new.path().to_owned()]) {
            give_to_owner(folder, &path);
        }
        sync_folder(new.path())?;
        new.keep_as(&folder.join(RESTORING))?;
        sync_folder(folder)
    };
    decide().with_context(|| format!("cannot write in {}", folder.display()))?;
    finish(folder)
}

/// The folders of the data that restores have moved aside.
pub fn replaced(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let aside = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(REPLACED));
    aside.map(|entry| entry.path()).collect()
}

pub fn is_unfinished(folder: &Path) -> bool {
    folder.join(RESTORING).is_dir()
}

pub fn refuse_unfinished(folder: &Path) -> anyhow::Result<()> {
    ensure!(
        !is_unfinished(folder),
        "a restore of {} is under way or was cut short. The server finishes it when it starts.",
        folder.display()
    );
    Ok(())
}

pub(super) fn finish_interrupted(folder: &Path) -> anyhow::Result<()> {
    if is_unfinished(folder) {
        finish(folder)?;
        tracing::warn!(
            "a restore that was cut short has been finished, and any data from before it is in \
             the data folder's latest `{REPLACED}…`"
        );
    }
    Ok(())
}

fn finish(folder: &Path) -> anyhow::Result<Option<PathBuf>> {
    let restoring = folder.join(RESTORING);
    let steps = || {
        let aside = replaced_in(&restoring)?.map(|aside| move_aside(folder, &aside)).transpose()?;
        for path in new_files(&restoring) {
            move_if_there(&path, folder)?;
        }
        sync_folder(folder)?;
        fs::remove_dir_all(&restoring)?;
        sync_folder(folder).map(|()| aside.flatten())
    };
    steps().with_context(|| format!("cannot finish the restore in {}", restoring.display()))
}

/// Any of them may be missing.
fn new_files(within: &Path) -> impl Iterator<Item = PathBuf> {
    let names = DatabaseFile::ALL.map(DatabaseFile::name).into_iter().chain([ALLOW_LIST_FILE]);
    names.map(|name| within.join(name))
}

fn move_aside(folder: &Path, aside: &Path) -> io::Result<Option<PathBuf>> {
    let databases = DatabaseFile::ALL.map(DatabaseFile::name).into_iter().chain([POSITIONS_FILE]);
    for path in databases.flat_map(|name| with_companions(&folder.join(name))) {
        move_if_there(&path, aside)?;
    }
    if folder.join(RESTORING).join(ALLOW_LIST_FILE).try_exists()? {
        move_if_there(&folder.join(ALLOW_LIST_FILE), aside)?;
    }
    sync_folder(aside)?;
    sync_folder(folder)?;
    let kept = match fs::read_dir(aside)?.next() {
        Some(_) => move_if_there(aside, folder)?,
        None => fs::remove_dir(aside).map(|()| None)?,
    };
    sync_folder(&folder.join(RESTORING))?;
    sync_folder(folder).map(|()| kept)
}

fn move_if_there(path: &Path, into: &Path) -> io::Result<Option<PathBuf>> {
    let moved = into.join(path.file_name().unwrap_or_default());
    match fs::rename(path, &moved) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(|()| Some(moved)),
    }
}

fn replaced_in(folder: &Path) -> io::Result<Option<PathBuf>> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if name.to_string_lossy().starts_with(REPLACED) {
            return Ok(Some(folder.join(name)));
        }
    }
    Ok(None)
}

fn unused_name(folder: &Path) -> String {
    let mut name = format!("{REPLACED}{}", clock::stamp(clock::now_ms()));
    while folder.join(&name).exists() {
        name.push('+');
    }
    name
}
