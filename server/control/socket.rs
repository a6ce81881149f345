//! The local socket. It lies in a folder that only the server's own user can enter.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::SocketAddr;
use std::path::{Path, PathBuf};

use tokio::net::{UnixListener, UnixStream};
use tokio::task::JoinSet;

use super::Services;
use super::duties::attend;
use crate::limits;

const FOLDER: &str = "control";
const NAME: &str = "socket";

/// The path by which the socket is reached, with the open folder that keeps it valid.
struct Address(PathBuf, #[expect(dead_code)] File);

/// Takes requests until the future is dropped.
pub fn listen(services: Services) -> io::Result<impl Future<Output = ()>> {
    let data = services.store.folder();
    let folder = data.join(FOLDER);
    fs::create_dir_all(&folder)?;
    fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
    let socket = Removed(folder.join(NAME));
    // A server that was killed has left its own.
    let _ = fs::remove_file(&socket.0);
    let listener = UnixListener::bind(&Address::in_folder(data)?.0)?;
    Ok(async move {
        let (_socket, mut duties) = (socket, JoinSet::new());
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(duties.spawn(attend(services.clone(), stream))),
                Err(_) => tokio::time::sleep(limits::ARCHIVE_RETRY).await,
            }
            while duties.try_join_next().is_some() {}
        }
    })
}

pub async fn connect(data: &Path) -> io::Result<UnixStream> {
    UnixStream::connect(&Address::in_folder(data)?.0).await
}

impl Address {
    /// A socket's path has about 100 bytes at most. Linux has a short name for any open folder.
    fn in_folder(data: &Path) -> io::Result<Address> {
        let folder = File::open(data.join(FOLDER))?;
        let mut path = data.join(FOLDER).join(NAME);
        if cfg!(target_os = "linux") && SocketAddr::from_pathname(&path).is_err() {
            path = format!("/proc/self/fd/{}/{NAME}", folder.as_raw_fd()).into();
        }
        Ok(Address(path, folder))
    }
}

/// A file that goes when this does.
struct Removed(PathBuf);

impl Drop for Removed {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
