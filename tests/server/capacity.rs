//! The limits that a host sets. Past each comes a refusal that names it, and games in play go on.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{
    Answer, Browser, Game, LiveBoard, Raw, Room, Server, Socket, Study, bulky_game, eventually,
    free_record, many_games,
};

async fn new_room(server: &Server) -> Answer {
    server.post("/api/rooms", json!({"game": {"rules": "omok"}})).await
}

#[track_caller]
fn names(refusal: &Value, code: &str, limit: &str) {
    assert_eq!(refusal["code"], code, "{refusal}");
    assert!(refusal["message"].as_str().unwrap().contains(limit), "{refusal}");
}

/// The socket is told why, and that it may come back.
async fn turned_away(mut socket: Socket, code: &str, limit: &str) {
    names(&socket.next().await, code, limit);
    assert_eq!(socket.closed().await, Some(1013));
}

async fn greet(server: &Server, room: &Room, hello: Value) -> Socket {
    let mut socket = Socket::open(server, room).await;
    socket.send(hello).await;
    socket
}

#[tokio::test]
async fn stored_rooms_are_counted_across_restarts_and_deletions() {
    let mut server = Server::start_with(&["--max-rooms", "3"]).await;
    let mut game = Game::start(&server).await;
    tokio::join!(Room::create(&server), Room::create(&server));
    names(&new_room(&server).await.body, "too_many_rooms", "at most 3 rooms");
    game.turn(1, 0).await;

    server.kill().await;
    server.restart().await;
    assert_eq!(new_room(&server).await.refusal(), (503, "too_many_rooms"));
    let mut database = server.database().await;
    sqlx::query("DELETE FROM rooms WHERE key > 2").execute(&mut database).await.unwrap();
    eventually("a place", async || new_room(&server).await.status == 201).await;
    assert_eq!(new_room(&server).await.refusal(), (503, "too_many_rooms"));
}

#[tokio::test]
async fn rooms_in_use_keep_out_new_ones_first_and_then_stored_ones() {
    let server = Server::start_with(&["--max-open-rooms", "1"]).await;
    let (second, third) = (Room::create(&server).await, Room::create(&server).await);
    let mut game = Game::start(&server).await;
    names(&new_room(&server).await.body, "too_many_rooms", "1 are in use");
    let _back = second.enter(&server, Some(&second.token)).await;
    assert_eq!(server.get(&third.path("")).await.refusal(), (503, "too_many_rooms"));
    let hello = json!({"type": "hello"});
    turned_away(greet(&server, &third, hello).await, "too_many_rooms", "2 rooms").await;
    game.turn(1, 0).await;
}

#[tokio::test]
async fn a_full_gallery_keeps_out_no_player_and_no_one_invited() {
    let server = Server::start_with(&["--max-spectators", "2"]).await;
    let room = Room::create(&server).await;
    let gallery = [room.enter(&server, None).await, room.enter(&server, None).await];
    for hello in [json!({"type": "hello"}), json!({"type": "hello", "invite": "made up"})] {
        turned_away(greet(&server, &room, hello).await, "too_many_spectators", "2 spec").await;
    }
    let mut creator = room.enter(&server, Some(&room.token)).await;
    let invited = json!({"type": "hello", "invite": room.invite});
    greet(&server, &room, invited).await.expect("welcome").await;
    drop(gallery);
    creator.presence(|now| now["spectators"] == 0).await;
    room.enter(&server, None).await;

    let study = Study::of(&server, bulky_game(500)).await;
    let mut gallery = [study.greet(&server, false).await, study.greet(&server, false).await];
    join_all(gallery.iter_mut().map(|socket| socket.expect("welcome"))).await;
    turned_away(study.greet(&server, false).await, "too_many_spectators", "2 spec").await;
    study.enter(&server).await;
}

