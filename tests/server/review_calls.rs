//! A player's call to the room to review its finished game.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Room, Server};

async fn call(server: &Server, room: &Room, token: &str, game: &Value) -> Answer {
    server.put_as(token, &room.path("/review"), json!({"game": game})).await
}

#[tokio::test]
async fn everyone_is_called_once_for_as_long_as_the_game_is_on_the_table() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    let id = game.black.welcome["view"]["game"]["id"].clone();
    let token = game.white_token.clone();
    assert_eq!(call(&server, &game.room, &token, &id).await.refusal(), (409, "game_not_over"));
    game.play(0, json!({"type": "resign"})).await;
    let by_invite = call(&server, &game.room, &game.room.invite, &id).await;
    assert_eq!(by_invite.refusal(), (403, "bad_token"));

    let called = json!({"type": "review", "game": id, "by": 1});
    for caller in [&token, &game.room.token] {
        assert_eq!(call(&server, &game.room, caller, &id).await.status, 204);
    }
    for socket in [&mut game.black, &mut game.white, &mut game.spectator] {
        assert_eq!(socket.next().await, called);
    }
    game.play(0, json!({"type": "offer", "kind": "rematch"})).await;

    server.kill().await;
    server.restart().await;
    let mut game = Game::connect(&server, game.room, game.white_token).await;
    for socket in [&mut game.black, &mut game.white, &mut game.spectator] {
        assert_eq!(socket.next().await, called);
    }
    let next = game.play(1, json!({"type": "accept", "kind": "rematch"})).await;
    game.play(0, json!({"type": "abort"})).await;
    assert_eq!(call(&server, &game.room, &token, &id).await.refusal(), (409, "stale"));
    let aborted = call(&server, &game.room, &token, &next["events"][0]["id"]).await;
    assert_eq!(aborted.refusal(), (409, "cancelled"));
    let mut late = game.room.enter(&server, None).await;
    late.send(json!({"type": "ping"})).await;
    late.expect("pong").await;
}
