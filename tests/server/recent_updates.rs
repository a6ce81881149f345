//! The log is in two tables, and reads as one.

use futures_util::{StreamExt, stream};
use serde_json::json;
use sqlx::{query, query_as};

use crate::harness::{Browser, Game, Room, Server, eventually};

/// Stores updates for more rooms than stay in `recent_updates`.
async fn play_elsewhere(server: &Server) {
    stream::iter(0..400).for_each_concurrent(16, async |_| drop(Room::create(server).await)).await;
}

/// The first room's rows in `updates` and in `recent_updates`.
async fn rows(server: &Server) -> (u32, u32) {
    let counts = "SELECT (SELECT count(*) FROM updates WHERE room = 1), count(*)
                  FROM recent_updates WHERE room = 1";
    query_as(counts).fetch_one(&mut server.database().await).await.unwrap()
}

#[tokio::test]
async fn a_game_that_lies_in_both_tables_is_loaded_checked_and_archived_whole() {
    let mut server = Server::start().await;
    let public = json!({"game": {"rules": "omok"}, "visibility": "public"});
    let mut game = Game::with(&server, public).await;
    game.turn(1, 7).await;
    play_elsewhere(&server).await;
    game.turn(0, 8).await;
    assert_eq!(rows(&server).await, (4, 2));
    let before = game.room.view(&server).await;

    server.kill().await;
    assert!(server.command(&["check"]).output().await.unwrap().status.success());
    server.restart().await;
    let mut game = Game::connect(&server, game.room, game.white_token).await;
    assert_eq!(game.spectator.welcome["view"], before);
    game.play(1, json!({"type": "resign"})).await;
    let card = &Browser::new(&server).await.games(&server, "").await[0];
    assert_eq!(card["stones"], json!([[8, 180], [7]]));
}

#[tokio::test]
async fn a_number_that_is_taken_in_either_table_is_refused() {
    let server = Server::start().await;
    let mut games = [Game::start(&server).await, Game::start(&server).await];
    play_elsewhere(&server).await;
    assert_eq!(rows(&server).await, (2, 0));
    let intrude = r#"INSERT INTO updates VALUES (1, 3, 0, '[{"type":"placed","side":1,"at":7}]');
        INSERT INTO recent_updates VALUES (2, 3, 0, '[{"type":"placed","side":1,"at":7}]')"#;
    query(intrude).execute(&mut server.database().await).await.unwrap();
    for game in &mut games {
        assert_eq!(
            game.white.refusal_of(json!({"type": "place", "at": 0})).await,
            "storage_failed"
        );
        assert_eq!(game.black.closed().await, Some(1013));
        assert_eq!(game.room.view(&server).await["game"]["stones"], json!([[180], [7]]));
    }
}

#[tokio::test]
async fn play_goes_on_while_updates_cannot_be_moved_and_they_are_moved_later() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let mut database = server.database().await;
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON updates WHEN new.room = 5
                BEGIN SELECT raise(ABORT, 'out of order'); END";
    query(fail).execute(&mut database).await.unwrap();
    play_elsewhere(&server).await;
    assert_eq!(rows(&server).await, (0, 2));
    query("DROP TRIGGER fail").execute(&mut database).await.unwrap();
    eventually("the move", async || {
        Room::create(&server).await;
        rows(&server).await == (2, 0)
    })
    .await;
    game.turn(1, 7).await;
    assert!(server.log().contains("out of order"), "{}", server.log());
}

#[tokio::test]
async fn a_few_large_updates_move_on_and_reach_the_main_file() {
    let server = Server::start().await;
    let sphere = json!({"game": {"rules": "go", "board": {"kind": "sphere", "sites": 2000}}});
    for _ in 0..5 {
        Room::with(&server, sphere.clone()).await;
    }
    eventually("the move", async || rows(&server).await == (1, 0)).await;
    let file_bytes = || server.data().join("tengen.db").metadata().unwrap().len();
    eventually("the checkpoint", async || file_bytes() > 384 * 1024).await;
}

#[tokio::test]
async fn of_two_rows_with_one_number_the_one_that_was_told_is_kept() {
    let server = Server::start().await;
    Game::start(&server).await.turn(1, 7).await;
    let mut database = server.database().await;
    query("INSERT INTO updates VALUES (1, 3, 0, '[]')").execute(&mut database).await.unwrap();
    play_elsewhere(&server).await;
    let kept = "SELECT events ->> '$[0].at' FROM log WHERE room = 1 AND seq = 3";
    assert_eq!(query_as::<_, (u32,)>(kept).fetch_all(&mut database).await.unwrap(), [(7,)]);
}
