//! Its play, in every game and through a kill.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::query_scalar;

use super::{Player, game, moves_by, quick};
use crate::harness::{Room, Server, eventually};

#[tokio::test]
async fn it_plays_every_game_against_itself_to_the_end() {
    let server = &quick(&[]).await;
    let with = |mut setup: Value, more: Value| {
        setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        setup
    };
    let bent =
        json!({"kind": "grid", "size": 6, "walls": [8], "portals": [[0, 21]], "torus": true});
    let omok = ["done", "timed", "open", "immediate"]
        .map(|it| with(game("omok", 6), json!({"window": it})));
    let others = [
        with(game("renju", 7), json!({"opening": "swap2"})),
        json!({"rules": "standard", "board": bent}),
        json!({"rules": "go", "sides": 3, "board": {"kind": "sphere", "sites": 12, "seed": 1}}),
        with(game("go", 5), json!({"nuclear": {}, "delegates": {}, "player_treason": {}})),
    ];
    let play = async |setup: Value| {
        let request = json!({"game": setup, "side": "none", "computer": {"strength": 30}});
        let mut host = Player::start(server, request).await;
        let reason = host.event("ended").await["result"]["reason"].take();
        assert!(
            !["time", "action_limit", "no_show"].contains(&reason.as_str().unwrap()),
            "{setup}"
        );
    };
    join_all(omok.into_iter().chain(others).map(play)).await;
    assert_eq!(moves_by(server, "last_resort").await, 0.0, "{}", server.log());
}

#[tokio::test]
async fn it_removes_a_pair_to_make_five_in_every_window_that_lets_it() {
    let server = &quick(&[]).await;
    for window in ["done", "timed", "open"] {
        // White has A8 to D8. Black's stone on E8 is in a dead pair, between E9 and E6.
        let start = json!({"stones": [[13, 22, 60, 72, 80], [4, 31, 9, 10, 11, 12]], "turn": 1});
        let mut setup = game("omok", 9);
        (setup["window"], setup["start"]) = (window.into(), start);
        let room = Player::start(server, json!({"game": setup})).await.room;
        eventually("the end", async || !room.view(server).await["game"]["result"].is_null()).await;
        let game = room.view(server).await["game"].take();
        assert_eq!(game["result"], json!({"winner": 1, "reason": "five"}), "{window}");
        assert_eq!(game["captures"], json!([0, 2]), "{window}");
    }
}

#[tokio::test]
async fn it_accepts_a_takeback_and_a_changed_game_and_declines_an_early_draw() {
    let server = &quick(&[]).await;
    let mut player = Player::start(server, json!({"game": game("freestyle", 15)})).await;
    player.place(0).await;
    player.wait_to(0, "place").await;
    player.offer("draw").await;
    assert_eq!(player.event("declined").await["by"], 1);
    player.offer("takeback").await;
    player.event("taken_back").await;
    assert_eq!(player.room.view(server).await["game"]["stones"], json!([[], []]));

    player.send(json!({"type": "resign"})).await;
    player.send(json!({"type": "offer", "kind": "swap", "game": game("go", 9)})).await;
    assert_eq!(player.event("new_game").await["setup"]["rules"], "go");
    assert_eq!(player.event("placed").await["side"], 0);
}

#[tokio::test]
async fn it_takes_a_draw_when_it_has_lost() {
    let server = &quick(&[]).await;
    let mut setup = game("freestyle", 9);
    setup["start"] = json!({"stones": [[38, 39, 40, 41], [0, 8, 72, 80]], "turn": 0});
    let mut player = Player::start(server, json!({"game": setup})).await;
    player.offer("draw").await;
    assert_eq!(
        player.event("ended").await["result"],
        json!({"winner": null, "reason": "agreement"})
    );
}

#[tokio::test]
async fn it_takes_a_truce_that_it_wins_and_marks_the_dead_stone() {
    let server = &quick(&[]).await;
    // Walls down the third and the fourth column, and a black stone lost in White's corner.
    let [black, white] = [2, 3].map(|x| (0..7).map(move |y| 7 * y + x));
    let stones = [Vec::from_iter(black.chain([6])), Vec::from_iter(white.chain([12, 26, 40]))];
    let mut setup = game("go", 7);
    (setup["scoring"], setup["start"]) = ("area".into(), json!({"stones": stones, "turn": 0}));
    let mut player = Player::start(server, json!({"game": setup})).await;
    player.offer("truce").await;
    assert_eq!(player.event("marked").await["points"], json!([6]));
    assert_eq!(player.event("agreed").await["side"], 1);
    player.send(json!({"type": "agree"})).await;
    let result = player.room.view(server).await["game"]["result"].take();
    assert_eq!(result, json!({"winner": 1, "reason": "score"}));
}

#[tokio::test]
async fn it_pauses_before_a_move_but_not_beyond_its_clock() {
    let server = &Server::start_with(&["--computer-pause", "4000", "--computer-time", "20"]).await;
    let answer = async |clock: Value| {
        let request = json!({"game": game("freestyle", 9), "clock": clock});
        let mut player = Player::start(server, request).await;
        let began = Instant::now();
        player.place(40).await;
        assert_eq!(player.event("turn").await["side"], 0);
        began.elapsed()
    };
    let (untimed, _) = tokio::join!(
        answer(json!({"kind": "none"})),
        answer(json!({"kind": "per_move", "move_ms": 2700}))
    );
    assert!(untimed >= Duration::from_millis(2800), "{untimed:?}");
}

#[tokio::test]
async fn killed_while_it_is_to_move_it_moves_after_the_restart_with_nobody_there() {
    let mut server = Server::start_with(&["--computer-pause", "10000"]).await;
    let mut player = Player::start(&server, json!({"game": game("freestyle", 9)})).await;
    // Computers that play each other, and that nobody watches.
    let alone = json!({"game": game("freestyle", 9), "side": "none", "computer": {}});
    Room::with(&server, alone).await;
    player.place(40).await;
    server.kill().await;
    server.restart_with(&["--computer-pause", "0", "--computer-time", "20"]).await;

    let mut database = server.database().await;
    let mut count = async |sql| query_scalar::<_, u32>(sql).fetch_one(&mut database).await.unwrap();
    let stones = "SELECT count(*) FROM log WHERE events LIKE '%\"placed\"%'";
    eventually("its move", async || count(stones).await == 2).await;
    assert_eq!(count("SELECT count(*) FROM deadlines").await, 0);

    let mut player = Player::enter(&server, player.room).await;
    assert_eq!(player.last["game"]["turn"], 0);
    player.send(json!({"type": "pass"})).await;
    assert_eq!(player.event("placed").await["side"], 1);
    assert_eq!(count(stones).await, 3);
}
