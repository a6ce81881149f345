use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Browser, Server, Socket};

/// A live board, with the browser that made it.
pub struct LiveBoard {
    pub id: String,
    pub host: Browser,
}

/// A record of free placement on 9×9, between two named players.
pub fn free_record(stones: &[u16], black: &str) -> Value {
    let stone = |(turn, at)| json!({"type": "stone", "side": turn % 2, "at": at});
    let nodes = [json!({"type": "blank"})].into_iter().chain((0..).zip(stones).map(stone));
    json!({
        "format": "tengen",
        "version": 1,
        "game": {"rules": "free", "board": {"kind": "grid", "size": 9}},
        "info": {"players": [{"name": black}, {"name": "Lan"}]},
        "nodes": Vec::from_iter(nodes),
    })
}

impl LiveBoard {
    /// It has had one record, with these stones, so its generation and its `seq` are 1.
    pub async fn with(server: &Server, stones: &[u16]) -> LiveBoard {
        let host = Browser::new(server).await;
        let id = host.post(server, "/api/live-boards", json!({})).await.created("study");
        let board = LiveBoard { id, host };
        let query = format!("source=first&shown={}", stones.len());
        let replaced = board.replace(server, &query, free_record(stones, "Hà").to_string()).await;
        assert_eq!(replaced.body, json!({"generation": 1, "seq": 1}));
        board
    }

    pub async fn replace(&self, server: &Server, query: &str, record: String) -> Answer {
        let path = format!("/api/live-boards/{}/record?{query}", self.id);
        Answer::to(self.host.request(server, Method::PUT, &path).body(record)).await
    }

    pub async fn enter_as_host(&self, server: &Server) -> Socket {
        self.enter(server, json!({"device": self.host.0, "role": "host"})).await
    }

    pub async fn enter(&self, server: &Server, mut hello: Value) -> Socket {
        let mut socket = Socket::connect(server, &format!("/api/studies/{}/ws", self.id)).await;
        hello["type"] = json!("hello");
        socket.send(hello).await;
        socket.welcome = socket.expect("welcome").await;
        socket
    }
}
