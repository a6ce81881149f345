//! What an idle connection costs the server, its share of its room included. Linux only.
//!
//! `cargo bench --bench idle_memory`
#![allow(clippy::unwrap_used)]

#[allow(dead_code, unused_imports)]
#[path = "../tests/server/harness/mod.rs"]
mod harness;
#[allow(dead_code)]
#[path = "archive/usage.rs"]
mod usage;

use futures_util::{StreamExt, stream};
use harness::{Game, Room, Server, Socket};
use serde_json::json;

const ROOMS: usize = 2000;
const AT_ONCE: usize = 32;
const SPECTATORS: usize = 4000;

#[tokio::main]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for turns in [0, 40] {
        let (server, rooms) = stored_games(ROOMS, turns).await;
        let players = rooms.iter().flat_map(|(room, white)| [(room, &room.token), (room, white)]);
        let visitors = players.map(|(room, token)| (room, Some(token.as_str()))).collect();
        measure(&server, visitors, &format!("players in {ROOMS} rooms, {turns} turns in")).await;
    }
    let (server, rooms) = stored_games(1, 140).await;
    let visitors = vec![(&rooms[0].0, None); SPECTATORS];
    measure(&server, visitors, "spectators of one room, 140 turns in").await;
}

/// A server that has just started on games that are under way, with White's token for each.
async fn stored_games(count: usize, turns: u16) -> (Server, Vec<(Room, String)>) {
    let mut server = Server::start().await;
    let play = async |_| {
        let mut game = Game::start(&server).await;
        for turn in 0..turns {
            game.turn(1 - (turn % 2) as u8, harness::quiet_point(turn)).await;
        }
        (game.room, game.white_token)
    };
    let rooms = stream::iter(0..count).map(play).buffer_unordered(AT_ONCE).collect().await;
    server.terminate().await;
    server.restart().await;
    (server, rooms)
}

async fn measure(server: &Server, visitors: Vec<(&Room, Option<&str>)>, label: &str) {
    let before = resident_kib(server);
    let enter = async |(room, token): (&Room, Option<&str>)| {
        let mut socket = room.enter(server, token).await;
        socket.send(json!({"type": "ping"})).await;
        socket.expect("pong").await;
        socket
    };
    let sockets: Vec<Socket> =
        stream::iter(visitors).map(enter).buffer_unordered(AT_ONCE).collect().await;
    let each = (resident_kib(server) - before) / sockets.len() as f64;
    let start = before / 1024.0;
    println!("{each:5.1} KiB each: {} {label} ({start:.1} MiB before)", sockets.len());
}

fn resident_kib(server: &Server) -> f64 {
    usage::memory_kib(server.pid(), "VmRSS:").unwrap()
}
