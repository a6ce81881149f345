//! Whether this program's user can read and write the data folder, and what to do if not.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{anyhow, bail};

pub use self::system::{give_to_owner, sync_folder};

pub fn can_write(path: &Path) -> bool {
    system::try_write(path).is_ok()
}

/// `path` is the data folder or something in it, which need not exist. SQLite would open a
/// database that it cannot write, and fail at the first move.
pub fn require_write(folder: &Path, path: &Path) -> anyhow::Result<()> {
    match system::try_write(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(explain(folder, path, &error)),
        _ => Ok(()),
    }
}

/// The same for a command that only reads, which may well have been run as the wrong user.
pub fn require_read(folder: &Path, path: &Path) -> anyhow::Result<()> {
    match system::try_read(path) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            let (folder, path) = (absolute(folder), absolute(path));
            // What cannot even be looked at lies in a folder that cannot be entered.
            let barrier = path.ancestors().find(|above| above.exists()).unwrap_or(&path);
            let fix = if barrier.starts_with(&folder) {
                system::fix(&folder, barrier)
            } else {
                format!("Let it enter {}", barrier.display())
            };
            bail!(
                "{} cannot read {}: {error}. Run this as the server's user. If that is this one: \
                 {fix}.",
                system::user(),
                path.display()
            )
        }
        _ => Ok(()),
    }
}

/// Names the path, the user and the fix.
pub fn explain(folder: &Path, path: &Path, error: &io::Error) -> anyhow::Error {
    let (folder, path) = (absolute(folder), absolute(path));
    let fix = match error.kind() {
        ErrorKind::PermissionDenied => system::fix(&folder, &path),
        ErrorKind::ReadOnlyFilesystem => "Mount it so that it can be written".to_owned(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "Make room on its disk".to_owned(),
        _ => "Mend that".to_owned(),
    };
    let setting = crate::settings::name_of("--data");
    anyhow!(
        "cannot use the data folder {}: {} cannot write {}: {error}. {fix}, or choose another \
         folder with {setting}.",
        folder.display(),
        system::user(),
        if path == folder { "it".to_owned() } else { path.display().to_string() },
    )
}

pub fn absolute(path: &Path) -> std::path::PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::unix::fs::{MetadataExt, lchown};
    use std::path::Path;

    use rustix::fs::{Access, access};
    use rustix::process::{getegid, geteuid};

    /// Opens nothing, since to close a database's file would give up this process's locks on it.
    pub fn try_write(path: &Path) -> io::Result<()> {
        Ok(access(path, Access::READ_OK | Access::WRITE_OK)?)
    }

    pub fn try_read(path: &Path) -> io::Result<()> {
        Ok(access(path, if path.is_dir() { Access::EXEC_OK } else { Access::READ_OK })?)
    }

    pub fn user() -> String {
        format!("uid {}", geteuid().as_raw())
    }

    pub fn fix(folder: &Path, path: &Path) -> String {
        let (uid, gid, shown) = (geteuid().as_raw(), getegid().as_raw(), folder.display());
        let command = match path.metadata().map(|found| found.uid()) {
            Ok(owner) if owner == uid => return format!("Run `chmod -R u+rwX '{shown}'`"),
            Ok(owner) => format!("It belongs to uid {owner}. Run `chown -R {uid}:{gid} '{shown}'`"),
            Err(_) => format!("Run `install -d -o {uid} -g {gid} '{shown}'`"),
        };
        format!("{command} as root (for a container, on the host's folder that is mounted there)")
    }

    /// What root makes in another user's data folder must be that user's. Nobody else may do this.
    pub fn give_to_owner(folder: &Path, path: &Path) {
        if let Ok(folder) = folder.metadata() {
            let _ = lchown(path, Some(folder.uid()), Some(folder.gid()));
        }
    }

    /// Makes the names in a folder outlast a loss of power.
    pub fn sync_folder(folder: &Path) -> io::Result<()> {
        File::open(folder)?.sync_all()
    }
}

#[cfg(not(unix))]
mod system {
    use std::io::{self, ErrorKind};
    use std::path::Path;

    pub fn try_write(path: &Path) -> io::Result<()> {
        let found = path.metadata()?;
        let is_refused = found.is_file() && found.permissions().readonly();
        if is_refused { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    pub fn try_read(path: &Path) -> io::Result<()> {
        path.metadata().map(drop)
    }

    pub fn user() -> String {
        "this user".to_owned()
    }

    pub fn fix(_: &Path, _: &Path) -> String {
        "Allow that in the folder's properties".to_owned()
    }

    pub fn give_to_owner(_: &Path, _: &Path) {}

    pub fn sync_folder(_: &Path) -> io::Result<()> {
        Ok(())
    }
}
