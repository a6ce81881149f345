//! The host's password for creating rooms, and for publishing imports and studies.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Game, Room, Server};

fn request(password: Option<&str>) -> Value {
    json!({"game": {"rules": "omok"}, "password": password})
}

async fn create(server: &Server, password: Option<&str>) -> Answer {
    server.post("/api/rooms", request(password)).await
}

#[tokio::test]
async fn it_is_needed_to_create_and_not_to_join_or_watch() {
    let server = Server::start_with(&["--room-password", "-cờ vây", "--log", "trace"]).await;
    assert_eq!(server.get("/api/site").await.body["room_password"], true);
    for wrong in [None, Some(""), Some("-cờ"), Some("-cờ vây!"), Some("-CỜ VÂY")] {
        assert_eq!(create(&server, wrong).await.refusal(), (403, "bad_password"));
    }
    let as_a_phone_types_it = "-co\u{31b}\u{300} va\u{302}y ";
    Game::with(&server, request(Some(as_a_phone_types_it))).await.turn(1, 0).await;
    assert!(!server.log().contains("-cờ"));
}

#[tokio::test]
async fn it_is_needed_to_publish_what_was_not_played_here_and_never_to_withdraw() {
    let server = Server::start_with(&["--room-password", "word"]).await;
    let visitor = Browser::new(&server).await;
    let made = visitor.post(&server, "/api/rooms", request(Some("word"))).await;
    let [id, token, invite] = ["room", "token", "invite"].map(|field| made.created(field));
    let room = Room { id, token, invite };
    let white_token = room.join(&server).await;
    let mut game = Game::connect(&server, room, white_token).await;
    game.turn(1, 0).await;
    game.play(0, json!({"type": "resign"})).await;
    let played = game.black.welcome["view"]["game"]["id"].as_str().unwrap();
    let import = visitor.import(&server, "", "h8 a2").await.body;
    let import = import["games"][0]["id"].as_str().unwrap();
    let study =
        visitor.post(&server, "/api/studies", json!({"game": import})).await.created("study");

    for (id, is_free) in [(played, true), (import, false), (&study, false)] {
        let own = format!("/api/games/{id}");
        assert_eq!(visitor.patch(&server, &own, json!({"group": id})).await.status, 200);
        let is_published = async || {
            let card = visitor.get(&server, &format!("{own}/card")).await.body;
            card["mine"]["published"].as_bool().unwrap()
        };
        for path in [&own, &format!("/api/my/games/group?name={id}")] {
            let publish = |password: Option<&str>| {
                visitor.patch(&server, path, json!({"published": true, "password": password}))
            };
            for wrong in [None, Some("guess")] {
                assert_eq!(publish(wrong).await.body["code"] == "bad_password", !is_free);
                assert_eq!(is_published().await, is_free);
            }
            publish(Some("word")).await;
            assert!(is_published().await);
            visitor.patch(&server, path, json!({"published": false})).await;
            assert!(!is_published().await);
        }
    }
}

#[tokio::test]
async fn a_server_without_one_takes_any() {
    let server = Server::start().await;
    assert_eq!(server.get("/api/site").await.body["room_password"], false);
    assert_eq!(create(&server, Some("from before")).await.status, 201);
}

#[tokio::test]
async fn it_can_come_from_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}five in a row\r\n").unwrap();
    let server = Server::start_with(&["--room-password-file", file.path().to_str().unwrap()]).await;
    assert_eq!(create(&server, None).await.status, 403);
    assert_eq!(create(&server, Some("five in a row")).await.status, 201);
}

#[tokio::test]
async fn guessing_is_stopped_for_the_guesser_alone() {
    let flags = ["--room-password", "tengen", "--trusted-proxies", "127.0.0.1"];
    let server = Server::start_with(&flags).await;
    let answers = join_all((0..120).map(|_| create(&server, Some("guess")))).await;
    let (wrong, stopped): (Vec<_>, Vec<_>) = answers.iter().partition(|a| a.status == 403);
    assert!(wrong.len() >= 80);
    assert_eq!(stopped[0].refusal(), (429, "rate_limited"));
    assert!(stopped[0].body["message"].as_str().unwrap().contains("wrong passwords"));
    assert_eq!(stopped[0].body["limit"]["name"], "wrong_passwords");

    let other = server.request(reqwest::Method::POST, "/api/rooms");
    let other = other.header("x-forwarded-for", "192.0.2.8").json(&request(Some("tengen")));
    assert_eq!(Answer::to(other).await.status, 201);
}
