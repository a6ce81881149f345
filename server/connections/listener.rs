//! The listening socket, and the files that its connections need.

use std::io;
use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpSocket, TcpStream};

use crate::limits;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart have the port at once. On Windows it would let another program take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(limits::LISTEN_BACKLOG)
}

/// A connection works without either.
pub fn tune(stream: &TcpStream) {
    let _ = stream.set_nodelay(true);
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(stream).set_tcp_notsent_lowat(limits::UNSENT_BYTES);
}

/// As many as are wanted, if the system allows that many open files besides the databases'.
pub fn possible_connections(wanted: u32) -> usize {
    // The usual soft limit is only 1,024.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
        tracing::warn!(%error, "the limit on open files could not be raised");
        1024
    });
    let kept_back = (limits::RESERVED_FILES + limits::REFUSED_CONNECTIONS) as u64;
    let possible = files.saturating_sub(kept_back).max(1);
    if possible < wanted.min(limits::FEW_CONNECTIONS).into() {
        tracing::warn!(files, connections = possible, "the limit on open files is low");
    }
    (possible.min(wanted.into()) as usize).min(tokio::sync::Semaphore::MAX_PERMITS)
}
