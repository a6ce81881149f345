//! "Ask for my seat back".

use serde_json::json;

use crate::harness::{Answer, Game, Room, Server, Socket};

async fn ask(server: &Server, room: &Room) -> Answer {
    server.post(&room.path("/seat-requests"), json!({"invite": room.invite})).await
}

async fn answer(server: &Server, room: &Room, token: &str, approve: bool) -> Answer {
    server.put_as(token, &room.path("/seat-requests/1"), json!({"approve": approve})).await
}

#[tokio::test]
async fn an_approved_request_moves_the_seat() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let token = ask(&server, &game.room).await.created("token");
    let mut asker = game.room.enter(&server, Some(&token)).await;
    assert_eq!((&asker.welcome["asking"], &asker.welcome["side"]), (&json!(true), &json!(null)));
    assert_eq!(asker.refusal_of(json!({"type": "pass"})).await, "spectator");
    game.black.presence(|now| now["seats"][1]["asked_back"] == true).await;

    assert_eq!(answer(&server, &game.room, &game.room.token, true).await.status, 204);
    assert_eq!(asker.expect("welcome").await["side"], 1);
    assert_eq!(asker.command(json!({"type": "pass"})).await["type"], "update");
    assert_eq!(game.white.next_refusal().await, "seat_moved");
    assert_eq!(game.white.closed().await, Some(1008));

    let mut old = Socket::open(&server, &game.room).await;
    old.send(json!({"type": "hello", "token": game.white_token})).await;
    assert_eq!(old.next_refusal().await, "bad_token");
}

#[tokio::test]
async fn a_declined_request_leaves_the_seat_with_its_holder() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let token = ask(&server, &game.room).await.created("token");
    let mut asker = game.room.enter(&server, Some(&token)).await;
    assert_eq!(answer(&server, &game.room, &game.room.token, false).await.status, 204);
    assert_eq!(asker.next_refusal().await, "request_declined");
    let late = answer(&server, &game.room, &game.room.token, true).await;
    assert_eq!(late.refusal(), (409, "no_seat_request"));
    game.turn(1, 0).await;
}

#[tokio::test]
async fn only_the_opponent_approves_and_a_waiting_token_opens_nothing() {
    let server = Server::start().await;
    let Game { room, white_token, .. } = Game::start(&server).await;
    let token = ask(&server, &room).await.created("token");
    assert_eq!(answer(&server, &room, &token, true).await.refusal(), (403, "bad_token"));
    assert_eq!(
        answer(&server, &room, &white_token, true).await.refusal(),
        (409, "no_seat_request")
    );
    let renamed = server.put_as(&token, &room.path("/name"), json!({"name": "Me"})).await;
    assert_eq!(renamed.refusal(), (403, "bad_token"));
    let device = server.new_device().await;
    let continued = server.post_from(&device, &room.path("/seats"), json!({"token": token})).await;
    assert_eq!(continued.refusal(), (403, "bad_token"));
}

#[tokio::test]
async fn asking_needs_the_invite_of_a_seat_that_is_taken() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    assert_eq!(ask(&server, &room).await.refusal(), (409, "seat_vacant"));
    room.join(&server).await;
    let stranger = server.post(&room.path("/seat-requests"), json!({"invite": room.id})).await;
    assert_eq!(stranger.refusal(), (403, "bad_invite"));
}

#[tokio::test]
async fn the_latest_request_and_its_approval_outlive_the_server() {
    let mut server = Server::start().await;
    let Game { room, .. } = Game::start(&server).await;
    ask(&server, &room).await.created("token");
    let latest = ask(&server, &room).await.created("token");
    for approved in [false, true] {
        server.kill().await;
        server.restart().await;
        assert_eq!(room.view(&server).await["seats"][1]["asked_back"], !approved);
        assert_eq!(room.enter(&server, Some(&latest)).await.welcome["asking"], !approved);
        answer(&server, &room, &room.token, true).await;
    }
}
