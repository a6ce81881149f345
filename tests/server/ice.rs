//! The server's own STUN, and credentials for TURN.

use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::UdpSocket;

use crate::harness::{Answer, Room, Server, patiently, tengen};
use crate::pairings::Pairing;

const SECRET: &str = "TheHostsSecretForTurn";
const COOKIE: [u8; 4] = [0x21, 0x12, 0xa4, 0x42];

pub async fn servers(server: &Server, query: &str, token: Option<&str>) -> Value {
    let request = server.request(Method::GET, &format!("/api/ice{query}"));
    let request = request.header("host", "play.example:8443");
    let request = token.into_iter().fold(request, |request, token| request.bearer_auth(token));
    Answer::to(request).await.body["iceServers"].take()
}

async fn with_stun(rate_limits: &str) -> (Server, String) {
    let flags = ["--stun-listen", "127.0.0.1:0", "--rate-limits", rate_limits, "--log", "trace"];
    let server = Server::start_with(&flags).await;
    let url = servers(&server, "", None).await[0]["urls"][0].take();
    let port = url.as_str().unwrap().strip_prefix("stun:play.example:").unwrap();
    let address = format!("127.0.0.1:{port}");
    (server, address)
}

async fn client(from: &str, to: &str) -> UdpSocket {
    let socket = UdpSocket::bind((from, 0)).await.unwrap();
    socket.connect(to).await.unwrap();
    socket
}

fn packet(kind: [u8; 2], transaction: u8) -> Vec<u8> {
    [&kind[..], &[0, 0], &COOKIE, &[transaction; 12]].concat()
}

async fn ask(socket: &UdpSocket, transaction: u8) -> Vec<u8> {
    socket.send(&packet([0, 1], transaction)).await.unwrap();
    let mut answer = [0; 100];
    let length = patiently("an answer", socket.recv(&mut answer)).await.unwrap();
    answer[..length].into()
}

#[tokio::test]
async fn stun_tells_a_sender_its_address_and_answers_nothing_else() {
    let (server, address) = with_stun("off").await;
    let socket = client("127.0.0.1", &address).await;
    let (answer, indication, allocate) = ([1, 1], [0, 0x11], [0, 3]);
    let mut cut_short = packet([0, 1], 1);
    cut_short[3] = 8;
    let others = [answer, indication, allocate].map(|kind| packet(kind, 1));
    for other in others.into_iter().chain([cut_short, vec![], vec![0xff; 1400]]) {
        socket.send(&other).await.unwrap();
    }
    let port = (socket.local_addr().unwrap().port() ^ 0x2112).to_be_bytes();
    let seen = [&[0, 0x20, 0, 8, 0, 1][..], &port, &[127 ^ 0x21, 0x12, 0xa4, 1 ^ 0x42]].concat();
    assert_eq!(ask(&socket, 2).await, [&[1, 1, 0, 12][..], &COOKIE, &[2; 12], &seen].concat());
    assert!(!server.log().contains("stun_types"), "{}", server.log());
}

/// Only Linux has more than one loopback address to come from.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn one_address_cannot_use_up_stun() {
    let (_server, address) = with_stun("on").await;
    let (greedy, other) =
        (client("127.0.0.2", &address).await, client("127.0.0.3", &address).await);
    let mut answered = 0;
    for round in 0..100 {
        for _ in 0..50 {
            greedy.send(&packet([0, 1], 0)).await.unwrap();
        }
        // Its answer comes after all those.
        assert_eq!(ask(&other, round).await[8], round);
        while tokio::time::timeout(Duration::ZERO, greedy.recv(&mut [0; 100])).await.is_ok() {
            answered += 1;
        }
    }
    assert!((400..2500).contains(&answered), "{answered}");
}

#[tokio::test]
async fn a_busy_stun_port_is_a_warning_and_no_third_party_is_named() {
    let holder = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let busy = holder.local_addr().unwrap().to_string();
    let server = Server::start_with(&["--stun-listen", &busy]).await;
    let log = server.log();
    assert!(log.contains("WARN") && log.contains("another program uses that port"), "{log}");
    let token = Pairing::open(&server, json!({})).await.token;
    assert_eq!(servers(&server, "", Some(&token)).await, json!([]));
}

#[tokio::test]
async fn turn_is_for_the_members_of_a_pairing_and_the_players_of_a_room() {
    let flags = ["--turn-secret", SECRET, "--stun-urls", "stun:a.example,stuns:b.example:5349"];
    let server = Server::start_with(&flags).await;
    let stun = json!({"urls": ["stun:a.example", "stuns:b.example:5349"]});
    let pairing = Pairing::open(&server, json!({})).await;
    let (friend, third) = ("F".repeat(24), "T".repeat(24));
    let _sockets = [pairing.enter(&server, &friend).await, pairing.enter(&server, &third).await];
    let (room, other) = (Room::create(&server).await, Room::create(&server).await);
    let hosted = Room::with(&server, json!({"game": {"rules": "omok"}, "side": "none"})).await;
    let (in_room, in_hosted) = (format!("?room={}", room.id), format!("?room={}", hosted.id));

    let strangers = [
        ("", &third),
        (&in_room, &room.invite),
        (&in_room, &other.token),
        (&in_hosted, &hosted.token),
    ];
    for (query, token) in strangers {
        assert_eq!(servers(&server, query, Some(token)).await, json!([stun]));
    }
    assert_eq!(servers(&server, "", None).await, json!([stun]));

    let mut labels = Vec::new();
    for (query, token) in
        [("", &pairing.token), ("", &friend), (&in_room, &room.token), ("", &friend)]
    {
        let turn = servers(&server, query, Some(token)).await[1].take();
        let urls = ["udp", "tcp"].map(|it| format!("turn:play.example:3479?transport={it}"));
        assert_eq!(turn["urls"], json!(urls));
        let user = turn["username"].as_str().unwrap();
        let (expiry, label) = user.split_once(':').unwrap();
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!((now + 3400..=now + 3600).contains(&expiry.parse().unwrap()), "{user}");
        let signer = Hmac::<sha1::Sha1>::new_from_slice(SECRET.as_bytes()).unwrap();
        let password = BASE64_STANDARD.decode(turn["credential"].as_str().unwrap()).unwrap();
        signer.chain_update(user).verify_slice(&password).unwrap();
        labels.push(label.to_owned());
    }
    assert!(labels[1] == labels[3] && labels[0] != labels[1] && labels[1] != labels[2]);
}

#[tokio::test]
async fn wrong_settings_are_refused_without_quoting_the_secret() {
    let cases: [(&[&str], &str); 5] = [
        (&["--turn-secret", "Xyzzy"], "at least 16 characters"),
        (&["--turn-secret-file", "missing"], "cannot read missing"),
        (&["--turn-urls", "turn:a.example"], "needs --turn-secret"),
        (&["--stun-urls", "https://a.example"], "such as stun:example.org:3478"),
        (&["--stun-listen", "3478"], "or off"),
    ];
    for (flags, expected) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mut command = tengen();
        command
            .current_dir(&folder)
            .args(["--listen", "127.0.0.1:0", "--data", "data"])
            .args(flags);
        let output = patiently("the exit", command.output()).await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(expected), "{said}");
        assert!(!said.contains("Xyzzy"), "{said}");
    }
}
