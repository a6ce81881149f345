//! Bad input gets a typed refusal, changes nothing, and reaches nobody else.

use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::harness::{Answer, Game, Room, Server, Socket};

/// Fails if the room has changed, or if anyone has heard anything before White's next move.
async fn assert_undisturbed(server: &Server, game: &mut Game) {
    let (before, now) = (game.spectator.welcome["view"].clone(), game.room.view(server).await);
    assert_eq!((&now["seq"], &now["game"]), (&before["seq"], &before["game"]));
    game.play(1, json!({"type": "place", "at": 0})).await;
}

#[tokio::test]
async fn illegal_commands_are_refused_to_their_sender_alone() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    assert_eq!(game.black.refusal_of(json!({"type": "place", "at": 0})).await, "not_your_turn");
    assert_eq!(game.spectator.refusal_of(json!({"type": "place", "at": 0})).await, "spectator");
    assert_eq!(game.spectator.refusal_of(json!({"type": "resign"})).await, "spectator");
    for (command, code) in [
        (json!({"type": "place", "at": 180}), "occupied"),
        (json!({"type": "place", "at": 361}), "off_board"),
        (json!({"type": "place", "at": 0, "step": 0}), "stale"),
        (json!({"type": "place", "at": "j10"}), "bad_message"),
        (json!({"type": "remove", "pair": [180, 181]}), "not_dead"),
        (json!({"type": "done"}), "nothing_placed"),
        (json!({"type": "offer", "kind": "swap"}), "game_not_over"),
        (json!({"type": "accept", "kind": "swap"}), "no_offer"),
        (json!({"type": "castle"}), "bad_message"),
        (json!({"type": "pass", "padding": "x".repeat(20_000)}), "too_large"),
    ] {
        assert_eq!(game.white.refusal_of(command).await, code);
    }
    assert_undisturbed(&server, &mut game).await;
}

#[tokio::test]
async fn a_socket_outlives_messages_that_cannot_be_read() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let second_hello = json!({"type": "hello", "token": game.room.token}).to_string();
    for (message, code) in [
        (Message::text(r#"{"type":"pla"#), "bad_json"),
        (Message::text("[]"), "bad_message"),
        (Message::binary(vec![1, 2, 3]), "bad_message"),
        (Message::text(second_hello), "bad_message"),
    ] {
        game.white.send_raw(message).await;
        assert_eq!(game.white.next_refusal().await, code);
    }
    assert_undisturbed(&server, &mut game).await;
}

#[tokio::test]
async fn a_huge_message_is_refused_before_its_socket_is_closed() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let mut socket = game.room.enter(&server, Some(&game.white_token)).await;
    socket.send_raw("x".repeat(2 << 20)).await;
    assert_eq!(socket.next_refusal().await, "too_large");
    assert_eq!(socket.closed().await, Some(1009));
    assert_undisturbed(&server, &mut game).await;
}

#[tokio::test]
async fn a_socket_must_begin_with_a_good_hello() {
    let server = Server::start().await;
    let (room, other) = (Room::create(&server).await, Room::create(&server).await);
    for wrong in [&other.token, &room.invite, ""] {
        let mut socket = Socket::open(&server, &room).await;
        assert_eq!(socket.refusal_of(json!({"type": "pass"})).await, "hello_first");
        socket.send(json!({"type": "hello", "token": wrong})).await;
        assert_eq!(socket.next_refusal().await, "bad_token");
        assert_eq!(socket.closed().await, Some(1008));
    }
}

#[tokio::test]
async fn an_unknown_room_is_refused_on_every_route() {
    let server = Server::start().await;
    for id in ["AAAAAAAAAAAAAA", "x", "%27%20OR%201=1--", "%FF"] {
        let path = format!("/api/rooms/{id}");
        assert_eq!(server.get(&path).await.refusal(), (404, "unknown_room"));
        let join = server.post(&format!("{path}/seats"), json!({"invite": "x"})).await;
        assert_eq!(join.refusal(), (404, "unknown_room"));
        let url = format!("{}{path}/ws", server.url.replace("http", "ws"));
        let refused = tokio_tungstenite::connect_async(url).await.unwrap_err();
        assert!(matches!(refused, Error::Http(response) if response.status() == 404));
    }
}

#[tokio::test]
async fn a_room_that_cannot_be_made_is_refused_with_the_cause() {
    let server = Server::start().await;
    let omok = json!({"rules": "omok"});
    let sized = |size| json!({"game": {"rules": "omok", "board": {"kind": "grid", "size": size}}});
    for (body, code, cause) in [
        (sized(json!(4)), "bad_setup", "from 5 to 26"),
        (sized(json!(27)), "bad_setup", "from 5 to 26"),
        (sized(json!("big")), "bad_setup", "big"),
        (json!({"game": {"rules": "chess"}}), "bad_setup", "chess"),
        (json!({"game": ["omok"]}), "bad_setup", "object"),
        (json!({"game": omok, "side": 2}), "bad_setup", "side"),
        (json!({"game": omok, "visibility": "secret"}), "bad_message", "visibility"),
        (json!({"game": omok, "colour": 1}), "bad_message", "colour"),
        (json!({"game": omok, "name": "x".repeat(41)}), "bad_name", "40"),
        (json!({}), "bad_message", "game"),
    ] {
        let answer = server.post("/api/rooms", body).await;
        assert_eq!(answer.refusal(), (400, code));
        assert!(answer.body["message"].as_str().unwrap().contains(cause), "{answer:?}");
    }
    let count = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM rooms");
    assert_eq!(count.fetch_one(&mut server.database().await).await.unwrap(), 0);
}

#[tokio::test]
async fn every_http_error_is_json_with_a_code() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let create = || server.request(Method::POST, "/api/rooms");
    for (request, expected) in [
        (create().body("{\"game\":"), (400, "bad_json")),
        (create().body(vec![0xff, 0xfe]), (400, "bad_json")),
        (
            server.request(Method::POST, &room.path("/seats")).body(" ".repeat(20_000)),
            (413, "too_large"),
        ),
        (create().header("tengen-device", "mine").body("{}"), (400, "bad_device")),
        (server.request(Method::GET, "/api/my/rooms"), (400, "bad_device")),
        (server.request(Method::GET, "/api/nothing"), (404, "not_found")),
        (server.request(Method::POST, "/nothing"), (404, "not_found")),
        (server.request(Method::DELETE, &room.path("")), (405, "method_not_allowed")),
        (server.request(Method::POST, "/healthz"), (405, "method_not_allowed")),
        (server.request(Method::GET, &room.path("/ws")), (400, "bad_message")),
        (server.request(Method::POST, &room.path("/seats")).body("[]"), (400, "bad_message")),
        (server.request(Method::PUT, &room.path("/seat-requests/%FF")), (404, "unknown_room")),
    ] {
        assert_eq!(Answer::to(request).await.refusal(), expected);
    }
}
