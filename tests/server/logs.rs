//! The log. The walks in `access` search it too, after every route and message.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Game, Raw, Server, Socket};

/// Every text that a visitor sends here holds this, and so does every secret of the host's.
const MARK: &str = "Xyzzy";
const FORGERY: &str = "Xyzzy\n2030-01-01T00:00:00Z ERROR forged";

#[tokio::test]
async fn a_line_of_json_has_the_fields_of_its_event() {
    let mut server = Server::start_with(&["--log", "debug", "--log-format", "json"]).await;
    server.get("/api/rooms/AAAAAAAAAAAAAA").await;
    server.terminate().await;
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = |message| lines.iter().find(|line| line["message"] == message).unwrap();
    assert_eq!(line("serving")["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(line("serving")["port"], server.address().port());
    assert_eq!(line("refused")["code"], "unknown_room");
    let request = json!({"name": "request", "method": "GET", "route": "/api/rooms/{room}"});
    assert_eq!((&line("answered")["span"], &line("answered")["status"]), (&request, &json!(404)));
    assert!(line("answered")["ms"].as_f64().unwrap() > 0.0);
    assert_eq!(line("stopping")["level"], "INFO");
    assert!(lines.iter().all(|line| line["timestamp"].as_str().unwrap().ends_with('Z')));
}

#[tokio::test]
async fn by_default_play_adds_nothing_to_the_log() {
    let server = Server::start().await;
    Game::start(&server).await.turn(1, 181).await;
    server.get("/api/nothing").await;
    let log = server.log();
    assert!(log.contains(" INFO ") && log.contains("serving version="), "{log}");
    assert!(!log.contains("request{") && !log.contains("room{"), "{log}");
}

#[tokio::test]
async fn bad_input_and_failures_put_nothing_of_a_visitors_in_the_log() {
    for format in ["text", "json"] {
        let flags = ["--log", "trace", "--log-format", format, "--room-password", "XyzzyRight"];
        let mut server = Server::start_with(&flags).await;
        let request = json!({"game": {"rules": "omok"}, "name": MARK, "password": "XyzzyRight"});
        let mut game = Game::with(&server, request.clone()).await;
        let browser = Browser::new(&server).await;
        misuse_routes(&server, &browser).await;
        misuse_socket(&mut game.black).await;

        let sql = "CREATE TRIGGER fails BEFORE INSERT ON seats BEGIN SELECT missing(); END";
        sqlx::query(sql).execute(&mut server.database().await).await.unwrap();
        assert_eq!(browser.post(&server, "/api/rooms", request).await.status, 503);
        server.terminate().await;

        let log = server.log();
        for expected in ["bad_password", "bad_origin", "bad_json", "X-Forwarded", "database failed"]
        {
            assert!(log.contains(expected), "no {expected} in {log}");
        }
        let room = &game.room;
        let secrets = [&room.id, &room.token, &room.invite, &game.white_token, &browser.0];
        let texts = [MARK, "xyzzy", "forged", "203.0.113", "127.0.0.1"];
        for text in secrets.map(String::as_str).iter().chain(&texts) {
            assert!(!log.contains(text), "{text} is in {log}");
        }
    }
}

async fn misuse_routes(server: &Server, browser: &Browser) {
    let forgery = String::from_iter(url::form_urlencoded::byte_serialize(FORGERY.as_bytes()));
    for path in ["/", "/api/", "/r/", "/api/rooms/", "/api/games/", "/api/games?size="] {
        browser.get(server, &format!("{path}{forgery}")).await;
    }
    for body in [
        json!({"game": {"rules": "omok"}, "password": "XyzzyWrong"}),
        json!({"game": {"rules": FORGERY}, "password": "XyzzyRight"}),
        json!({"game": {"rules": "omok"}, "name": FORGERY, "password": "XyzzyRight"}),
        json!({FORGERY: 1}),
    ] {
        assert!(server.post("/api/rooms", body).await.status >= 400);
    }
    browser.import(server, &format!("name={forgery}"), format!("(;GM[4]PB[{FORGERY}];B[")).await;
    for (name, value) in [
        ("origin", "https://xyzzy.example"),
        ("x-forwarded-for", "203.0.113.7"),
        ("tengen-device", MARK),
        ("authorization", "Bearer Xyzzy"),
        ("cookie", "name=Xyzzy"),
        ("user-agent", MARK),
    ] {
        Answer::to(server.request(Method::POST, "/api/rooms").header(name, value).body(FORGERY))
            .await;
    }
    for head in ["Xyzzy /api/site HTTP/1.1\r\nconnection: close", "GET /Xyzzy Xyzzy"] {
        let mut connection = Raw::open(server).await;
        connection.send(&format!("{head}\r\n\r\n")).await;
        connection.rest().await;
    }
}

async fn misuse_socket(socket: &mut Socket) {
    socket.send_raw(FORGERY).await;
    assert_eq!(socket.next_refusal().await, "bad_json");
    for message in [
        json!({"type": FORGERY, "id": MARK}),
        json!({"type": "chat", "text": FORGERY}),
        json!({"type": "place", "at": FORGERY}),
        json!({"type": "hello", "token": MARK}),
    ] {
        socket.send(message).await;
        socket.next_refusal().await;
    }
}
