//! Who counts as present, and what becomes of a room that nobody is in.

use futures_util::StreamExt;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Game, Room, Server, eventually, patiently};

#[tokio::test]
async fn a_player_is_away_only_when_their_last_socket_has_gone() {
    let server = Server::start().await;
    let Game { room, white_token, mut black, white, spectator } = Game::start(&server).await;
    let second_tab = room.enter(&server, Some(&white_token)).await;
    black.presence(|now| now["spectators"] == 1).await;

    drop((white, spectator));
    let presence = black.presence(|now| now["spectators"] == 0).await;
    assert_eq!(presence["seats"][1]["online"], true);

    drop(second_tab);
    black.presence(|now| now["seats"][1]["online"] == false).await;
    let _back = room.enter(&server, Some(&white_token)).await;
    black.presence(|now| now["seats"][1]["online"] == true).await;
}

#[tokio::test]
async fn everyone_ends_with_the_true_count_of_spectators() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    game.black.presence(|now| now["spectators"] == 1).await;
    // The count ends where it began, but the newcomer was welcomed with another.
    let mut newcomer = game.room.enter(&server, None).await;
    assert_eq!(newcomer.welcome["view"]["spectators"], 2);
    drop(game.spectator);
    newcomer.presence(|now| now["spectators"] == 1).await;
    assert_eq!(game.room.view(&server).await["seq"], game.black.welcome["view"]["seq"]);
}

#[tokio::test]
async fn an_idle_room_leaves_memory_and_comes_back() {
    let server = Server::start_with(&["--log", "debug", "--claim-after", "1"]).await;
    let mut game = Game::start(&server).await;
    game.turn(1, 0).await;
    let Game { room, white_token, black, white, spectator } = game;
    drop((black, white, spectator));
    eventually("the room's leaving", async || server.log().contains("left memory")).await;
    Game::connect(&server, room, white_token).await.turn(0, 1).await;
}

#[tokio::test]
async fn a_clients_close_is_answered() {
    let server = Server::start().await;
    let mut socket = Room::create(&server).await.enter(&server, None).await;
    socket.stream.close(None).await.unwrap();
    let mut last = None;
    while let Some(message) = patiently("the close", socket.stream.next()).await {
        last = Some(message.unwrap());
    }
    assert_eq!(last, Some(Message::Close(None)));
}
