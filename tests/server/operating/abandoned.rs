//! Rooms in which nothing has happened for a long time.

use reqwest::Method;
use serde_json::json;

use super::*;
use crate::harness::Answer;

/// Puts all that has happened in every room this many days further back. Half of the rooms have
/// their updates moved on, as they would be by others' play.
async fn let_days_pass(data: &Path, days: u32) {
    let settle = "INSERT INTO updates SELECT * FROM recent_updates WHERE room % 2 = 0;
                  DELETE FROM recent_updates WHERE room % 2 = 0;";
    let earlier =
        |(table, time)| format!("UPDATE {table} SET {time} = {time} - {days} * 86400000;");
    let times = [
        ("rooms", "created_at"),
        ("tokens", "created_at"),
        ("updates", "at"),
        ("recent_updates", "at"),
        ("chat", "at"),
    ];
    sql(&data.join("tengen.db"), &(times.map(earlier).concat() + settle)).await;
}

/// Does not wake the room, as a request would.
async fn rooms_left(data: &Path) -> Vec<String> {
    sql(&data.join("tengen.db"), "SELECT id FROM rooms ORDER BY key").await
}

#[tokio::test]
async fn a_server_deletes_abandoned_rooms_and_keeps_their_games() {
    let mut server = Server::start().await;
    let data = server.data();
    let by_post = json!({"game": {"rules": "omok"}, "clock": {"kind": "days", "days": 14}});
    let mut by_post = Game::with(&server, by_post).await;
    by_post.turn(1, 7).await;
    let mut talking = Game::start(&server).await;
    let damaged = Room::create(&server).await;
    Room::create(&server).await;
    let (hardly_begun, [newcomer, _]) = seated(&server, ["An", "Bo"], json!({})).await;
    let (mut game, [black, white]) =
        seated(&server, ["Hà", "Lan"], json!({"visibility": "public"})).await;
    let finished = resign_and_rematch(&server, &mut game).await;
    let mover = game.room.view(&server).await["game"]["seats"][1].as_u64().unwrap() as u8;
    game.turn(mover, 7).await;
    game.turn(1 - mover, 8).await;
    let private = json!({"game": {"rules": "omok"}, "visibility": "private"});
    let private = Room::with(&server, private).await;
    let token = private.join(&server).await;
    let mut script = private.enter(&server, Some(&token)).await;
    let secret_game = script.welcome["view"]["game"]["id"].as_str().unwrap().to_owned();
    script.command(json!({"type": "resign"})).await;
    let_days_pass(&data, 2).await;
    say(&mut talking.black, json!({"text": "Still there?"})).await;
    server.kill().await;
    let_days_pass(&data, 29).await;
    sql(&data.join("tengen.db"), "UPDATE recent_updates SET events = '[]' WHERE room = 3").await;

    server.restart().await;
    eventually("the sweep", async || server.log().contains("abandoned rooms were deleted")).await;
    assert_eq!(
        rooms_left(&data).await,
        [&by_post.room.id, &talking.room.id, &damaged.id].map(String::as_str)
    );
    // The sweep has emptied the table that each deletion reads through.
    assert_eq!(sql(&data.join("tengen.db"), "SELECT events FROM recent_updates").await, [""; 0]);
    assert_eq!(server.get(&hardly_begun.room.path("")).await.refusal(), (404, "unknown_room"));
    assert_eq!(newcomer.ids(&server, "mine=true").await, [""; 0]);
    assert_eq!(black.get(&server, "/api/my/rooms").await.body["rooms"], json!([]));

    // The finished game is as it was, and the unfinished one has joined it, for its players alone.
    assert_eq!(black.ids(&server, "").await, [finished.as_str()]);
    let unfinished = black.games(&server, "mine=true&result=unknown").await.remove(0);
    assert_eq!((&unfinished["access"], &unfinished["moves"]), (&json!("unlisted"), &json!(3)));
    assert_eq!(white.ids(&server, "mine=true&player=hà").await.len(), 2);
    for id in [&finished, unfinished["id"].as_str().unwrap()] {
        comment(&mut study(&server, &white, id).await.1, 1, "Hm").await;
        let review = black.post(&server, &format!("/api/games/{id}/review"), Value::Null).await;
        assert_eq!(review.status, 201, "{review:?}");
    }

    // A token still opens its room's private games, lists them, and speaks for its seat.
    let path = format!("/api/games/{secret_game}");
    let with_token = |method, path: &str| server.request(method, path).bearer_auth(&token);
    assert_eq!(server.get(&path).await.refusal(), (404, "unknown_game"));
    assert_eq!(Answer::to(with_token(Method::GET, &path)).await.status, 200);
    let list = format!("/api/games?room={}", private.id);
    let listed = Answer::to(with_token(Method::GET, &list)).await.body;
    assert_eq!(each(&listed["games"], "id"), json!([secret_game]));
    assert_eq!(server.get(&list).await.refusal(), (404, "unknown_room"));
    for token in [&token, &private.token] {
        let publish = server.request(Method::PATCH, &path).json(&json!({"published": true}));
        assert_eq!(Answer::to(publish.bearer_auth(token)).await.status, 200);
    }
    assert_eq!(server.get(&path).await.status, 200);
    assert_says(&refused(&data, &["check"]).await, &[&damaged.id, "tengen: 1 fault"]);
}

