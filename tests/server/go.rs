//! Go in rooms, and from there in the archive.

use serde_json::{Value, json};

use crate::harness::{Browser, Game, Room, Server, Socket, eventually};

fn strip(vertices: usize) -> String {
    let places = (0..vertices).map(|at| format!("v {} {} 0\n", at / 2, at % 2 * 50));
    String::from_iter(
        places.chain((3..=vertices).map(|at| format!("f {} {} {at}\n", at - 2, at - 1))),
    )
}

/// The update, which every player must hear alike.
async fn act(players: &mut [Socket], seat: usize, command: Value) -> Value {
    let update = players[seat].command(command).await;
    for (_, other) in players.iter_mut().enumerate().filter(|(other, _)| *other != seat) {
        assert_eq!(other.expect("update").await, update);
    }
    update
}

#[tokio::test]
async fn three_play_on_a_sphere_with_every_rule_through_a_kill_and_into_the_archive() {
    let mut server = Server::start().await;
    let game = json!({
        "rules": "go", "sides": 3, "nuclear": {}, "delegates": {}, "prisoner_treason": {},
        "delegate_treason": {}, "player_treason": {"percent": 50},
        "board": {"kind": "sphere", "sites": 200, "seed": 7, "points": "voronoi-cells"},
    });
    let created = server.post("/api/rooms", json!({"game": game, "visibility": "public"})).await;
    let [id, token, invite] = ["room", "token", "invite"].map(|field| created.created(field));
    let room = Room { id, token: token.clone(), invite };
    let mut tokens = vec![token];
    for invite in &created.body["invites"].as_array().unwrap()[1..] {
        assert_eq!(room.view(&server).await["game"]["started"], false);
        tokens.push(
            server.post(&room.path("/seats"), json!({"invite": invite})).await.created("token"),
        );
    }
    let view = room.view(&server).await["game"].take();
    assert_eq!(
        (&view["supply"], &view["prisoners"], &view["score"]),
        (&json!([66, 67, 67]), &json!([0, 0, 0]), &json!([69, 70, 70]))
    );
    assert_eq!(view["board"]["neighbours"].as_array().unwrap().len(), 200);

    let enter = async |server: &Server| {
        let mut players = Vec::new();
        for token in &tokens {
            players.push(room.enter(server, Some(token)).await);
        }
        players
    };
    let mut players = enter(&server).await;
    for turn in 0..90 {
        let update = act(&mut players, turn % 3, json!({"type": "place", "at": 2 * turn})).await;
        assert_eq!(
            update["events"].as_array().unwrap().last().unwrap()["type"],
            "turn",
            "{update}"
        );
    }
    assert_eq!(
        players[0].refusal_of(json!({"type": "signal", "data": "x"})).await,
        "not_in_this_game"
    );
    let before = room.view(&server).await["game"].take();
    assert!(before["events"].to_string().contains("betrayed"));
    server.kill().await;
    server.restart().await;
    assert_eq!(room.view(&server).await["game"], before);

    let mut players = enter(&server).await;
    for command in [json!({"type": "offer", "kind": "truce"}), json!({"type": "agree"})] {
        for seat in 0..3 {
            act(&mut players, seat, command.clone()).await;
        }
    }
    let survey = players[1].command(json!({"type": "survey"})).await;
    assert_eq!(survey["territory"].as_array().unwrap().len(), 3);
    let listed = async || server.get("/api/games?rules=go").await.body["games"][0].take();
    eventually("the game in the archive", async || !listed().await.is_null()).await;
    let card = listed().await;
    assert_eq!(
        (&card["game"]["board"]["mesh"], &card["result"]["reason"]),
        (&Value::Null, &json!("score"))
    );
    assert_eq!(card["chart"]["places"].as_str().unwrap().len(), 6 * 200);
    let path = format!("/api/games/{}", card["id"].as_str().unwrap());
    assert_eq!(server.get(&path).await.body["game"], before["setup"]);
    for picture in [format!("{path}/picture.png"), room.path("/picture.png")] {
        assert_eq!(server.get(&picture).await.status, 200);
    }
}

#[tokio::test]
async fn a_mesh_is_uploaded_and_kept_for_the_next_game_and_a_bad_one_is_refused_with_its_reason() {
    let server = Server::start().await;
    let on = |obj: String| json!({"game": {"rules": "go", "board": {"kind": "mesh", "obj": obj}}});
    for (obj, cause) in [
        (strip(4001), "points"),
        ("v 1 2 3".into(), "no_faces"),
        ("#".repeat(2_100_000), "too_large"),
    ] {
        for path in ["/api/rooms", "/api/setups/check"] {
            let answer = server.post(path, on(obj.clone())).await;
            assert_eq!(
                (answer.refusal(), &answer.body["problem"]["fault"]["cause"]),
                ((400, "bad_setup"), &json!(cause))
            );
        }
    }
    let mut game = Game::with(&server, on(strip(4000))).await;
    game.play(0, json!({"type": "place", "at": 3999})).await;
    for (board, points) in
        [(json!({"kind": "mesh"}), 4000), (json!({"kind": "sphere", "sites": 2000}), 3996)]
    {
        game.play(0, json!({"type": "resign"})).await;
        game.play(
            0,
            json!({"type": "offer", "kind": "new_game", "game": {"rules": "go", "board": board}}),
        )
        .await;
        game.play(1, json!({"type": "accept", "kind": "new_game"})).await;
        let view = game.room.view(&server).await;
        assert_eq!(view["game"]["board"]["neighbours"].as_array().unwrap().len(), points);
    }
}

#[tokio::test]
async fn an_sgf_file_of_go_comes_in_judged_and_goes_out_with_its_komi() {
    let server = Server::start().await;
    let browser = Browser::new(&server).await;
    browser.import(&server, "", "(;GM[1]SZ[9]KM[6.5]RE[W+3.5];B[ba];W[aa];B[ab];W[ee])").await;
    let card = browser.games(&server, "mine=true").await.remove(0);
    assert_eq!(
        (&card["game"]["rules"], &card["game"]["komi"], &card["stones"]),
        (&json!("go"), &json!(6.5), &json!([[1, 9], [40]]))
    );
    let path = format!("/api/games/{}/export?format=sgf", card["id"].as_str().unwrap());
    let sgf = browser.download(&server, &path).await;
    assert!(
        ["GM[1]", "KM[6.5]", "RE[W+3.5]", ";B[ab];W[ee]"].iter().all(|part| sgf.contains(part)),
        "{sgf}"
    );
}
