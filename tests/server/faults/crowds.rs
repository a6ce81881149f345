//! A spectator who never reads, everyone reconnecting at once, and a lack of files for them.

use std::fs;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rlimit::Resource;
use serde_json::{Value, json};
use tokio::net::TcpStream;

use super::disk::set_limit;
use super::load::{Halt, Match, Progress, try_enter};
use super::report;
use crate::harness::{Game, Raw, Room, Server, Socket, eventually, patiently};
use crate::metrics::{scrape, watched};

/// Two players and three spectators.
const ROOM_VISITORS: usize = 5;

#[tokio::test]
async fn a_spectator_who_never_reads_is_dropped_and_holds_nobody_up() {
    let server = watched(&["--rate-limits", "off"]).await;
    let (mut matches, progress) = (Match::many(&server, 1).await, Progress::new());
    let path = matches[0].room.path("/ws");
    let mut deaf = Socket::narrow(&server, &path).await;
    deaf.send(json!({"type": "hello"})).await;
    deaf.expect("welcome").await;

    // What the system holds for it and what its queue does come to some 450 updates.
    assert_eq!(Match::play_all(&mut matches, &server, 700, &progress).await, [Halt::Enough]);
    let room = &matches[0].room;
    let mut heard = 2;
    while let Ok(message) = deaf.receive().await {
        if message["type"] == "update" {
            heard += 1;
            assert_eq!(message["seq"], heard);
            assert!(heard < 702, "it was never dropped");
        }
    }
    report(format!("a spectator who did not read was dropped {} updates behind", heard - 2));
    assert_eq!(room.enter(&server, None).await.welcome["view"]["seq"], 702);
    assert_eq!(scrape(&server).await.value("tengen_slow_readers_dropped_total"), 1.0);
}

#[tokio::test]
async fn everyone_reconnects_at_once() {
    storm(250).await;
}

#[tokio::test]
#[ignore = "a long form"]
async fn five_thousand_reconnect_at_once() {
    report(storm(5000).await);
}

async fn storm(clients: usize) -> String {
    let mut server = Server::start().await;
    let prepare = async |_| {
        let mut game = Game::start(&server).await;
        game.turn(1, 0).await;
        (game.room.view(&server).await["game"].take(), game.room, game.white_token)
    };
    let rooms = stream::iter(0..clients / ROOM_VISITORS).map(prepare).buffered(32);
    let rooms: Vec<_> = rooms.collect().await;
    let (mut sockets, _) = enter_all(&server, &rooms).await;

    let began = Instant::now();
    assert!(server.terminate().await.success());
    let stop = began.elapsed();
    let codes = join_all(sockets.iter_mut().map(Socket::closed)).await;
    let told = codes.iter().filter(|code| **code == Some(1013)).count();
    drop(sockets);

    server.restart().await;
    let (mut sockets, mut waits) = enter_all(&server, &rooms).await;
    let play = async |visitors: &mut [Socket]| {
        let update = visitors[0].command(json!({"type": "place", "at": 1})).await;
        for other in &mut visitors[1..] {
            assert_eq!(other.expect("update").await, update);
        }
    };
    join_all(sockets.chunks_mut(ROOM_VISITORS).map(play)).await;
    waits.sort();
    format!(
        "{clients} clients: the stop took {stop:.2?} and told {told}. Back at their first try, half \
         within {:.2?} and all within {:.2?}. The server's memory peaked at {} MB.",
        waits[clients / 2],
        waits[clients - 1],
        peak_kib(&server) / 1000,
    )
}

/// Everyone at the same moment, with how long each took to be welcomed.
async fn enter_all(
    server: &Server,
    rooms: &[(Value, Room, String)],
) -> (Vec<Socket>, Vec<Duration>) {
    let began = Instant::now();
    let visitors = rooms.iter().flat_map(|(game, room, white)| {
        [Some(&room.token), Some(white), None, None, None].map(|token| (game, room, token))
    });
    let enter = async |(game, room, token): (&Value, &Room, Option<&String>)| {
        let hello = json!({"type": "hello", "token": token});
        let socket = try_enter(server, &room.path("/ws"), hello).await.unwrap();
        assert_eq!(socket.welcome["view"]["game"], *game);
        (socket, began.elapsed())
    };
    join_all(visitors.map(enter)).await.into_iter().unzip()
}

fn peak_kib(server: &Server) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.pid())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse().unwrap()
}

#[tokio::test]
async fn a_crowd_can_wait_while_the_server_is_too_busy_to_accept_it() {
    let server = Server::start().await;
    let allowed = fs::read_to_string("/proc/sys/net/core/somaxconn").unwrap_or_default();
    let crowd = allowed.trim().parse().unwrap_or(128).min(500);
    server.signal("STOP").await;
    let connect = |_| TcpStream::connect(server.address());
    let waiting = patiently("a place in the queue", join_all((0..crowd).map(connect))).await;
    server.signal("CONT").await;
    let url = format!("{}/api/live/ws", server.url);
    let last = waiting.into_iter().map(Result::unwrap).next_back().unwrap();
    Socket::over(last, &url).await.unwrap().expect("live").await;
}

#[tokio::test]
async fn sockets_leave_the_databases_their_files() {
    let wrapper = ["sh", "-c", "ulimit -n 256 && exec \"$@\"", "sh"];
    let flags = ["--rate-limits", "off"];
    let server = Server::start_in(tempfile::tempdir().unwrap(), &wrapper, &flags).await;
    assert!(server.log().contains("the limit on open files is low"), "{}", server.log());
    let mut game = Game::start(&server).await;
    let (mut admitted, mut refused) = (Vec::new(), 0);
    while refused < 20 {
        let mut socket = Socket::connect(&server, "/api/live/ws").await;
        match socket.next().await["code"].as_str() {
            None => admitted.push(socket),
            Some("too_many_connections") => refused += 1,
            Some(other) => panic!("refused as {other}"),
        }
    }
    assert!((55..=61).contains(&admitted.len()), "{}", admitted.len());
    game.turn(1, 0).await;
    game.play(0, json!({"type": "resign"})).await;
    drop(admitted);
    let path = format!("/api/games/{}", game.black.welcome["view"]["game"]["id"].as_str().unwrap());
    eventually("the game in the archive", async || server.get(&path).await.status == 200).await;
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

#[tokio::test]
async fn with_no_file_left_games_go_on_and_visitors_wait() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    set_limit(&server, Resource::NOFILE, 3);
    let mut visitor = Raw::open(&server).await;
    visitor.send("GET /healthz HTTP/1.1\r\n\r\n").await;
    eventually("a warning", async || server.log().contains("being turned away")).await;
    game.turn(1, 0).await;
    set_limit(&server, Resource::NOFILE, u64::MAX);
    assert_eq!(visitor.answer().await.status, 200);
}
