//! Where there are no Unix sockets, commands work only while no server runs.

use std::future::Ready;
use std::io;
use std::path::Path;

use tokio::io::DuplexStream;

use super::Services;

pub fn listen(_: Services) -> io::Result<Ready<()>> {
    Err(unsupported())
}

pub async fn connect(_: &Path) -> io::Result<DuplexStream> {
    Err(unsupported())
}

fn unsupported() -> io::Error {
    io::Error::new(io::ErrorKind::Unsupported, "this system has no local sockets")
}
