//! Nothing is told before it is stored, and nothing told is lost.

use serde_json::json;
use sqlx::query;

use crate::harness::{Game, Room, Server, Socket, eventually};

#[tokio::test]
async fn a_game_goes_on_after_a_kill_in_the_middle_of_a_turn() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    server.put_as(&game.room.token, &game.room.path("/name"), json!({"name": "Hà"})).await;
    game.turn(1, 181).await;
    game.turn(0, 0).await;
    game.turn(1, 182).await;
    let last = game.play(0, json!({"type": "place", "at": 183})).await;
    let before = game.room.view(&server).await;

    server.kill().await;
    server.restart().await;
    let mut game = Game::connect(&server, game.room, game.white_token).await;
    assert_eq!(game.spectator.welcome["view"], before);
    let resent = json!({"type": "place", "at": 183, "step": last["step"].as_u64().unwrap() - 1});
    assert_eq!(game.black.refusal_of(resent).await, "stale");
    let update = game.play(0, json!({"type": "remove", "pair": [181, 182]})).await;
    assert_eq!(update["seq"], last["seq"].as_u64().unwrap() + 1);
}

#[tokio::test]
async fn a_room_is_loaded_from_its_latest_game_alone() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    game.play(0, json!({"type": "resign"})).await;
    game.play(0, json!({"type": "offer", "kind": "swap"})).await;
    game.play(1, json!({"type": "accept", "kind": "swap"})).await;
    let before = game.room.view(&server).await;
    server.kill().await;
    server.restart().await;
    query("UPDATE recent_updates SET events = 'unread' WHERE seq < 5")
        .execute(&mut server.database().await)
        .await
        .unwrap();
    let game = Game::connect(&server, game.room, game.white_token).await;
    assert_eq!(game.spectator.welcome["view"], before);
}

#[tokio::test]
async fn a_failed_write_is_reported_and_changes_nothing() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let mut other_program = server.database().await;
    query("BEGIN IMMEDIATE").execute(&mut other_program).await.unwrap();

    assert_eq!(game.white.refusal_of(json!({"type": "place", "at": 0})).await, "storage_failed");
    assert_eq!(game.room.view(&server).await["game"], game.white.welcome["view"]["game"]);
    assert_eq!(server.get("/healthz").await.refusal(), (503, "storage_failed"));
    assert!(server.log().contains("database is locked"), "{}", server.log());

    query("ROLLBACK").execute(&mut other_program).await.unwrap();
    assert_eq!(server.get("/healthz").await.status, 200);
    game.turn(1, 0).await;
}

#[tokio::test]
async fn no_command_gets_ahead_of_a_deadline_that_could_not_be_stored() {
    let server = Server::start().await;
    let setup = json!({"rules": "omok", "window": "timed", "window_ms": 1000});
    let mut game = Game::with(&server, json!({"game": setup})).await;
    let mut database = server.database().await;
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON recent_updates WHEN new.seq = 4
                BEGIN SELECT raise(ABORT, 'out of order'); END";
    query(fail).execute(&mut database).await.unwrap();
    game.play(1, json!({"type": "place", "at": 0})).await;
    eventually("the failure", async || server.log().contains("out of order")).await;
    query("DROP TRIGGER fail").execute(&mut database).await.unwrap();

    game.white.send(json!({"type": "done", "id": "late"})).await;
    assert_eq!(game.white.expect("update").await["id"], json!(null));
    assert_eq!(game.white.next_refusal().await, "not_your_turn");
}

#[tokio::test]
async fn a_room_whose_log_has_moved_on_without_it_is_rebuilt() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    query(r#"INSERT INTO updates VALUES (1, 3, 0, '[{"type":"placed","side":1,"at":7}]')"#)
        .execute(&mut server.database().await)
        .await
        .unwrap();
    assert_eq!(game.white.refusal_of(json!({"type": "place", "at": 0})).await, "storage_failed");
    assert_eq!(game.black.closed().await, Some(1013));
    assert_eq!(game.room.view(&server).await["game"]["stones"], json!([[180], [7]]));
}

#[tokio::test]
async fn a_damaged_room_harms_no_other() {
    let server = Server::start().await;
    let (unreadable, panicking) = (Room::create(&server).await, Room::create(&server).await);
    let mut game = Game::start(&server).await;
    let damage = r#"INSERT INTO updates VALUES
        (1, 2, 0, 'not JSON'), (2, 2, 0, '[{"type":"placed","side":1,"at":9999}]')"#;
    query(damage).execute(&mut server.database().await).await.unwrap();
    for room in [unreadable, panicking] {
        assert_eq!(server.get(&room.path("")).await.refusal(), (503, "unavailable"));
    }
    game.turn(1, 0).await;
}

#[tokio::test]
async fn sigterm_closes_the_sockets_and_leaves_one_whole_file() {
    let mut server = Server::start().await;
    let mut game = Game::start(&server).await;
    game.turn(1, 0).await;
    let _silent = Socket::open(&server, &game.room).await;
    let mut live = Socket::connect(&server, "/api/live/ws").await;
    assert!(server.terminate().await.success());
    assert_eq!(live.closed().await, Some(1013));
    assert_eq!(game.black.closed().await, Some(1013));
    assert!(!server.data().join("tengen.db-wal").exists());
    server.restart().await;
    assert_eq!(game.room.view(&server).await["game"]["stones"], json!([[180], [0]]));
}
