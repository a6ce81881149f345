//! The lock on the data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::permissions::{explain, give_to_owner, require_write};
use super::{Scratch, replacement};

/// The data folder, held against other servers for as long as this lives. Each server keeps
/// rooms in memory, so two on one database would show players different games.
pub struct DataFolder {
    path: PathBuf,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "another server is using the data folder {}, or a command is. \
     Stop it, or choose a folder with {}.", .0.display(), crate::settings::name_of("--data")
)]
pub struct FolderInUse(PathBuf);

impl DataFolder {
    /// Makes the folder if it is missing, and finishes or clears what a killed command has left.
    pub fn claim(path: &Path) -> anyhow::Result<DataFolder> {
        make_private(path).map_err(|error| explain(path, path, &error))?;
        require_write(path, path)?;
        let lock_path = path.join("tengen.lock");
        let unusable = |error| explain(path, &lock_path, &error);
        let lock = File::options().create(true).append(true).read(true).open(&lock_path);
        let lock = lock.map_err(unusable)?;
        match lock.try_lock() {
            Ok(()) => give_to_owner(path, &lock_path),
            Err(TryLockError::WouldBlock) => bail!(FolderInUse(path.to_owned())),
            Err(TryLockError::Error(error)) => return Err(unusable(error)),
        }
        replacement::finish_interrupted(path)?;
        Scratch::clear_leftovers(path);
        Ok(DataFolder { path: path.to_owned(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// It holds chat and private games. One that is there already keeps its permissions.
fn make_private(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}
