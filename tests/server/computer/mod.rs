//! The computer in a room's seat.

#[cfg(unix)]
mod engines;
mod games;
mod keys;
mod seating;

use serde_json::{Value, json};

use crate::harness::{Room, Server, Socket};
use crate::metrics::{scrape, watched};

/// A person's seat in a room with computers.
struct Player {
    room: Room,
    socket: Socket,
    /// The latest update that has been waited for.
    last: Value,
}

/// Its computer answers at once.
async fn quick(flags: &[&str]) -> Server {
    let own = ["--rate-limits", "off", "--computer-pause", "0", "--computer-time", "20"];
    watched(&[flags, &own].concat()).await
}

fn game(rules: &str, size: u32) -> Value {
    json!({"rules": rules, "board": {"kind": "grid", "size": size}})
}

async fn moves_by(server: &Server, thinker: &str) -> f64 {
    scrape(server).await.value(&format!(r#"tengen_computer_moves_total{{by="{thinker}"}}"#))
}

fn has_event(update: &Value, kind: &str) -> bool {
    update["events"].as_array().is_some_and(|events| events.iter().any(|it| it["type"] == kind))
}

impl Player {
    /// Against full strength, unless the request names a computer.
    async fn start(server: &Server, mut request: Value) -> Player {
        request.as_object_mut().unwrap().entry("computer").or_insert(json!({}));
        Player::enter(server, Room::with(server, request).await).await
    }

    async fn enter(server: &Server, room: Room) -> Player {
        let socket = room.enter(server, Some(&room.token)).await;
        Player { room, last: socket.welcome["view"].clone(), socket }
    }

    async fn send(&mut self, mut command: Value) {
        command["id"] = "own".into();
        self.socket.send(command).await;
        self.last = self.socket.first(|message| message["id"] == "own").await;
        assert_eq!(self.last["type"], "update", "{}", self.last);
    }

    async fn place(&mut self, at: u16) {
        self.send(json!({"type": "place", "at": at})).await;
    }

    async fn offer(&mut self, kind: &str) {
        self.send(json!({"type": "offer", "kind": kind})).await;
    }

    /// Skips to the next update with an event of this type, and gives the event.
    async fn event(&mut self, kind: &str) -> Value {
        self.last = self.socket.first(|update| has_event(update, kind)).await;
        self.last["events"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["type"] == kind)
            .unwrap()
            .clone()
    }

    /// Until a side may do something of this kind.
    async fn wait_to(&mut self, side: usize, action: &str) {
        let may = |update: &Value| {
            let allowed = update["hints"]["allowed"][side].as_array();
            allowed.is_some_and(|allowed| allowed.contains(&action.into()))
        };
        if !may(&self.last) {
            self.last = self.socket.first(may).await;
        }
    }
}
