//! Whole games over the socket.

use serde_json::json;

use crate::harness::{Game, Room, Server, quiet_point};

#[tokio::test]
async fn the_game_starts_when_the_invite_is_used() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let mut creator = room.enter(&server, Some(&room.token)).await;
    assert_eq!(creator.welcome["side"], 0);
    assert_eq!(creator.welcome["view"]["game"]["turn"], json!(null));
    assert_eq!(creator.refusal_of(json!({"type": "pass"})).await, "not_started");

    let token = room.join(&server).await;
    let update = creator.expect("update").await;
    assert_eq!(update["seq"], creator.welcome["view"]["seq"].as_u64().unwrap() + 1);
    let events = json!([
        {"type": "seated", "seat": 1},
        {"type": "started"},
        {"type": "placed", "side": 0, "at": 180},
        {"type": "turn", "side": 1},
    ]);
    assert_eq!(update["events"], events);
    assert_eq!(room.enter(&server, Some(&token)).await.welcome["side"], 1);
    assert_eq!(room.enter(&server, None).await.welcome["side"], json!(null));
}

#[tokio::test]
async fn a_game_with_captures_is_won_and_followed_by_a_rematch() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let first_id = game.black.welcome["view"]["game"]["id"].clone();
    game.turn(1, 181).await;
    game.turn(0, 179).await;
    game.turn(1, 182).await;

    // Black encloses the pair and leaves it, then takes it before the next stone.
    let update = game.turn(0, 183).await;
    assert_eq!(update["hints"]["dead_pairs"], json!([{"pair": [181, 182], "removable_by": 0}]));
    game.turn(1, 0).await;
    let update = game.play(0, json!({"type": "remove", "pair": [182, 181]})).await;
    assert_eq!(update["events"], json!([{"type": "removed", "side": 0, "points": [181, 182]}]));
    game.turn(0, 181).await;
    game.play(1, json!({"type": "pass"})).await;

    let update = game.play(0, json!({"type": "place", "at": 182})).await;
    let result = json!({"winner": 0, "reason": "five"});
    let ended = json!({"type": "ended", "result": result, "lines": [[179, 180, 181, 182, 183]], "directions": [[1, 0]]});
    assert_eq!(update["events"][1], ended);
    let view = game.room.view(&server).await;
    assert_eq!((&view["seq"], &view["game"]["step"]), (&update["seq"], &update["step"]));
    assert_eq!(view["game"]["stones"], json!([[179, 180, 181, 182, 183], [0]]));
    assert_eq!((&view["game"]["result"], &view["game"]["turn"]), (&result, &json!(null)));
    assert_eq!(game.white.refusal_of(json!({"type": "place", "at": 5})).await, "game_over");

    game.play(1, json!({"type": "offer", "kind": "rematch"})).await;
    let next = game.play(0, json!({"type": "accept", "kind": "rematch"})).await;
    assert_eq!(next["seq"], update["seq"].as_u64().unwrap() + 2);
    assert_eq!(next["step"], update["step"].as_u64().unwrap() + 1);
    let loser = game.room.enter(&server, Some(&game.white_token)).await.welcome;
    assert_eq!((&loser["seat"], &loser["side"]), (&json!(1), &json!(0)));
    assert_eq!(loser["view"]["score"], json!({"wins": [1, 0], "ties": 0}));
    assert_ne!(loser["view"]["game"]["id"], first_id);
}

#[tokio::test]
async fn the_creator_chooses_the_size_and_a_side() {
    let server = Server::start().await;
    let setup = json!({"rules": "omok", "board": {"kind": "grid", "size": 6}});
    let room = Room::with(&server, json!({"game": setup, "side": 1})).await;
    room.join(&server).await;
    let mut creator = room.enter(&server, Some(&room.token)).await;
    assert_eq!(creator.welcome["view"]["game"]["stones"], json!([[14], []]));
    assert_eq!(creator.refusal_of(json!({"type": "place", "at": 36})).await, "off_board");
    assert_eq!(creator.command(json!({"type": "place", "at": 35})).await["type"], "update");
}

#[tokio::test]
async fn a_move_sent_on_two_sockets_is_played_once() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let mut second = game.room.enter(&server, Some(&game.white_token)).await;
    let step = &second.welcome["view"]["game"]["step"];
    let place = json!({"type": "place", "id": "once", "step": step, "at": 0});
    game.white.send(place.clone()).await;
    assert_eq!(second.expect("update").await["id"], "once");
    second.send(place).await;
    assert_eq!(second.next_refusal().await, "stale");
    assert_eq!(game.room.view(&server).await["game"]["stones"], json!([[180], [0]]));
}

#[tokio::test]
async fn a_thousand_commands_sent_at_once_get_one_answer_each() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    for id in 0..1000 {
        game.white.send(json!({"type": "place", "id": id, "at": 0})).await;
    }
    for id in 0..1000 {
        let answer = game.white.expect(if id == 0 { "update" } else { "refused" }).await;
        assert_eq!(answer["id"], id);
    }
    game.white.send(json!({"type": "ping"})).await;
    game.white.expect("pong").await;
}

#[tokio::test]
async fn a_spectator_who_arrives_during_play_misses_nothing() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let room = Room { id: game.room.id.clone(), token: String::new(), invite: String::new() };
    let play = async {
        for turn in 0..40 {
            game.turn(1 - (turn % 2) as u8, quiet_point(turn)).await;
        }
    };
    let arrive = async {
        let mut late = Vec::new();
        for _ in 0..40 {
            late.push(room.enter(&server, None).await);
        }
        late
    };
    let ((), late) = tokio::join!(play, arrive);
    let last = game.play(0, json!({"type": "resign"})).await["seq"].as_u64().unwrap();
    for mut socket in late {
        for seq in socket.welcome["view"]["seq"].as_u64().unwrap() + 1..=last {
            assert_eq!(socket.expect("update").await["seq"], seq);
        }
    }
}

#[tokio::test]
async fn a_resignation_that_comes_late_does_not_end_the_next_game() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let resign = json!({"type": "resign", "game_number": 1});
    game.play(0, resign.clone()).await;
    game.play(0, json!({"type": "offer", "kind": "rematch"})).await;
    game.play(1, json!({"type": "accept", "kind": "rematch"})).await;
    assert_eq!(game.black.refusal_of(resign).await, "stale");
}
