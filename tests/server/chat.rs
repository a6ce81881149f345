//! The players' chat, the spectators' chat, and silencing.

use serde_json::{Value, json};

use crate::harness::{Game, Server, Socket};

/// Says something, and gives the line as it comes back.
async fn say(socket: &mut Socket, device: Option<&str>, text: &str) -> Value {
    socket.send(json!({"type": "chat", "id": "c", "text": text, "device": device})).await;
    let line = socket.expect("chat").await["lines"][0].take();
    assert_eq!(socket.expect("acknowledged").await["id"], "c");
    line
}

fn texts(lines: &Value) -> Value {
    lines.as_array().unwrap().iter().map(|line| line["text"].clone()).collect()
}

#[tokio::test]
async fn players_talk_in_private_and_read_the_spectators_only_after_the_game() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    let device = server.new_device().await;
    let line = say(&mut game.black, None, " <b>Chúc vui</b> ").await;
    assert_eq!((&line["channel"], &line["seat"]), (&json!("players"), &json!(0)));
    assert_eq!(game.white.expect("chat").await["lines"], json!([line]));
    say(&mut game.spectator, Some(&device), "play K10").await;
    let rejoined = game.room.enter(&server, Some(&game.white_token)).await;
    assert_eq!(texts(&rejoined.welcome["chat"]), json!(["<b>Chúc vui</b>"]));

    // Nobody has heard anything else, and chat has left the numbers alone.
    let ended = game.play(1, json!({"type": "resign"})).await;
    assert_eq!(ended["seq"], game.black.welcome["view"]["seq"].as_u64().unwrap() + 1);
    assert_eq!(texts(&game.black.expect("chat").await["lines"]), json!(["play K10"]));
    say(&mut game.spectator, Some(&device), "well played").await;
    assert_eq!(texts(&game.black.expect("chat").await["lines"]), json!(["well played"]));

    server.kill().await;
    server.restart().await;
    let game = Game::connect(&server, game.room, game.white_token).await;
    assert_eq!(
        texts(&game.white.welcome["chat"]),
        json!(["<b>Chúc vui</b>", "play K10", "well played"])
    );
    assert_eq!(texts(&game.spectator.welcome["chat"]), json!(["play K10", "well played"]));
}

#[tokio::test]
async fn the_creator_alone_silences_a_spectator_and_it_lasts() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    let (heckler, fan) = (server.new_device().await, server.new_device().await);
    say(&mut game.spectator, Some(&fan), "go on").await;
    let voice = say(&mut game.spectator, Some(&heckler), "boo").await["voice"].take();
    let silence = json!({"type": "silence", "voice": voice});
    assert_eq!(game.white.refusal_of(silence.clone()).await, "not_creator");
    assert_eq!(game.spectator.refusal_of(silence.clone()).await, "not_creator");
    game.black.send(silence).await;
    assert_eq!(game.spectator.expect("silenced").await["voice"], voice);
    assert_eq!(say(&mut game.spectator, Some(&fan), "better").await["number"], 3);

    server.kill().await;
    server.restart().await;
    let mut back = game.room.enter(&server, None).await;
    assert_eq!(texts(&back.welcome["chat"]), json!(["go on", "better"]));
    let again = json!({"type": "chat", "text": "boo", "device": heckler});
    assert_eq!(back.refusal_of(again).await, "silenced");
    say(&mut back, Some(&fan), "thanks").await;
}

#[tokio::test]
async fn chat_has_a_length_and_a_rate_that_leave_moves_alone() {
    let server = Server::start_with(&[]).await;
    let mut game = Game::start(&server).await;
    for text in [" ", "a\nb", &"가".repeat(301)] {
        assert_eq!(game.white.refusal_of(json!({"type": "chat", "text": text})).await, "bad_chat");
    }
    let nameless = json!({"type": "chat", "text": "hello"});
    assert_eq!(game.spectator.refusal_of(nameless).await, "bad_device");
    for id in 0..100 {
        game.white.send(json!({"type": "chat", "id": id, "text": "😀".repeat(300)})).await;
    }
    let refused = game.white.first(|message| message["type"] == "refused").await;
    assert_eq!(refused["code"], "rate_limited");
    assert!(refused["id"].as_u64().unwrap() >= 6);
    game.white.send(json!({"type": "place", "id": "move", "at": 0})).await;
    assert_eq!(game.white.first(|message| message["id"] == "move").await["type"], "update");
}

#[tokio::test]
async fn each_channel_keeps_its_last_hundred_lines() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    say(&mut game.spectator, Some(&server.new_device().await), "first").await;
    for number in 0..103 {
        say(&mut game.black, None, &number.to_string()).await;
    }
    let kept = game.room.enter(&server, Some(&game.white_token)).await.welcome["chat"].take();
    assert_eq!(texts(&kept), Value::from_iter((3..103).map(|number| number.to_string())));
    let rows = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM chat");
    assert_eq!(rows.fetch_one(&mut server.database().await).await.unwrap(), 101);
}
