//! Each limit leaves room for real use, refuses beyond it by name, and is lifted by the flag.

use futures_util::future::join_all;
use serde_json::json;

use crate::harness::{Answer, Room, Server, Socket};

async fn both() -> [(Server, bool); 2] {
    [(Server::start_with(&[]).await, true), (Server::start().await, false)]
}

#[track_caller]
fn check(answers: &[Answer], limited: bool, allowance: usize, name: &str) {
    let refused: Vec<_> = answers.iter().filter(|answer| answer.status >= 400).collect();
    assert_eq!(!refused.is_empty(), limited);
    assert!(answers.len() - refused.len() >= allowance);
    for answer in refused {
        assert_eq!(answer.refusal(), (429, "rate_limited"));
        assert!(answer.body["message"].as_str().unwrap().contains(name));
        assert_eq!(answer.body["limit"]["most"], allowance);
    }
}

#[tokio::test]
async fn new_rooms() {
    for (server, limited) in both().await {
        let create = |_| server.post("/api/rooms", json!({"game": {"rules": "omok"}}));
        check(&join_all((0..200).map(create)).await, limited, 120, "new rooms");
        if limited {
            let refused = loop {
                let create = server.request(reqwest::Method::POST, "/api/rooms");
                let answer = create.json(&json!({"game": {"rules": "omok"}})).send().await.unwrap();
                if answer.status() != 201 {
                    break answer;
                }
            };
            let wait: u32 = refused.headers()["retry-after"].to_str().unwrap().parse().unwrap();
            let limit = json!({"name": "new_rooms", "most": 120, "wait_seconds": wait});
            assert_eq!(refused.json::<serde_json::Value>().await.unwrap()["limit"], limit);
        }
    }
}

#[tokio::test]
async fn requests() {
    for (server, limited) in both().await {
        let mut answers = Vec::new();
        for _ in 0..100 {
            answers.extend(join_all((0..30).map(|_| server.post("/api/devices", json!({})))).await);
        }
        check(&answers, limited, 1000, "requests");
        assert_eq!(server.get("/healthz").await.status, 200);
    }
}

#[tokio::test]
async fn messages_are_still_answered_by_id() {
    for (server, limited) in both().await {
        let mut socket = Room::create(&server).await.enter(&server, None).await;
        let mut codes = Vec::new();
        for id in 0..300 {
            socket.send(json!({"type": "pass", "id": id})).await;
        }
        for _ in 0..300 {
            let answer = socket.expect("refused").await;
            codes.push((
                answer["id"].as_u64().unwrap(),
                answer["code"].as_str().unwrap().to_owned(),
            ));
        }
        codes.sort();
        let (ids, codes): (Vec<_>, Vec<_>) = codes.into_iter().unzip();
        assert_eq!(ids, Vec::from_iter(0..300));
        assert!(codes[..199].iter().all(|code| code == "spectator"));
        assert_eq!(codes.contains(&"rate_limited".to_owned()), limited);
    }
}

#[tokio::test]
async fn sockets_are_counted_while_they_are_open() {
    for (server, limited) in both().await {
        let room = Room::create(&server).await;
        let mut open = Vec::new();
        for _ in 0..400 {
            open.push(room.enter(&server, None).await);
        }
        if limited {
            let mut over = Socket::open(&server, &room).await;
            assert_eq!(over.next_refusal().await, "rate_limited");
            assert_eq!(over.closed().await, Some(1013));
            open[0].presence(|now| now["spectators"] == 400).await;
            open.truncate(1);
            open[0].presence(|now| now["spectators"] == 1).await;
        }
        room.enter(&server, None).await;
    }
}
