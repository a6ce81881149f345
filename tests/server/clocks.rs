//! Deadlines in real time, and across a real restart.

use serde_json::{Value, json};

use crate::harness::{Game, Room, Server, eventually};

fn clocked(initial_ms: u32) -> Value {
    json!({"game": {"rules": "freestyle"}, "clock": {"kind": "fischer", "initial_ms": initial_ms}})
}

fn clock_of(view: &Value, seat: usize) -> u64 {
    view["hints"]["time"]["clocks"][seat]["ms"].as_u64().unwrap()
}

#[tokio::test]
async fn the_server_ends_a_game_on_time() {
    let server = Server::start().await;
    let room = Room::with(&server, clocked(1000)).await;
    let mut black = room.enter(&server, Some(&room.token)).await;
    room.join(&server).await;
    black.expect("update").await;
    let update = black.expect("update").await;
    assert_eq!(update["events"][0]["result"], json!({"winner": 1, "reason": "time"}));
    assert_eq!((clock_of(&update, 0), clock_of(&update, 1)), (0, 1000));
    assert_eq!(black.refusal_of(json!({"type": "place", "at": 0})).await, "game_over");
}

#[tokio::test]
async fn the_server_closes_a_timed_window() {
    let server = Server::start().await;
    let setup = json!({"rules": "omok", "window": "timed", "window_ms": 1000});
    let mut game = Game::with(&server, json!({"game": setup})).await;
    let placed = game.play(1, json!({"type": "place", "at": 0})).await;
    let closed = game.spectator.expect("update").await;
    assert_eq!(closed["events"][1], json!({"type": "turn", "side": 0}));
    assert!(closed["at"].as_i64().unwrap() - placed["at"].as_i64().unwrap() >= 990);
    assert_eq!((closed.get("id"), &closed["hints"]["time"]["window_ms"]), (None, &json!(null)));
}

#[tokio::test]
async fn after_a_restart_a_game_that_nobody_visits_still_ends_on_time() {
    let mut server = Server::start().await;
    let mut game = Game::with(&server, clocked(6000)).await;
    game.play(0, json!({"type": "place", "at": 0})).await;
    game.play(1, json!({"type": "place", "at": 1})).await;
    server.kill().await;
    server.restart().await;
    // Only the database is asked, since a request would wake the room.
    let mut database = server.database().await;
    let left = "SELECT (SELECT count(*) FROM deadlines), count(*) FROM log
                WHERE events LIKE '%\"reason\":\"time\"%'";
    eventually("the loss on time", async || {
        sqlx::query_as::<_, (i64, i64)>(left).fetch_one(&mut database).await.unwrap() == (0, 1)
    })
    .await;
}

#[tokio::test]
async fn downtime_is_charged_to_nobody_and_time_already_spent_stays_spent() {
    let mut server = Server::start().await;
    let game = Game::with(&server, clocked(600_000)).await;
    let spent = async || clock_of(&game.room.view(&server).await, 0) < 590_000;
    eventually("ten seconds of thought", spent).await;
    let before = clock_of(&game.room.view(&server).await, 0);
    let killed = std::time::Instant::now();
    server.kill().await;

    // The outage itself, which is longer than what a restart gives back.
    let outage = std::time::Duration::from_secs(12);
    tokio::time::sleep(outage).await;
    server.restart().await;
    let view = game.room.view(&server).await;
    let up = (killed.elapsed() - outage).as_millis() as u64;
    assert!((before - up..600_000).contains(&clock_of(&view, 0)), "{view} after {before}");
    assert_eq!(clock_of(&view, 1), 600_000);
}

#[tokio::test]
async fn clocks_stand_still_while_the_store_fails() {
    let server = Server::start().await;
    let mut game = Game::with(&server, clocked(600_000)).await;
    let mut other_program = server.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other_program).await.unwrap();
    let stone = json!({"type": "place", "at": 0});
    assert_eq!(game.black.refusal_of(stone.clone()).await, "storage_failed");
    let stopped_at = clock_of(&game.room.view(&server).await, 0);
    assert_eq!(game.black.refusal_of(stone.clone()).await, "storage_failed");
    assert_eq!(clock_of(&game.room.view(&server).await, 0), stopped_at);

    let mended = std::time::Instant::now();
    sqlx::query("ROLLBACK").execute(&mut other_program).await.unwrap();
    let left = clock_of(&game.play(0, stone).await, 0);
    assert!(stopped_at - left <= mended.elapsed().as_millis() as u64 + 1);
    eventually("White's clock", async || clock_of(&game.room.view(&server).await, 1) < 599_500)
        .await;
}

#[tokio::test]
async fn an_absent_player_keeps_the_game_until_the_other_claims_it() {
    let server = Server::start_with(&["--claim-after", "1"]).await;
    let Game { room, white_token, mut black, white, .. } = Game::start(&server).await;
    assert_eq!(black.welcome["view"]["claim_after_ms"], 1000);
    assert_eq!(black.refusal_of(json!({"type": "claim"})).await, "not_away");
    drop(white);
    let is_overdue = |now: &Value| now["seats"][1]["overdue"] == true;
    black.presence(is_overdue).await;

    let white = room.enter(&server, Some(&white_token)).await;
    assert_eq!(white.welcome["view"]["game"]["result"], json!(null));
    assert_eq!(black.refusal_of(json!({"type": "claim"})).await, "not_away");
    drop(white);
    black.presence(is_overdue).await;
    let claimed = black.command(json!({"type": "claim"})).await;
    assert_eq!(claimed["events"][0]["result"], json!({"winner": 0, "reason": "absence"}));
}
