//! Studies of a game, and its shared review.

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Game, Room, Server, Socket, eventually};

/// A game of Omok that White resigned after 181 and 0, between two browsers.
struct Played {
    id: String,
    black: Browser,
    white: Browser,
}

async fn played(server: &Server, visibility: &str) -> Played {
    let (black, white) = (Browser::new(server).await, Browser::new(server).await);
    let request = json!({"game": {"rules": "omok"}, "visibility": visibility});
    let room = Room::from(black.post(server, "/api/rooms", request).await);
    let seat = white.post(server, &room.path("/seats"), json!({"invite": room.invite})).await;
    let mut sockets = [
        room.enter(server, Some(&room.token)).await,
        room.enter(server, Some(&seat.created("token"))).await,
    ];
    let id = sockets[0].welcome["view"]["game"]["id"].as_str().unwrap().to_owned();
    for (side, command) in [
        (1, json!({"type": "place", "at": 181})),
        (1, json!({"type": "done"})),
        (0, json!({"type": "place", "at": 0})),
        (1, json!({"type": "resign"})),
    ] {
        assert_eq!(sockets[side].command(command).await["type"], "update");
        sockets[1 - side].expect("update").await;
    }
    Played { id, black, white }
}

fn study_of(answer: Answer) -> (u16, String) {
    (
        answer.status,
        answer.body["study"].as_str().unwrap_or_else(|| panic!("{answer:?}")).to_owned(),
    )
}

async fn enter(server: &Server, study: &str, browser: Option<&Browser>) -> Socket {
    let mut socket = Socket::connect(server, &format!("/api/studies/{study}/ws")).await;
    socket.send(json!({"type": "hello", "device": browser.map(|browser| &browser.0)})).await;
    socket.welcome = socket.expect("welcome").await;
    socket
}

async fn nodes(server: &Server, id: &str) -> Vec<Value> {
    server.get(&format!("/api/games/{id}")).await.body["nodes"].as_array().unwrap().clone()
}

#[tokio::test]
async fn a_study_is_judged_outlives_a_kill_and_leaves_its_game_alone() {
    let mut server = Server::start().await;
    let Played { id, black, white } = played(&server, "unlisted").await;
    let game = nodes(&server, &id).await;
    let make = async |server: &Server, who: &Browser| {
        study_of(who.post(server, "/api/studies", json!({"game": id})).await)
    };
    let (status, study) = make(&server, &black).await;
    assert_eq!((status, make(&server, &black).await), (201, (200, study.clone())));
    assert_ne!(make(&server, &white).await.1, study);

    let mut socket = enter(&server, &study, Some(&black)).await;
    // After White's 181, Black and White build a pair for Black to remove.
    let mut node = json!(2);
    for at in [20, 182, 183] {
        let update = socket.command(json!({"type": "place", "node": node, "at": at})).await;
        node = update["edit"]["node"].clone();
    }
    let removal = socket.command(json!({"type": "remove", "node": node, "pair": [182, 181]})).await;
    assert_eq!(removal["edit"]["step"], json!({"type": "remove", "side": 0, "pair": [181, 182]}));
    socket.command(json!({"type": "comment", "node": 7, "text": "Đòn <b>quyết</b> định"})).await;
    socket.command(json!({"type": "delete", "node": 7})).await;
    for (command, code) in [
        (json!({"type": "place", "node": 2, "at": 180}), "occupied"),
        (json!({"type": "remove", "node": 2, "pair": [180, 181]}), "not_dead"),
        (json!({"type": "delete", "node": 3}), "played_move"),
        (json!({"type": "promote", "node": 7}), "unknown_node"),
        (json!({"type": "place", "node": "two", "at": 1}), "bad_message"),
    ] {
        assert_eq!(socket.refusal_of(command).await, code);
    }
    assert_eq!(nodes(&server, &study).await.len(), 7);

    server.kill().await;
    server.restart().await;
    let mut socket = enter(&server, &study, Some(&black)).await;
    assert_eq!((&socket.welcome["seq"], &socket.welcome["owner"]), (&json!(6), &json!(true)));
    assert_eq!(socket.command(json!({"type": "restore", "node": 7})).await["seq"], 7);
    let again = socket.command(json!({"type": "place", "node": 2, "at": 20})).await;
    assert_eq!(again["type"], "acknowledged");
    drop(socket);
    let is_found = async || black.ids(&server, "mine=true&q=quyet").await == [study.clone()];
    eventually("the comment in the search", is_found).await;
    assert_eq!(nodes(&server, &study).await[7]["comment"], "Đòn <b>quyết</b> định");
    assert_eq!(nodes(&server, &id).await, game);

    // A deleted node's id is not given out again, even once no trace of the node is stored.
    let mut socket = enter(&server, &study, Some(&black)).await;
    assert_eq!(socket.command(json!({"type": "delete", "node": 7})).await["seq"], 8);
    drop(socket);
    eventually("the comment gone from the search", async || !is_found().await).await;
    server.kill().await;
    server.restart().await;
    let mut socket = enter(&server, &study, Some(&black)).await;
    assert_eq!(socket.command(json!({"type": "pass", "node": 1})).await["edit"]["node"], 8);
}

