//! `tengen health`: the health check of an image that has no other program in it.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::Args;

use crate::settings::{DEFAULT_LISTEN, listen_address};

/// Longer than a server takes to find that it still cannot store.
const WAIT: Duration = Duration::from_secs(20);
const ANSWER_BYTES: u64 = 16 * 1024;

#[derive(Args)]
pub struct Settings {
    /// The address and port that the server listens on
    #[arg(long, env = "TENGEN_LISTEN", value_name = "ADDRESS:PORT")]
    #[arg(default_value = DEFAULT_LISTEN, value_parser = listen_address)]
    listen: SocketAddr,
}

pub fn run(Settings { listen: mut address }: Settings) -> anyhow::Result<()> {
    if address.ip().is_unspecified() {
        let (v4, v6) = (Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into());
        address.set_ip(if address.is_ipv4() { v4 } else { v6 });
    }
    let answer = ask(address).with_context(|| format!("no server answers at {address}"))?;
    let status = answer.lines().next().unwrap_or_default();
    let body = answer.split_once("\r\n\r\n").unwrap_or_default().1;
    ensure!(status.split(' ').nth(1) == Some("200"), "the server is not well: {status}: {body}");
    Ok(writeln!(io::stdout(), "The server at {address} can serve and store.")?)
}

fn ask(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, WAIT)?;
    stream.set_read_timeout(Some(WAIT))?;
    stream.write_all(format!("GET /healthz HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())?;
    io::read_to_string(stream.take(ANSWER_BYTES))
}
