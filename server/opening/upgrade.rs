//! The backup that comes before a migration.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::store::files::BACKUPS;
use crate::store::permissions::give_to_owner;
use crate::store::{DatabaseFile, Scratch};
use crate::{backup, limits};

const PREFIX: &str = "before-upgrade-";

pub fn back_up_if_behind(data: &Path, versions: &[(DatabaseFile, i64)]) -> anyhow::Result<()> {
    Scratch::clear_leftovers(&data.join(BACKUPS));
    if !versions.iter().any(|(file, version)| (1..file.latest_version()).contains(version)) {
        return Ok(());
    }
    let versions = Vec::from_iter(versions.iter().map(|(_, version)| version.to_string()));
    back_up(data, &versions.join("-")).context(
        "the data must be upgraded, but the backup that comes first failed, so nothing has been \
         changed",
    )
}

/// It is named by the versions, so a server that fails and starts again does not make more.
fn back_up(data: &Path, versions: &str) -> anyhow::Result<()> {
    let folder = data.join(BACKUPS);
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