#[tokio::test]
async fn full_storage_refuses_what_is_new_until_something_is_deleted() {
    let server = Server::start_with(&["--max-storage", "1", "--rate-limits", "off"]).await;
    let mut game = Game::start(&server).await;
    let study = Study::of(&server, bulky_game(500)).await;
    let mut editor = study.enter(&server).await;
    let board = LiveBoard::with(&server, &[]).await;
    let tried = editor.command(json!({"type": "place", "node": 1, "at": 0})).await;
    let hoarder = Browser::new(&server).await;
    let hoard = hoarder.import(&server, "name=a.sgf", bulky_game(2 << 20)).await;
    let hoard = hoard.body["games"][0]["id"].as_str().unwrap();

    eventually("the limit", async || new_room(&server).await.status == 507).await;
    for answer in [
        new_room(&server).await,
        hoarder.import(&server, "", many_games(0..1)).await,
        hoarder.post(&server, "/api/studies", json!({"game": hoard})).await,
        hoarder.post(&server, "/api/live-boards", json!({})).await,
        board.replace(&server, "", free_record(&[1], "Hà").to_string()).await,
    ] {
        assert_eq!(answer.status, 507);
        names(&answer.body, "storage_full", "1 MiB");
    }
    let (add, delete) = (
        json!({"type": "place", "node": 1, "at": 1}),
        json!({"type": "delete", "node": tried["edit"]["node"]}),
    );
    assert_eq!(editor.refusal_of(add.clone()).await, "storage_full");
    assert_eq!(editor.command(delete).await["type"], "update");
    let again = study.owner.post(&server, "/api/studies", json!({"game": study.game})).await;
    assert_eq!(again.status, 200);

    game.turn(1, 0).await;
    game.play(0, json!({"type": "resign"})).await;
    let ended = game.black.welcome["view"]["game"]["id"].as_str().unwrap();
    assert_eq!(server.get(&format!("/api/games/{ended}")).await.status, 200);
    let rematch = json!({"type": "offer", "kind": "rematch"});
    assert_eq!(game.black.refusal_of(rematch.clone()).await, "storage_full");
    assert_eq!(server.get("/healthz").await.status, 200);
    assert!(server.log().contains("--max-storage"), "{}", server.log());

    assert_eq!(hoarder.delete(&server, &format!("/api/games/{hoard}")).await.status, 204);
    eventually("room", async || new_room(&server).await.status == 201).await;
    game.play(0, rematch).await;
    assert_eq!(editor.command(add).await["type"], "update");
}

#[tokio::test]
async fn open_studies_share_a_bounded_memory_in_which_small_ones_keep_a_place() {
    let server = Server::start_with(&["--study-memory", "1"]).await;
    let large = || Study::of(&server, bulky_game(370_000));
    let studies = [large().await, large().await, large().await];
    let mut first = studies[0].enter(&server).await;
    let _second = studies[1].enter(&server).await;
    turned_away(studies[2].greet(&server, true).await, "too_many_studies", "1 MiB").await;

    let mut codes = Vec::new();
    for at in 0..6 {
        let added = first.command(json!({"type": "place", "node": 1, "at": at})).await;
        let node = added["edit"]["node"].as_u64().unwrap_or(0);
        let comment = json!({"type": "comment", "node": node, "text": "x".repeat(10_000)});
        codes.push(first.command(comment).await["code"].take());
    }
    assert_eq!((&codes[0], &codes[5]), (&Value::Null, &json!("too_many_studies")));
    Study::of(&server, bulky_game(500)).await.enter(&server).await;
}

