//! Backups: a gzipped tar of a [`Manifest`], the databases as they were at one moment, and any
//! allow-list.

mod read;
mod write;

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

pub use self::write::{save, send};
use crate::computer::keys::AllowList;
use crate::store::{DataFolder, DatabaseFile, FolderInUse, Scratch, View, replacement};

pub const EXTENSION: &str = ".tar.gz";
const MANIFEST: &str = "tengen-backup.json";
/// Rises when an older program could not restore what this one writes, whatever the schemas.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    /// The version of the program that wrote it.
    tengen: String,
    made_at: String,
    /// In the order in which they follow.
    databases: Vec<Listed>,
    /// Whether that comes last.
    #[serde(default)]
    has_allow_list: bool,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    name: String,
    schema: i64,
}

pub struct Restored {
    pub made_at: String,
    pub has_allow_list: bool,
    /// The folder with the data that was there before, if there was any.
    pub replaced: Option<PathBuf>,
}

/// Changes the data only once the whole backup has been read and found sound. `name` is for errors.
pub fn restore(data: &Path, backup: impl Read, name: &str) -> anyhow::Result<Restored> {
    let folder = match DataFolder::claim(data) {
        Err(error) if error.is::<FolderInUse>() => bail!(
            "a server or a command is using the data folder {}. Stop it, and then restore.",
            data.display()
        ),
        claimed => claimed?,
    };
    let scratch = Scratch::new(data)?;
    let unpack = || {
        let (manifest, files) = read::unpack(backup, scratch.path())?;
        files.into_iter().try_for_each(|file| require_sound(scratch.path(), file))?;
        AllowList::read(scratch.path()).ok().context("its allow-list is damaged")?;
        anyhow::Ok(manifest)
    };
    let Manifest { made_at, has_allow_list, .. } =
        unpack().with_context(|| format!("{name} was not restored, and nothing has changed"))?;
    Ok(Restored { made_at, has_allow_list, replaced: replacement::replace(&folder, scratch)? })
}

fn require_sound(copies: &Path, file: DatabaseFile) -> anyhow::Result<()> {
    let view = View::open_copy(copies, file).with_context(|| format!("cannot use its {file}"))?;
    match view.damage().first() {
        Some(fault) => bail!("{file} is damaged ({fault})"),
        None => Ok(()),
    }
}
