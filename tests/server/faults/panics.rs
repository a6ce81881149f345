//! A panic in a room that is being played in. Only a log that has been tampered with can cause one.

use serde_json::{Value, json};

use crate::harness::Game;
use crate::metrics::{scrape, watched};

#[tokio::test]
async fn a_panic_ends_one_rooms_sockets_and_the_room_comes_back_as_it_was() {
    let mut server = watched(&["--rate-limits", "off"]).await;
    let clock = json!({"kind": "fischer", "initial_ms": 3_600_000, "increment_ms": 0});
    let request = json!({"game": {"rules": "omok"}, "clock": clock, "visibility": "public"});
    let Game { room, white_token, .. } = Game::with(&server, request).await;
    server.kill().await;
    // White's clock is missing, which nothing notices until Black gives it time.
    let damage = r#"INSERT INTO updates VALUES (1, 3, 0, '[{"type":"timed","at":0,
        "clocks":[{"ms":3600000,"periods":0,"overtime":false,"lag_quota_ms":0}]}]')"#;
    sqlx::query(damage).execute(&mut server.database().await).await.unwrap();
    server.restart().await;

    let mut neighbour = Game::start(&server).await;
    let mut game = Game::connect(&server, room, white_token).await;
    game.play(1, json!({"type": "place", "at": 0})).await;
    let before = game.room.view(&server).await;
    for panics in 1..=3 {
        game.black.send(json!({"type": "give_time"})).await;
        for socket in [&mut game.black, &mut game.white, &mut game.spectator] {
            assert_eq!(socket.closed().await, Some(1013));
        }
        assert_eq!(server.log().matches("index out of bounds").count(), panics);
        neighbour.turn(panics as u8 % 2, panics as u16).await;
        assert_eq!(server.get("/healthz").await.status, 200);
        game = Game::connect(&server, game.room, game.white_token).await;
        assert_eq!(game.spectator.welcome["view"], before);
    }
    game.play(1, json!({"type": "done"})).await;

    assert_eq!(scrape(&server).await.value("tengen_panics_total"), 3.0);
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let panic = lines.iter().find(|line| line["message"] == "panicked").unwrap();
    assert_eq!((&panic["level"], &panic["span"]["name"]), (&json!("ERROR"), &json!("room")));
    assert!(panic["at"].as_str().unwrap().contains("time.rs:"), "{panic}");
}
