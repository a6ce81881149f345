//! Who sent a request and to which address, which a proxy may have to tell.

use std::net::{IpAddr, SocketAddr};

use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use ipnet::IpNet;

const FOR: &str = "x-forwarded-for";
const PROTO: &str = "x-forwarded-proto";
const HOST: &str = "x-forwarded-host";

/// Where a proxy usually is. The log names one of these, since it must hold nobody's address.
const USUAL_RANGES: [&str; 6] =
    ["127.0.0.0/8", "::1/128", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"];

#[derive(Clone, Default)]
pub struct TrustedProxies(pub Vec<IpNet>);

/// A request as the visitor's browser sent it, as far as that can be known.
#[derive(Clone)]
pub struct Arrival {
    pub address: IpAddr,
    pub host: Option<Authority>,
    pub is_https: bool,
    pub passage: Passage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    /// With no forwarded header.
    Direct,
    TrustedProxy,
    /// With forwarded headers, which were ignored.
    UnknownProxy,
}

impl TrustedProxies {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|range| range.contains(&address.to_canonical()))
    }

    /// Each proxy adds its own peer on the right, so all that is left of the first stranger may be
    /// made up.
    fn visitor(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut nearest = peer;
        for entry in from_the_right(headers, FOR) {
            match address(entry) {
                Some(earlier) if self.contains(nearest) => nearest = earlier,
                _ => break,
            }
        }
        nearest.to_canonical()
    }
}

impl Arrival {
    pub fn read(peer: IpAddr, headers: &HeaderMap, proxies: &TrustedProxies) -> Arrival {
        let passage = match [FOR, PROTO, HOST].iter().any(|name| headers.contains_key(*name)) {
            false => Passage::Direct,
            true if proxies.contains(peer) => Passage::TrustedProxy,
            true => Passage::UnknownProxy,
        };
        let told = |name| {
            from_the_right(headers, name).next().filter(|_| passage == Passage::TrustedProxy)
        };
        let host = told(HOST).or_else(|| Some(headers.get(header::HOST)?.as_bytes()));
        Arrival {
            address: proxies.visitor(peer, headers),
            host: host.and_then(|host| Authority::try_from(host).ok()),
            is_https: told(PROTO).is_some_and(|scheme| {
                scheme.eq_ignore_ascii_case(b"https") || scheme.eq_ignore_ascii_case(b"wss")
            }),
            passage,
        }
    }

    pub fn of(request: &Parts) -> &Arrival {
        request.extensions.get().expect("the outermost layer reads every arrival")
    }

    /// For the host, whose proxy this may be.
    pub fn warn_of_unknown_proxy(&self) {
        let holds = |range: &&str| range.parse().is_ok_and(|r: IpNet| r.contains(&self.address));
        tracing::warn!(
            from = USUAL_RANGES.into_iter().find(holds).unwrap_or("outside the private ranges"),
            "X-Forwarded headers were ignored. If your proxy sent them, all its visitors share one \
             set of limits: add its address to --trusted-proxies (TENGEN_TRUSTED_PROXIES)"
        );
    }
}

/// Splits bytes, so that rubbish from the visitor does not spoil what a proxy has added to it.
fn from_the_right<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a [u8]> {
    let lines = headers.get_all(name).into_iter().rev();
    lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',').map(<[u8]>::trim_ascii))
}

/// Some proxies add the port.
fn address(entry: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(entry).ok()?;
    let with_port = text.parse().map(|socket: SocketAddr| socket.ip());
    with_port.or_else(|_| text.trim_matches(['[', ']']).parse()).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn arrival(peer: &str, lines: &[(&'static str, &[u8])]) -> Arrival {
        let proxies = TrustedProxies(vec!["10.0.0.0/8".parse().unwrap()]);
        let mut headers = HeaderMap::new();
        for (name, value) in lines {
            headers.append(*name, HeaderValue::from_bytes(value).unwrap());
        }
        Arrival::read(peer.parse().unwrap(), &headers, &proxies)
    }

    #[test]
    fn the_visitor_is_the_first_stranger_from_the_right() {
        let cases: [(&str, &[&[u8]], &str); 10] = [
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &[b"192.0.2.7"], "192.0.2.7"),
            ("::ffff:10.0.0.1", &[b"192.0.2.7"], "192.0.2.7"),
            ("192.0.2.9", &[b"192.0.2.7"], "192.0.2.9"),
            ("10.0.0.1", &[b"192.0.2.66, 192.0.2.7, 10.0.0.2"], "192.0.2.7"),
            ("10.0.0.1", &[b"192.0.2.66", b"192.0.2.7"], "192.0.2.7"),
            ("10.0.0.1", &[b"\xff, 192.0.2.7:4711"], "192.0.2.7"),
            ("10.0.0.1", &[b"[2001:db8::7]:4711"], "2001:db8::7"),
            ("10.0.0.1", &[b"10.0.0.3,10.0.0.2"], "10.0.0.3"),
            ("10.0.0.1", &[b"192.0.2.66, unknown"], "10.0.0.1"),
        ];
        for (peer, lines, visitor) in cases {
            let lines: Vec<_> = lines.iter().map(|line| (FOR, *line)).collect();
            assert_eq!(arrival(peer, &lines).address.to_string(), visitor, "{lines:?}");
        }
    }

    #[test]
    fn only_a_trusted_proxy_tells_the_scheme_and_the_host() {
        let lines: [(_, &[u8]); 3] =
            [("host", b"inner"), (HOST, b"forged, outer:8443"), (PROTO, b"http, https")];
        for (peer, host, is_https) in
            [("10.0.0.1", "outer:8443", true), ("192.0.2.9", "inner", false)]
        {
            let arrival = arrival(peer, &lines);
            assert_eq!((arrival.host.unwrap().as_str(), arrival.is_https), (host, is_https));
        }
    }
}
