//! Who may see a room, the list of live games, and the preview of a link.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Game, Room, Server, Socket};

fn omok(visibility: &str) -> Value {
    json!({"game": {"rules": "omok"}, "visibility": visibility})
}

async fn set(server: &Server, room: &Room, token: &str, visibility: &str) -> Answer {
    server.put_as(token, &room.path("/visibility"), json!({"visibility": visibility})).await
}

async fn page(server: &Server, room: &Room) -> String {
    let request = server.request(Method::GET, &format!("/r/{}", room.id));
    request.send().await.unwrap().text().await.unwrap()
}

#[tokio::test]
async fn public_games_are_listed_by_their_watchers_and_followed_move_by_move() {
    let server = Server::start().await;
    let mut live = Socket::connect(&server, "/api/live/ws").await;
    assert_eq!(live.expect("live").await["playing"], json!([]));
    let _unlisted = Game::start(&server).await;
    let _private = Room::with(&server, omok("private")).await.join(&server).await;
    let mut first = Game::with(&server, omok("public")).await;
    let mut second = Game::with(&server, omok("public")).await;
    let _fan = second.room.enter(&server, None).await;
    live.first(|now| now["playing"] == json!([second.room.id, first.room.id])).await;

    first.turn(1, 7).await;
    let moved = live.first(|now| now["rooms"].to_string().contains("[[180],[7]]")).await;
    assert_eq!((moved["rooms"].as_array().unwrap().len(), &moved["total"]), (1, &json!(2)));
    let newcomer = Socket::connect(&server, "/api/live/ws").await.expect("live").await;
    assert_eq!(newcomer["rooms"].as_array().unwrap().len(), 2);

    second.play(0, json!({"type": "resign"})).await;
    live.first(|now| now["playing"] == json!([first.room.id])).await;
    assert_eq!(server.get("/api/live").await.body["rooms"][0]["room"], first.room.id);
    drop((first.black, first.white));
    live.first(|now| now["playing"] == json!([])).await;
    assert_eq!(live.refusal_of(json!({"type": "resign"})).await, "bad_message");
}

#[tokio::test]
async fn a_public_room_that_waits_is_joined_with_no_invite() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let _creator = room.enter(&server, Some(&room.token)).await;
    let join = async || server.post(&room.path("/seats"), json!({"name": "Passer-by"})).await;
    assert_eq!(join().await.refusal(), (409, "no_open_seat"));

    assert_eq!(set(&server, &room, &room.token, "public").await.status, 204);
    let mut live = Socket::connect(&server, "/api/live/ws").await;
    live.first(|now| now["waiting"] == json!([room.id])).await;
    let token = join().await.created("token");
    assert_eq!(join().await.refusal(), (409, "no_open_seat"));
    live.first(|now| now["playing"] == json!([room.id]) && now["waiting"] == json!([])).await;

    assert_eq!(set(&server, &room, &token, "unlisted").await.status, 204);
    live.first(|now| now["playing"] == json!([])).await;
}

#[tokio::test]
async fn someone_with_an_invite_watches_only_once_its_seat_is_taken() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let mut creator = room.enter(&server, Some(&room.token)).await;
    let mut sockets = Vec::new();
    for (invite, spectators) in [(room.invite.as_str(), 0), ("a guess", 1)] {
        let mut socket = Socket::open(&server, &room).await;
        socket.send(json!({"type": "hello", "invite": invite})).await;
        assert_eq!(socket.expect("welcome").await["view"]["spectators"], spectators);
        sockets.push(socket);
    }
    creator.presence(|now| now["spectators"] == 1).await;
    room.join(&server).await;
    creator.presence(|now| now["spectators"] == 2).await;
}

#[tokio::test]
async fn going_private_is_the_creators_choice_and_holds_on_every_route() {
    let mut server = Server::start().await;
    let mut game = Game::with(&server, omok("public")).await;
    let room = &game.room;
    server.put_as(&room.token, &room.path("/name"), json!({"name": "Secretive"})).await;
    assert!(page(&server, room).await.contains("Secretive"));
    let mut guesser = Socket::open(&server, room).await;
    guesser.send(json!({"type": "hello", "invite": "a guess"})).await;
    guesser.expect("welcome").await;

    assert_eq!(set(&server, room, &room.invite, "private").await.refusal(), (403, "bad_token"));
    assert_eq!(
        set(&server, room, &game.white_token, "private").await.refusal(),
        (403, "not_creator")
    );
    assert_eq!(set(&server, room, &room.token, "private").await.status, 204);
    assert_eq!(
        set(&server, room, &game.white_token, "public").await.refusal(),
        (403, "not_creator")
    );
    for stranger in [&mut game.spectator, &mut guesser] {
        assert_eq!(stranger.next_refusal().await, "private_room");
        assert_eq!(stranger.closed().await, Some(1008));
    }
    game.white.presence(|now| now["visibility"] == "private").await;

    server.kill().await;
    server.restart().await;
    for route in ["", "/picture.png"] {
        assert_eq!(server.get(&room.path(route)).await.refusal(), (403, "private_room"));
        let own = server.request(Method::GET, &room.path(route)).bearer_auth(&game.white_token);
        assert_eq!(Answer::to(own).await.status, 200);
    }
    let page = page(&server, room).await;
    assert!(!page.contains("Secretive") && !page.contains("og:"), "{page}");
}

#[tokio::test]
async fn the_host_sets_the_default_visibility() {
    let server = Server::start_with(&["--default-visibility", "public"]).await;
    assert_eq!(server.get("/api/site").await.body["default_visibility"], "public");
    assert_eq!(Room::create(&server).await.view(&server).await["visibility"], "public");
    assert_eq!(
        Room::with(&server, omok("unlisted")).await.view(&server).await["visibility"],
        "unlisted"
    );
}

#[tokio::test]
async fn a_link_unfolds_to_the_players_the_game_and_a_picture() {
    let server = Server::start().await;
    let clock = json!({"kind": "fischer", "initial_ms": 300_000, "increment_ms": 3000});
    let body = json!({"game": {"rules": "renju"}, "clock": clock, "name": "\"><script>Hà"});
    let room = Room::with(&server, body).await;
    let waiting = page(&server, &room).await;
    assert!(waiting.contains("\"Play Renju with &quot;&gt;&lt;script&gt;Hà\""), "{waiting}");

    let token = room.join(&server).await;
    let mut game = Game::connect(&server, room, token).await;
    let mut pictures = Vec::new();
    for (side, mover) in [(0, "White to move"), (1, "Hà to move")] {
        game.play(side, json!({"type": "place", "at": side})).await;
        let page = page(&server, &game.room).await;
        assert!(page.contains("Hà vs White · Renju") && page.contains("15×15 · 5 min + 3 s · "));
        assert!(page.contains(mover), "{page}");
        let url = page.split('"').find_map(|part| part.strip_prefix(&server.url)).unwrap();
        let picture = server.request(Method::GET, url).send().await.unwrap();
        assert_eq!(picture.headers()["content-type"], "image/png");
        let png = resvg::tiny_skia::Pixmap::decode_png(&picture.bytes().await.unwrap()).unwrap();
        assert_eq!((png.width(), png.height()), (1200, 630));
        // Beside the middle of the second point of the top row.
        pictures.push(png.pixel(366, 45).unwrap().blue());
    }
    assert!(pictures[0] < 130 && pictures[1] > 200, "wood, then a white stone: {pictures:?}");
}
