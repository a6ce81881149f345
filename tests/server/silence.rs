//! What becomes of clients that fall silent. The waits are real, so one test sits through them all.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Game, Raw, Room, Server, Socket, eventually, patiently};

#[tokio::test]
async fn silent_clients_of_every_kind_are_let_go_and_the_others_kept() {
    let server = Server::start().await;
    let device = server.new_device().await;
    let upload = format!("POST /api/imports HTTP/1.1\r\nTengen-Device: {device}\r\n");
    let upload = upload + "Content-Length: 900\r\n\r\n(;";
    tokio::join!(
        async { assert_eq!(Raw::open(&server).await.rest().await, b"") },
        stalls(&server, "GET /healthz HTTP/1.1\r\nHost: loc", "head must arrive within 10s"),
        stalls(
            &server,
            "POST /api/rooms HTTP/1.1\r\nContent-Length: 90\r\n\r\n{",
            "body must arrive within 10s"
        ),
        stalls(&server, &upload, "no pause of 20s"),
        says_no_hello(&server),
        answers_no_ping(&server),
        is_half_open(&server),
        leaves_a_crowded_server(),
    );
}

async fn stalls(server: &Server, beginning: &str, limit: &str) {
    let mut connection = Raw::open(server).await;
    connection.send(beginning).await;
    let answer = connection.answer().await;
    assert_eq!(answer.refusal(), (408, "too_slow"));
    assert!(answer.body["message"].as_str().unwrap().contains(limit), "{answer:?}");
    assert_eq!(connection.rest().await, b"");
}

async fn says_no_hello(server: &Server) {
    let mut socket = Socket::open(server, &Room::create(server).await).await;
    assert_eq!(socket.next_refusal().await, "hello_first");
    assert_eq!(socket.closed().await, Some(1013));
}

async fn answers_no_ping(server: &Server) {
    let Game { white: _never_read, mut black, .. } = Game::start(server).await;
    black.presence(|now| now["seats"][1]["online"] == true).await;
    let ping =
        async { while !matches!(black.stream.next().await.unwrap(), Ok(Message::Ping(_))) {} };
    patiently("a ping", ping).await;
    black.presence(|now| now["seats"][1]["online"] == false).await;
    assert_eq!(black.command(json!({"type": "resign"})).await["type"], "update");
}

/// A phone that has left its network: not even its system acknowledges what the server sends.
async fn is_half_open(server: &Server) {
    let Game { room, white_token, mut black, white, spectator } = Game::start(server).await;
    let mut vanished = vec![white, spectator];
    for _ in 0..50 {
        vanished.push(room.enter(server, None).await);
    }
    black.presence(|now| now["spectators"] == 51).await;
    vanished.iter().for_each(Socket::vanish);

    let mut back = room.enter(server, Some(&white_token)).await;
    assert_eq!(back.welcome["view"]["spectators"], 51);
    assert_eq!(back.command(json!({"type": "place", "at": 0})).await["type"], "update");
    drop(back);
    black.presence(|now| now["spectators"] == 0 && now["seats"][1]["online"] == false).await;
}

/// An empty game gives up its place after 30 s, and its players still come back to it.
async fn leaves_a_crowded_server() {
    let server = Server::start_with(&["--max-open-rooms", "1"]).await;
    let Game { room, black, white, spectator, .. } = Game::start(&server).await;
    drop((black, white, spectator));
    let create = || server.post("/api/rooms", json!({"game": {"rules": "omok"}}));
    assert_eq!(create().await.refusal(), (503, "too_many_rooms"));
    tokio::time::sleep(Duration::from_secs(30)).await;
    eventually("a place", async || create().await.status == 201).await;
    let mut black = room.enter(&server, Some(&room.token)).await;
    assert_eq!(black.command(json!({"type": "resign"})).await["type"], "update");
}