#[tokio::test]
async fn past_the_servers_connections_idle_ones_make_way_and_the_rest_are_told() {
    let server = Server::start_with(&["--max-connections", "8"]).await;
    let mut game = Game::start(&server).await;
    let mut idle = Raw::open(&server).await;
    assert_eq!(idle.get("/healthz").await.status, 200);
    let mut sockets = Vec::new();
    let fill = async || {
        let mut socket = greet(&server, &game.room, json!({"type": "hello"})).await;
        match socket.next().await {
            first if first["type"] == "welcome" => sockets.push(socket),
            first => names(&first, "too_many_connections", "8 connections"),
        }
        sockets.len() == 5
    };
    eventually("a socket in every place", fill).await;
    assert_eq!(idle.rest().await, b"");
    let over = Raw::open(&server).await.get("/api/site").await;
    assert_eq!(over.refusal(), (503, "too_many_connections"));
    turned_away(Socket::open(&server, &game.room).await, "too_many_connections", "8").await;
    game.turn(1, 0).await;
    assert!(server.log().contains("--max-connections"), "{}", server.log());
    drop(sockets);
    eventually("a place", async || server.get("/api/site").await.status == 200).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn connections_that_are_not_sockets_are_counted_for_each_address() {
    let server =
        Server::start_with(&["--people-per-address=1", "--trusted-proxies=127.0.0.4"]).await;
    let mut game = Game::start(&server).await;
    let [hog, other, proxy] = [2, 3, 4].map(|last| [127, 0, 0, last].into());
    let mut open = Vec::new();
    for from in [[proxy; 15], [proxy; 15], [hog; 15]].concat() {
        open.push(Raw::open_from(&server, from).await);
        assert_eq!(open.last_mut().unwrap().get("/healthz").await.status, 200);
    }
    let health = async |from| Raw::open_from(&server, from).await.get("/healthz").await;
    names(&health(hog).await.body, "rate_limited", "15 connections");
    assert_eq!(health(other).await.status, 200);
    game.turn(1, 0).await;
    open.pop();
    eventually("a place", async || health(hog).await.status == 200).await;
}

#[tokio::test]
async fn the_limits_for_an_address_follow_the_number_of_people() {
    let server = Server::start_with(&["--people-per-address", "2"]).await;
    let mut answers = join_all((0..12).map(|_| new_room(&server))).await;
    answers.sort_by_key(|answer| answer.status);
    names(&answers[11].body, "rate_limited", "6 at once, then one every 40s");
    let room = Room::from(answers.remove(0));
    let mut open = Vec::new();
    for _ in 0..20 {
        open.push(room.enter(&server, None).await);
    }
    turned_away(Socket::open(&server, &room).await, "rate_limited", "20 sockets").await;
}

#[tokio::test]
async fn rate_limits_off_lifts_every_count() {
    let counts = ["people-per-address", "max-connections", "max-rooms", "max-open-rooms"];
    let flags = counts.into_iter().chain(["max-spectators"]).map(|flag| format!("--{flag}=1"));
    let flags = Vec::from_iter(flags.chain(["--rate-limits=off".to_owned()]));
    let server = Server::start_with(&Vec::from_iter(flags.iter().map(String::as_str))).await;
    let games = join_all((0..20).map(|_| Game::start(&server))).await;
    games[0].room.enter(&server, None).await;
}

#[tokio::test]
async fn a_head_has_a_size() {
    let server = Server::start().await;
    for (bytes, status) in [(60_000, 200), (200_000, 431)] {
        let mut connection = Raw::open(&server).await;
        let cookie = "x".repeat(bytes);
        connection.send(&format!("GET /healthz HTTP/1.1\r\nCookie: {cookie}\r\n\r\n")).await;
        assert_eq!(connection.answer().await.status, status);
    }
}

#[tokio::test]
async fn what_edits_add_to_a_study_counts_against_their_address() {
    let server = Server::start_with(&["--people-per-address", "1"]).await;
    let study = Study::of(&server, bulky_game(1)).await;
    let comment = |length| json!({"type": "comment", "node": 1, "text": "x".repeat(length)});
    assert_eq!(study.enter(&server).await.command(comment(1)).await["type"], "update");
    // One person's allowance is 25.6 MiB, and ever smaller games use it up.
    let large = [0..7, 7..14, 14..21, 21..28].map(|names| (names, 1 << 20));
    for (games, bytes) in large.into_iter().chain([(0..40, 32 << 10), (0..50, 0)]) {
        let game = |name| format!("(;GM[4]GN[{name}]GC[{}];B[aa])", "-".repeat(bytes));
        study.owner.import(&server, "", String::from_iter(games.map(game))).await;
    }
    let (mut editor, mut answers) = (study.enter(&server).await, Vec::new());
    for length in 3500..3520 {
        answers.push(editor.command(comment(length)).await);
    }
    names(&answers[19], "over_allowance", "25 MiB");
    assert_eq!(editor.command(comment(0)).await["type"], "update");
}