#[tokio::test]
async fn a_room_with_someone_in_it_stays_and_0_days_keeps_all() {
    let mut server = Server::start_with(&["--keep-abandoned", "0"]).await;
    let data = server.data();
    let (watched, empty) = (Room::create(&server).await, Room::create(&server).await);
    let_days_pass(&data, 4000).await;
    server.kill().await;
    server.restart().await;
    let _spectator = watched.enter(&server, None).await;

    let sweep = ["remove-room", "--abandoned", "7", "--yes"];
    assert_says(&refused(&data, &sweep[..3]).await, &["would remove 1 room."]);
    assert_eq!(rooms_left(&data).await, [watched.id.as_str(), &empty.id]);
    assert_eq!(done(&data, &sweep).await, "1 room removed\n");
    assert_eq!(rooms_left(&data).await, [watched.id.as_str()]);
}

#[tokio::test]
async fn a_game_that_is_finished_after_a_failed_sweep_is_archived_with_its_result() {
    let mut server = Server::start_with(&["--keep-abandoned", "0"]).await;
    let data = server.data();
    let (mut game, [black, _]) = seated(&server, ["Hà", "Lan"], json!({})).await;
    game.turn(1, 7).await;
    game.turn(0, 8).await;
    server.kill().await;
    let_days_pass(&data, 8).await;
    let failing =
        "CREATE TRIGGER failing BEFORE DELETE ON rooms BEGIN SELECT raise(FAIL, 'no'); END";
    sql(&data.join("tengen.db"), failing).await;
    for _ in 0..2 {
        refused(&data, &["remove-room", "--abandoned", "7", "--yes"]).await;
    }

    server.restart().await;
    let mut game = Game::connect(&server, game.room, game.white_token).await;
    game.play(1, json!({"type": "resign"})).await;
    let results = each(&json!(black.games(&server, "mine=true").await), "result");
    assert_eq!(results, json!([{"winner": 0, "reason": "resignation"}, null]));
}

#[tokio::test]
async fn a_room_stays_while_it_has_the_only_copy_of_a_finished_game() {
    let mut server = Server::start_with(&["--keep-abandoned", "0"]).await;
    let data = server.data();
    let (mut game, _) = seated(&server, ["Hà", "Lan"], json!({})).await;
    let unreadable = "CREATE TRIGGER damage AFTER INSERT ON ended_games BEGIN
        UPDATE ended_games SET names = '?'; END";
    sql(&data.join("tengen.db"), unreadable).await;
    game.play(1, json!({"type": "resign"})).await;
    server.kill().await;
    let_days_pass(&data, 40).await;
    let said = done(&data, &["remove-room", "--abandoned", "7", "--yes"]).await;
    assert_says(&said, &["0 rooms removed", "damaged log, and stays"]);
    assert_eq!(rooms_left(&data).await, [game.room.id]);
}
