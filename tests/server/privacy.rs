//! What the privacy page promises. Only Linux has more than one loopback address to come from.
#![cfg(target_os = "linux")]

use std::net::{IpAddr, SocketAddr};

use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpSocket;
use tokio_tungstenite::client_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::harness::{Answer, Room, Server, patiently};

const SGF: &str = "(;FF[4]GM[4]SZ[15]RU[0];B[hh])";

/// Comes from `peer`, saying that it speaks for `told`, and does all that leaves a trace.
async fn visit(server: &Server, peer: IpAddr, told: &str) {
    let client = reqwest::Client::builder().no_proxy().local_address(peer).build().unwrap();
    let request = |method, path: &str| {
        client.request(method, format!("{}{path}", server.url)).header("x-forwarded-for", told)
    };
    let device = Answer::to(request(Method::POST, "/api/devices")).await.created("device");
    let post = |path: &str| request(Method::POST, path).header("tengen-device", &device);
    let new_room =
        |password| json!({"game": {"rules": "omok"}, "name": "Hương", "password": password});
    let room = Room::from(Answer::to(post("/api/rooms").json(&new_room("word"))).await);
    room.join(server).await;
    for (request, status) in [
        (post("/api/imports").body(SGF), 200),
        (post("/api/rooms").json(&new_room("guess")), 403),
        (post("/api/rooms").header("origin", "https://other.example"), 403),
        (post("/api/rooms").body("{"), 400),
        (request(Method::GET, &format!("/r/{}", room.id)), 200),
        (request(Method::GET, "/nowhere"), 404),
    ] {
        assert_eq!(Answer::to(request).await.status, status);
    }

    let connect = async || {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(SocketAddr::new(peer, 0)).unwrap();
        socket.connect(server.url.trim_start_matches("http://").parse().unwrap()).await.unwrap()
    };
    connect().await.write_all(b"not http\r\n\r\n").await.unwrap();
    let url = server.url.replace("http", "ws") + &room.path("/ws");
    let mut upgrade = url.into_client_request().unwrap();
    upgrade.headers_mut().insert("x-forwarded-for", told.parse().unwrap());
    let (mut socket, _) = client_async(upgrade, connect().await).await.unwrap();
    for (message, answer) in [
        (json!({"type": "hello", "token": room.token}), "\"welcome\""),
        (json!({"type": "chat", "id": 1, "text": "chào"}), "chào"),
        (json!({"type": "resign", "id": 2}), "\"scored\""),
    ] {
        socket.send(message.to_string().into()).await.unwrap();
        let answered =
            async { while !socket.next().await.unwrap().unwrap().to_string().contains(answer) {} };
        patiently(answer, answered).await;
    }
    let mine = request(Method::GET, "/api/games?mine=true").header("tengen-device", &device);
    assert_eq!(Answer::to(mine).await.body["games"].as_array().unwrap().len(), 2);
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[tokio::test]
async fn no_visitors_address_is_in_the_data_folder_or_the_log() {
    let (proxy, stranger) = ("127.93.184.216", "127.201.77.139");
    let told = ["203.0.113.187", "2001:db8:85a3:8d3:1319:8a2e:370:7348", "198.51.100.211"];
    let flags = ["--trusted-proxies", proxy, "--room-password", "word", "--log", "trace"];
    let mut server = Server::start_with(&flags).await;
    for (peer, told) in [proxy, proxy, stranger].into_iter().zip(told) {
        visit(&server, peer.parse().unwrap(), told).await;
    }
    // Killed, so that the write-ahead logs are searched too.
    server.kill().await;

    let files = walkdir::WalkDir::new(server.data()).into_iter().map(Result::unwrap);
    let files = files.filter(|entry| entry.file_type().is_file());
    let stored: Vec<u8> = files.flat_map(|file| std::fs::read(file.path()).unwrap()).collect();
    let log = server.log();
    assert!(holds(&stored, "Hương".as_bytes()) && log.contains("/api/imports"), "{log}");
    // The half of an IPv6 address that its limits go by.
    for address in [stranger, told[0], "2001:db8:85a3:8d3", told[2]] {
        assert!(!log.contains(address) && !holds(&stored, address.as_bytes()), "{address}");
    }
    // As a number. Four bytes could turn up by chance in a hash, and eight cannot.
    assert!(!holds(&stored, &[0x20, 0x01, 0x0d, 0xb8, 0x85, 0xa3, 0x08, 0xd3]));
}

#[tokio::test]
async fn the_manual_tells_of_every_table() {
    let (server, manual) = (Server::start().await, include_str!("../../docs/privacy.md"));
    for file in ["tengen.db", "archive.db"] {
        let tables = sqlx::query_scalar(
            "SELECT name FROM pragma_table_list
             WHERE type IN ('table', 'virtual') AND name NOT GLOB '*sql[ix]*'",
        );
        let tables: Vec<String> =
            tables.fetch_all(&mut server.database_in(file).await).await.unwrap();
        assert!(tables.len() > 5);
        for table in tables {
            assert!(manual.contains(&format!("`{table}`")), "docs/privacy.md lacks {table}");
        }
    }
}
