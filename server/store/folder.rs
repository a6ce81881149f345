use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

/// The data folder, held against other servers for as long as this lives. Each server keeps
/// rooms in memory, so two on one database would show players different games.
pub struct DataFolder {
    path: PathBuf,
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "another server is using the data folder {}, or an import or export is. \
     Stop it, or choose a folder with --data.", .0.display()
)]
pub struct FolderInUse(PathBuf);

impl DataFolder {
    pub fn claim(path: &Path) -> anyhow::Result<DataFolder> {
        let unusable =
            || format!("cannot use the data folder {} (choose one with --data)", path.display());
        fs::create_dir_all(path).with_context(unusable)?;
        let lock = File::create(path.join("tengen.lock")).with_context(unusable)?;
        match lock.try_lock() {
            Ok(()) => Ok(DataFolder { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => bail!(FolderInUse(path.to_owned())),
            Err(TryLockError::Error(error)) => Err(error).with_context(unusable),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn database(&self) -> PathBuf {
        self.path.join("tengen.db")
    }
}
