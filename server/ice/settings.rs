//! How the host sets up STUN and TURN.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use axum::http::uri::Authority;
use clap::Args;

use super::turn::Turn;
use crate::limits;
use crate::settings::{listen_address, name_of, secret_setting};

const STUN_PORT: u16 = 3478;

#[derive(Args)]
pub struct IceSettings {
    /// Where to answer STUN, on UDP, if not on port 3478 at the address of --listen
    #[arg(long, env = "TENGEN_STUN_LISTEN", value_name = "ADDRESS:PORT|off")]
    #[arg(value_parser = stun_listen)]
    stun_listen: Option<StunListen>,

    /// Further STUN servers for peers, with commas, such as stun:stun.example.org:3478
    #[arg(long, env = "TENGEN_STUN_URLS", value_name = "URLS", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| ice_url(text, "stun"))]
    pub(super) stun_urls: Vec<String>,

    /// coturn's static-auth-secret, with which peers are given credentials for TURN
    #[arg(long, env = "TENGEN_TURN_SECRET", value_name = "SECRET", hide_env_values = true)]
    #[arg(allow_hyphen_values = true)]
    turn_secret: Option<String>,

    /// A file that holds that secret
    #[arg(long, env = "TENGEN_TURN_SECRET_FILE", value_name = "FILE")]
    turn_secret_file: Option<PathBuf>,

    /// Where coturn is, with commas, if not on port 3479 at this site's name
    #[arg(long, env = "TENGEN_TURN_URLS", value_name = "URLS", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| ice_url(text, "turn"))]
    turn_urls: Vec<String>,
}

#[derive(Clone, Copy)]
enum StunListen {
    At(SocketAddr),
    Off,
}

impl IceSettings {
    /// A server that is kept to loopback does not answer strangers' STUN either.
    pub(super) fn stun_address(&self, listening: SocketAddr) -> Option<SocketAddr> {
        match self.stun_listen {
            None => Some(SocketAddr::new(listening.ip(), STUN_PORT)),
            Some(StunListen::At(address)) => Some(address),
            Some(StunListen::Off) => None,
        }
    }

    pub(super) fn turn(&self) -> anyhow::Result<Option<Turn>> {
        let (typed, file) = (self.turn_secret.as_deref(), self.turn_secret_file.as_deref());
        let Some((name, text)) = secret_setting("--turn-secret", typed, file)? else {
            if self.turn_urls.is_empty() {
                return Ok(None);
            }
            bail!("{} needs --turn-secret (TENGEN_TURN_SECRET) too.", name_of("--turn-urls"));
        };
        let (secret, least) = (text.trim_end_matches(['\r', '\n']), limits::TURN_SECRET_CHARS);
        ensure!(
            secret.chars().count() >= least && !secret.contains(char::is_control),
            "{name} must give one line of at least {least} characters, such as `openssl rand -hex \
             32` prints."
        );
        Ok(Some(Turn::new(secret, self.turn_urls.clone())))
    }
}

fn stun_listen(text: &str) -> Result<StunListen, &'static str> {
    if text == "off" {
        return Ok(StunListen::Off);
    }
    let advice = "give an address and a port, such as 0.0.0.0:3478, or off";
    listen_address(text).map(StunListen::At).map_err(|_| advice)
}

/// A browser that is given one wrong address makes no connection at all.
fn ice_url(text: &str, scheme: &str) -> Result<String, String> {
    let url = text.trim();
    let rest = url
        .strip_prefix(scheme)
        .and_then(|rest| rest.strip_prefix("s:").or(rest.strip_prefix(':')));
    let place = rest.map(|rest| match rest.split_once("?transport=") {
        Some((place, "udp" | "tcp")) if scheme == "turn" => place,
        _ => rest,
    });
    let is_whole = |place: Authority| {
        let port = place.port_u16().filter(|port| *port > 0).map(|port| format!(":{port}"));
        !place.host().is_empty()
            && place == *format!("{}{}", place.host(), port.unwrap_or_default())
    };
    if place.and_then(|place| place.parse().ok()).is_some_and(is_whole) {
        return Ok(url.to_owned());
    }
    Err(format!("give addresses such as {scheme}:example.org:3478 or {scheme}s:example.org:5349"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_that_a_browser_takes_pass() {
        for good in ["turn:a.org", "turns:a.org:443?transport=tcp", "turn:[2001:db8::1]:3478"] {
            assert_eq!(ice_url(good, "turn").as_deref(), Ok(good));
        }
        let bad = ["a.org", "stun:a.org", "turn:", "turn://a.org", "turn:me@a.org", "turn:a.org:x"];
        for bad in bad.into_iter().chain(["turn:a.org:0", "turn:a.org?transport=quic", "turn::1"]) {
            assert!(ice_url(bad, "turn").is_err(), "{bad}");
        }
        assert!(ice_url("stun:a.org?transport=udp", "stun").is_err());
    }
}
