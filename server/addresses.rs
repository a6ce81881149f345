//! The addresses at which people can reach a listening server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

/// Interfaces that lead only to this machine's own containers and virtual machines.
const VIRTUAL_INTERFACES: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "podman", "cni", "vmnet", "vboxnet", "vEthernet"];

/// The URL to open on this computer.
pub fn local_url(listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() {
        format!("http://localhost:{}", listening.port())
    } else {
        format!("http://{listening}")
    }
}

/// The URLs at which other computers on the network reach the server, likeliest first. They are
/// looked up each time, since a laptop changes networks.
pub fn lan_urls(listening: SocketAddr) -> Vec<String> {
    if !listening.ip().is_unspecified() {
        return Vec::new();
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.iter().filter(|interface| interface.is_oper_up());
    lan_addresses(up.map(|interface| (interface.name.as_str(), interface.ip())))
        .into_iter()
        .map(|address| format!("http://{address}:{}", listening.port()))
        .collect()
}

fn lan_addresses<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let mut addresses: Vec<Ipv4Addr> = interfaces
        .filter(|(name, _)| !VIRTUAL_INTERFACES.iter().any(|prefix| name.starts_with(prefix)))
        .filter_map(|(_, address)| match address {
            IpAddr::V4(v4) if !v4.is_loopback() && !v4.is_link_local() => Some(v4),
            _ => None,
        })
        .collect();
    // Home routers hand out 192.168.x.x; the other private ranges are more often a VPN's.
    addresses.sort_by_key(|address| (!address.is_private(), address.octets()[0] != 192));
    addresses
}

/// If so, the network is most likely the container's own, which no friend can reach.
pub fn in_container() -> bool {
    ["/.dockerenv", "/run/.containerenv"].iter().any(|mark| Path::new(mark).exists())
        || std::env::var_os("KUBERNETES_SERVICE_HOST").is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_bridges_are_left_out() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("tailscale0", "100.64.0.9"),
            ("tun0", "10.8.0.2"),
            ("eth1", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = lan_addresses(interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap())));
        let found: Vec<_> = found.iter().map(Ipv4Addr::to_string).collect();
        assert_eq!(found, ["192.168.1.20", "10.8.0.2", "100.64.0.9"]);
    }

    #[test]
    fn a_server_on_loopback_has_no_lan_address() {
        let listening = "127.0.0.1:8080".parse().unwrap();
        assert_eq!(lan_urls(listening), Vec::<String>::new());
        assert_eq!(local_url(listening), "http://127.0.0.1:8080");
        assert_eq!(local_url("0.0.0.0:8080".parse().unwrap()), "http://localhost:8080");
    }
}
