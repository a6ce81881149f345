//! A private folder for work on whole databases, on the disk where the result belongs.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use tempfile::TempDir;

const PREFIX: &str = ".tengen-scratch-";
const LOCK: &str = "lock";
/// A folder has no lock only while it is being made or removed, which takes nothing like this long.
const UNLOCKED_AGE: Duration = Duration::from_secs(600);

/// It goes when this is dropped or, after a kill, when the next is made beside it.
pub struct Scratch {
    lock: File,
    folder: TempDir,
}

impl Scratch {
    pub fn new(parent: &Path) -> anyhow::Result<Scratch> {
        Scratch::clear_leftovers(parent);
        Scratch::make(parent).with_context(|| format!("cannot write in {}", parent.display()))
    }

    /// Removes those that no running program holds.
    pub fn clear_leftovers(parent: &Path) {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX))
        {
            if is_left(&entry.path()) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Gives the folder a name under which it stays.
    pub fn keep_as(self, path: &Path) -> io::Result<()> {
        drop(self.lock);
        fs::rename(self.folder.path(), path)?;
        let _: PathBuf = self.folder.keep();
        Ok(())
    }

    fn make(parent: &Path) -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent)?;
        // It is locked before it has the name by which others would take it for a leftover.
        let lock = tempfile::NamedTempFile::new_in(folder.path())?;
        lock.as_file().lock()?;
        Ok(Scratch { lock: lock.persist(folder.path().join(LOCK))?, folder })
    }
}

fn is_left(folder: &Path) -> bool {
    match File::open(folder.join(LOCK)) {
        Ok(lock) => lock.try_lock().is_ok(),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let changed = folder.metadata().and_then(|found| found.modified());
            changed.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > UNLOCKED_AGE))
        }
        Err(_) => false,
    }
}
