//! What comes before either database is opened for writing: both are found to be of a version that
//! this program knows, and are backed up if one is about to be migrated.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use anyhow::Context;

use super::files::{refuse_newer, version_of, with_companions};
use super::permissions::{give_to_owner, require_write};
use super::{DataFolder, DatabaseFile, Scratch, replacement};
use crate::{backup, limits};

pub(super) const FOLDER: &str = "backups";
const PREFIX: &str = "before-upgrade-";

pub(super) fn prepare(path: &Path) -> anyhow::Result<DataFolder> {
    if !replacement::is_unfinished(path) {
        refuse_newer(path)?;
    }
    let folder = DataFolder::claim(path)?;
    Scratch::clear_leftovers(&path.join(FOLDER));
    let (mut is_behind, mut versions) = (false, Vec::new());
    for file in DatabaseFile::ALL {
        let database = file.path(path);
        with_companions(&database).iter().try_for_each(|file| require_write(path, file))?;
        let version = version_of(path, file)
            .with_context(|| format!("cannot open {}", database.display()))?;
        is_behind |= (1..file.latest_version()).contains(&version);
        versions.push(version.to_string());
    }
    if is_behind {
        back_up(path, &versions.join("-")).context(
            "the data must be upgraded, but the backup that comes first failed, so nothing has \
             been changed",
        )?;
    }
    Ok(folder)
}

/// It is named by the versions, so a server that fails and starts again does not make more.
fn back_up(data: &Path, versions: &str) -> anyhow::Result<()> {
    let folder = data.join(FOLDER);
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let path = folder.join(format!("{PREFIX}{versions}{}", backup::EXTENSION));
    tracing::warn!(backup = %path.display(), "the data is being backed up, and then upgraded");
    backup::save(data, &path)?;
    [&folder, &path].into_iter().for_each(|made| give_to_owner(data, made));
    remove_older(&folder, &path);
    Ok(())
}

fn remove_older(folder: &Path, latest: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut older = Vec::from_iter(entries.filter(|entry| {
        entry.file_name().to_string_lossy().starts_with(PREFIX) && entry.path() != latest
    }));
    older.sort_by_key(|entry| Reverse(entry.metadata().and_then(|found| found.modified()).ok()));
    for entry in older.iter().skip(limits::UPGRADE_BACKUPS - 1) {
        if let Err(error) = fs::remove_file(entry.path()) {
            tracing::warn!(%error, "an old backup could not be removed");
        }
    }
}
