//! A class of 40 behind one address does everything at the same moment, and meets no limit.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Browser, Raw, Room, Server, Socket, many_games};

const PUPILS: u32 = 40;

struct Pupil {
    browser: Browser,
    /// What a browser keeps open, and the tab with the live games.
    _open: (Vec<Raw>, Socket),
}

/// Sends a message, and skips what others say until its answer comes.
async fn accepted(socket: &mut Socket, id: String, mut message: Value) {
    message["id"] = json!(id);
    socket.send(message).await;
    let answer = socket.first(|answer| answer["id"] == id || answer["type"] == "refused").await;
    assert_ne!(answer["type"], "refused", "{answer}");
}

async fn arrive(server: &Server) -> Pupil {
    let browser = Browser::new(server).await;
    let mut connections = Vec::new();
    for path in ["/healthz", "/api/site", "/api/live", "/api/games", "/api/site", "/api/live"] {
        connections.push(Raw::open(server).await);
        assert_eq!(connections.last_mut().unwrap().get(path).await.status, 200, "{path}");
    }
    for path in ["/api/my/rooms", "/api/my/games"] {
        assert_eq!(browser.get(server, path).await.status, 200, "{path}");
    }
    let mut live = Socket::connect(server, "/api/live/ws").await;
    live.expect("live").await;
    Pupil { browser, _open: (connections, live) }
}

/// Both make two rooms before they agree on one. Then they play, talk, and study the game.
async fn play(server: &Server, pair: &[Pupil]) -> Vec<Socket> {
    let mut rooms = Vec::new();
    for pupil in pair.iter().chain(pair) {
        let request = json!({"game": {"rules": "freestyle"}});
        rooms.push(Room::from(pupil.browser.post(server, "/api/rooms", request).await));
    }
    let room = &rooms[0];
    let invite = json!({"invite": room.invite});
    let white = pair[1].browser.post(server, &room.path("/seats"), invite).await.created("token");
    let mut sockets =
        vec![room.enter(server, Some(&room.token)).await, room.enter(server, Some(&white)).await];
    for turn in 0..9 {
        let stone = json!({"type": "place", "at": turn % 2 * 15 + turn / 2});
        accepted(&mut sockets[turn % 2], format!("move {turn}"), stone).await;
    }
    let game = sockets[0].welcome["view"]["game"]["id"].as_str().unwrap().to_owned();
    for (side, pupil) in pair.iter().enumerate() {
        let line = json!({"type": "chat", "text": "good game"});
        accepted(&mut sockets[side], "thanks".into(), line).await;
        let study = pupil.browser.post(server, "/api/studies", json!({"game": game})).await;
        let path = format!("/api/studies/{}/ws", study.created("study"));
        let mut socket = Socket::connect(server, &path).await;
        socket.send(json!({"type": "hello", "device": pupil.browser.0})).await;
        socket.expect("welcome").await;
        accepted(&mut socket, "idea".into(), json!({"type": "place", "node": 2, "at": 99})).await;
        sockets.push(socket);
    }
    sockets
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_meets_no_limit() {
    let server = &Server::start_with(&[]).await;
    let class = join_all((0..PUPILS).map(|_| arrive(server))).await;
    let _games = join_all(class.chunks(2).map(|pair| play(server, pair))).await;

    let teachers = &Room::create(server).await;
    let watch = async |(number, pupil): (u32, &Pupil)| {
        let mut socket = teachers.enter(server, None).await;
        let line = json!({"type": "chat", "text": "here", "device": pupil.browser.0});
        accepted(&mut socket, "roll call".into(), line).await;
        let homework = pupil.browser.import(server, "", many_games(number..number + 1)).await;
        assert_eq!(homework.body["added"], 1, "{homework:?}");
        socket
    };
    join_all((0..).zip(&class).map(watch)).await;
}