#[tokio::test]
async fn a_study_of_an_import_keeps_the_played_line_of_a_game_and_none_of_a_library() {
    let server = Server::start().await;
    let library = Value::Null;
    for (result, played_to) in
        [("PB[Ada]RE[B+R]", &json!(2)), ("RE[B+R]", &library), ("PB[Ada]", &library)]
    {
        let owner = Browser::new(&server).await;
        owner.import(&server, "", format!("(;GM[4]SZ[15]{result};B[hh](;W[ii])(;W[aa]))")).await;
        let id = owner.ids(&server, "mine=true").await.remove(0);
        let make = async |id: &str| {
            study_of(owner.post(&server, "/api/studies", json!({"game": id})).await).1
        };
        let study = make(&id).await;
        let mut socket = enter(&server, &study, Some(&owner)).await;
        assert_eq!(socket.command(json!({"type": "promote", "node": 3})).await["type"], "update");
        let copy = make(&study).await;
        for (id, expected) in [(&id, &Value::Null), (&study, played_to), (&copy, played_to)] {
            let record = owner.get(&server, &format!("/api/games/{id}")).await.body;
            assert_eq!(&record["info"]["played_to"], expected, "{result}");
        }
        let delete = json!({"type": "delete", "node": 2});
        if played_to.is_null() {
            assert_eq!(socket.command(delete).await["type"], "update");
        } else {
            assert_eq!(socket.refusal_of(delete).await, "played_move");
        }
    }
}

#[tokio::test]
async fn both_players_edit_the_review_and_spectators_follow_until_let_in() {
    let server = Server::start().await;
    let Played { id, black, white } = played(&server, "public").await;
    let path = format!("/api/games/{id}/review");
    let (status, study) = study_of(server.post(&path, Value::Null).await);
    assert_eq!(status, 201);
    assert_eq!(study_of(white.post(&server, &path, Value::Null).await), (200, study.clone()));

    let mut first = enter(&server, &study, Some(&black)).await;
    let mut second = enter(&server, &study, Some(&white)).await;
    let mut watcher = enter(&server, &study, Some(&Browser::new(&server).await)).await;
    first.presence(|presence| presence["visitors"] == 3).await;
    let stone = |at| json!({"type": "place", "node": 1, "at": at});
    let update = second.command(stone(5)).await;
    second.command(json!({"type": "show", "node": 4})).await;
    for socket in [&mut first, &mut watcher] {
        let heard = socket.expect("update").await;
        assert_eq!((&heard["edit"], &heard["id"]), (&update["edit"], &Value::Null));
        assert_eq!(socket.expect("shown").await["node"], 4);
    }
    assert_eq!(enter(&server, &study, None).await.welcome["shown"], 4);

    let editors = |who| json!({"type": "set_editors", "editors": who});
    for command in [stone(6), json!({"type": "show", "node": 1}), editors("anyone")] {
        assert_eq!(watcher.refusal_of(command).await, "not_editor");
    }
    first.command(editors("anyone")).await;
    assert_eq!(watcher.command(stone(6)).await["type"], "update");
    assert_eq!(watcher.refusal_of(editors("owners")).await, "not_editor");
    first.expect("update").await;
    first.command(editors("owners")).await;
    assert_eq!(watcher.refusal_of(stone(7)).await, "not_editor");

    // One player alone neither publishes it nor deletes it.
    let entry = format!("/api/games/{study}");
    let publish =
        async |who: &Browser| who.patch(&server, &entry, json!({"published": true})).await;
    assert_eq!(publish(&black).await.body["access"], "unlisted");
    assert_eq!(publish(&white).await.body["access"], "public");
    black.delete(&server, &entry).await;
    assert_eq!(server.get(&entry).await.status, 200);
    white.delete(&server, &entry).await;
    first.send(stone(8)).await;
    assert_eq!(first.closed().await, Some(1013));
    assert_eq!(server.get(&entry).await.refusal(), (404, "unknown_game"));
}

#[tokio::test]
async fn a_private_game_gives_a_stranger_no_study() {
    let server = Server::start().await;
    let Played { id, black, .. } = played(&server, "private").await;
    let stranger = Browser::new(&server).await;
    let review = format!("/api/games/{id}/review");
    let (_, study) = study_of(black.post(&server, &review, Value::Null).await);
    for (path, body) in [(review.as_str(), Value::Null), ("/api/studies", json!({"game": id}))] {
        assert_eq!(stranger.post(&server, path, body).await.refusal(), (404, "unknown_game"));
    }
    // Whoever is given the study's link can copy it, and is not told where it came from.
    let (_, copy) = study_of(stranger.post(&server, "/api/studies", json!({"game": study})).await);
    assert_eq!(nodes(&server, &copy).await.len(), 4);
    assert_eq!(server.get(&format!("/api/games/{study}/card")).await.body["origin"], Value::Null);
    let record = server.get(&format!("/api/games/{study}")).await.body.to_string();
    assert!(!record.contains(&id));
}

