//! Invites, tokens, devices and names.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Game, Room, Server, Socket};

async fn rooms_of(server: &Server, device: &str) -> Vec<Value> {
    let request = server.request(Method::GET, "/api/my/rooms").header("tengen-device", device);
    Answer::to(request).await.body["rooms"].as_array().unwrap().clone()
}

async fn create_from(server: &Server, device: &str) -> Room {
    Room::from(server.post_from(device, "/api/rooms", json!({"game": {"rules": "omok"}})).await)
}

#[tokio::test]
async fn one_of_many_who_race_for_an_invite_gets_the_seat() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let (path, nameless) = (room.path("/seats"), json!({"invite": room.invite, "name": ""}));
    let answers = join_all((0..20).map(|_| server.post(&path, nameless.clone()))).await;
    let refused: Vec<_> = answers.iter().filter(|answer| answer.status != 201).collect();
    assert_eq!(refused.len(), 19);
    assert!(refused.iter().all(|answer| answer.refusal() == (409, "invite_used")));
}

#[tokio::test]
async fn only_this_rooms_invite_takes_its_seat_and_looking_takes_nothing() {
    let server = Server::start().await;
    let (room, other) = (Room::create(&server).await, Room::create(&server).await);
    for wrong in [&other.invite, &room.token, &room.id] {
        let answer = server.post(&room.path("/seats"), json!({"invite": wrong})).await;
        assert_eq!(answer.refusal(), (403, "bad_invite"));
    }
    assert_eq!(server.get(&format!("/r/{}", room.id)).await.status, 200);
    assert_eq!(server.get(&room.path("/seats")).await.status, 405);
    let look = Answer::to(server.request(Method::GET, &room.path("")).bearer_auth(&room.invite));
    assert_eq!(look.await.body["taken"], json!([true, false]));
    room.join(&server).await;
}

#[tokio::test]
async fn joining_twice_returns_the_seat_already_held() {
    let server = Server::start().await;
    let (host, guest) = (server.new_device().await, server.new_device().await);
    let room = create_from(&server, &host).await;
    let (path, invite) = (room.path("/seats"), json!({"invite": room.invite}));

    let own = server.post_from(&host, &path, invite.clone()).await;
    assert_eq!(own.body, json!({"token": room.token, "seat": 0}));
    assert_eq!(room.view(&server).await["game"]["started"], false);

    let presses = join_all((0..2).map(|_| server.post_from(&guest, &path, invite.clone()))).await;
    assert_eq!(presses[0].created("token"), presses[1].created("token"));
    assert_eq!(presses[1].body["seat"], 1);
}

#[tokio::test]
async fn a_seat_continues_on_another_device_and_stays_on_the_first() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let (phone, path) = (server.new_device().await, game.room.path("/seats"));
    let wrong = server.post_from(&phone, &path, json!({"token": game.room.invite})).await;
    assert_eq!(wrong.refusal(), (403, "bad_token"));

    let token = server.post_from(&phone, &path, json!({"token": game.white_token})).await;
    let mut on_phone = game.room.enter(&server, Some(&token.created("token"))).await;
    assert_eq!(rooms_of(&server, &phone).await[0]["seat"], 1);
    game.play(1, json!({"type": "place", "at": 0})).await;
    on_phone.expect("update").await;
    assert_eq!(on_phone.command(json!({"type": "done"})).await["type"], "update");
}

#[tokio::test]
async fn a_device_lists_its_own_rooms_with_the_latest_played_first() {
    let server = Server::start().await;
    let device = server.new_device().await;
    assert_eq!(rooms_of(&server, &device).await, Vec::<Value>::new());
    let older = create_from(&server, &device).await;
    let newer = create_from(&server, &device).await;
    create_from(&server, &server.new_device().await).await;
    let ids = |rooms: &[Value]| Value::from_iter(rooms.iter().map(|row| row["room"].clone()));
    assert_eq!(ids(&rooms_of(&server, &device).await), json!([newer.id, older.id]));

    server.post(&older.path("/seats"), json!({"invite": older.invite, "name": "Guest"})).await;
    let rooms = rooms_of(&server, &device).await;
    assert_eq!(ids(&rooms), json!([older.id, newer.id]));
    assert_eq!((&rooms[0]["names"], &rooms[0]["turn"]), (&json!([null, "Guest"]), &json!(1)));
}

#[tokio::test]
async fn names_are_text_that_only_their_owner_changes() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    let path = game.room.path("/name");
    for name in ["<img src=x onerror=alert(1)>", "'); DROP TABLE seats;--", "Đỗ \"돌\" \\ ]"] {
        assert_eq!(
            server.put_as(&game.white_token, &path, json!({"name": name})).await.status,
            204
        );
        game.spectator.presence(|now| now["seats"][1]["name"] == name).await;
    }
    let stranger = server.put_as(&game.room.invite, &path, json!({"name": "Mine"})).await;
    assert_eq!(stranger.refusal(), (403, "bad_token"));
    let two_lines = server.put_as(&game.white_token, &path, json!({"name": "a\nb"})).await;
    assert_eq!(two_lines.refusal(), (400, "bad_name"));

    server.put_as(&game.white_token, &path, json!({"name": " "})).await;
    let view = game.room.view(&server).await;
    assert_eq!((&view["seats"][1]["name"], &view["taken"][1]), (&json!(null), &json!(true)));
    assert_eq!(view["seq"], game.black.welcome["view"]["seq"]);
}

#[tokio::test]
async fn a_private_room_wants_a_token_or_an_invite() {
    let server = Server::start().await;
    let body = json!({"game": {"rules": "omok"}, "visibility": "private"});
    let room = Room::from(server.post("/api/rooms", body).await);
    let look = |secret| Answer::to(server.request(Method::GET, &room.path("")).bearer_auth(secret));
    assert_eq!(server.get(&room.path("")).await.refusal(), (403, "private_room"));
    assert_eq!(look(&room.id).await.refusal(), (403, "private_room"));
    assert_eq!((look(&room.token).await.status, look(&room.invite).await.status), (200, 200));

    let mut stranger = Socket::open(&server, &room).await;
    stranger.send(json!({"type": "hello"})).await;
    assert_eq!(stranger.next_refusal().await, "private_room");
    assert_eq!(stranger.closed().await, Some(1008));
    let mut invited = Socket::open(&server, &room).await;
    invited.send(json!({"type": "hello", "invite": room.invite})).await;
    assert_eq!(invited.expect("welcome").await["side"], json!(null));
}

#[tokio::test]
async fn no_secret_reaches_a_view_the_database_or_the_log() {
    let mut server = Server::start_with(&["--log", "trace"]).await;
    let device = server.new_device().await;
    let room = create_from(&server, &device).await;
    let token = room.join(&server).await;
    let mut game = Game::connect(&server, room, token).await;
    game.turn(1, 0).await;
    let mut seen = game.room.view(&server).await.to_string() + &game.black.welcome.to_string();
    server.kill().await;
    assert!(server.log().contains("/api/rooms/{room}/seats"), "{}", server.log());
    assert!(!server.log().contains(&game.room.id));
    seen += &server.log();
    let entries = walkdir::WalkDir::new(server.data()).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        seen += &String::from_utf8_lossy(&std::fs::read(file.path()).unwrap());
    }
    assert!(seen.contains(r#"{"type":"placed","side":1,"at":0}"#));
    for secret in [&device, &game.room.token, &game.room.invite, &game.white_token] {
        assert!(!seen.contains(secret));
    }
}