#[tokio::test]
async fn a_game_is_no_study_and_a_script_needs_a_device_to_own_one() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let id = game.black.welcome["view"]["game"]["id"].as_str().unwrap().to_owned();
    game.play(1, json!({"type": "resign"})).await;
    let answer = server.post("/api/studies", json!({"game": id})).await;
    assert_eq!(answer.refusal(), (400, "bad_device"));
    let answer = server.get(&format!("/api/studies/{id}/ws")).await;
    assert_eq!(answer.refusal(), (404, "unknown_game"));
}

#[tokio::test]
async fn a_study_tells_its_origins_link_only_to_those_who_have_had_it() {
    let server = Server::start().await;
    let Played { id, black, .. } = played(&server, "unlisted").await;
    let (guest, stranger) = (Browser::new(&server).await, Browser::new(&server).await);
    let (_, study) = study_of(guest.post(&server, "/api/studies", json!({"game": id})).await);
    let card = format!("/api/games/{study}/card");
    for (who, origin) in [(&guest, json!(id)), (&black, json!(id)), (&stranger, Value::Null)] {
        assert_eq!(who.get(&server, &card).await.body["origin"], origin);
    }
}

#[tokio::test]
async fn a_study_of_a_played_game_is_listed_only_while_the_game_is() {
    let server = Server::start().await;
    let Played { id, black, white } = played(&server, "unlisted").await;
    let guest = Browser::new(&server).await;
    let publish = async |who: &Browser, id: &str, published: bool| {
        who.patch(&server, &format!("/api/games/{id}"), json!({"published": published})).await.body
    };
    let published_study = async |origin: &str| {
        let (_, id) = study_of(guest.post(&server, "/api/studies", json!({"game": origin})).await);
        let card = publish(&guest, &id, true).await;
        (id, json!([card["access"], card["mine"]["published"], card["mine"]["awaits_game"]]))
    };
    let listed = async || guest.ids(&server, "kind=study").await.len();
    let (study, state) = published_study(&id).await;
    assert_eq!(state, json!(["unlisted", true, true]));
    let (copy, _) = published_study(&study).await;
    guest.delete(&server, &format!("/api/games/{study}")).await;
    publish(&black, &id, true).await;
    assert_eq!(listed().await, 0);
    publish(&white, &id, true).await;
    assert_eq!(published_study(&copy).await.1, json!(["public", true, false]));
    assert_eq!(listed().await, 2);
    let fed = sqlx::query_scalar::<_, u32>("SELECT count(DISTINCT entry) FROM feed");
    assert_eq!(fed.fetch_one(&mut server.database_in("archive.db").await).await.unwrap(), 1);

    publish(&white, &id, false).await;
    assert_eq!(listed().await, 0);
    publish(&white, &id, true).await;
    assert_eq!(listed().await, 2);
    for player in [black, white] {
        player.delete(&server, &format!("/api/games/{id}")).await;
        assert_eq!(listed().await, 0);
    }
    assert_eq!(published_study(&copy).await.1, json!(["unlisted", true, true]));
    let import = guest.import(&server, "", "h8 a2").await.body;
    let import = import["games"][0]["id"].as_str().unwrap();
    assert_eq!(published_study(import).await.1, json!(["public", true, false]));
}

#[tokio::test]
async fn a_study_takes_of_the_quota_and_a_review_does_not() {
    let server = Server::start_with(&[]).await;
    let Played { id, black, .. } = played(&server, "public").await;
    let (_, study) = study_of(black.post(&server, "/api/studies", json!({"game": id})).await);
    let mut database = server.database_in("archive.db").await;
    let fill = sqlx::query("UPDATE holdings SET bytes = 100 * 1024 * 1024 WHERE bytes > 0");
    fill.execute(&mut database).await.unwrap();
    let copy = black.post(&server, "/api/studies", json!({"game": study})).await;
    assert_eq!(copy.refusal(), (403, "over_quota"));
    let path = format!("/api/games/{id}/review");
    let (_, review) = study_of(black.post(&server, &path, Value::Null).await);
    assert_eq!(black.get(&server, "/api/my/games").await.body["used"], 1);

    // Opening either again needs no write.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut database).await.unwrap();
    assert_eq!(study_of(black.post(&server, &path, Value::Null).await), (200, review));
    let again = black.post(&server, "/api/studies", json!({"game": id})).await;
    assert_eq!(study_of(again), (200, study));
}
