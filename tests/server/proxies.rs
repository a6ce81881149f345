//! Behind a reverse proxy: the sub-path, forwarded headers, and pages of other sites.

use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::json;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::harness::{Answer, Game, Room, Server};

const FORWARDED: [(&str, &str); 3] = [
    ("x-forwarded-for", "192.0.2.7"),
    ("x-forwarded-proto", "https"),
    ("x-forwarded-host", "go.example"),
];

fn with(request: RequestBuilder, headers: &[(&str, &str)]) -> RequestBuilder {
    headers.iter().fold(request, |request, (name, value)| request.header(*name, *value))
}

async fn text(server: &Server, path: &str, headers: &[(&str, &str)]) -> String {
    with(server.request(Method::GET, path), headers).send().await.unwrap().text().await.unwrap()
}

async fn create(server: &Server, headers: &[(&str, &str)]) -> Answer {
    let request = server.request(Method::POST, "/api/rooms");
    Answer::to(with(request, headers).json(&json!({"game": {"rules": "omok"}}))).await
}

async fn handshake(server: &Server, path: &str, origin: &str) -> StatusCode {
    let mut request = (server.url.replace("http", "ws") + path).into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    match connect_async(request).await {
        Ok((_, response)) => response.status(),
        Err(Error::Http(response)) => response.status(),
        Err(error) => panic!("{error}"),
    }
}

#[tokio::test]
async fn a_sub_path_works_whether_or_not_the_proxy_strips_it() {
    let mut server = Server::start_with(&["--base-path", "club/go/"]).await;
    let root = server.url.strip_suffix("/club/go").unwrap().to_owned();
    for url in [server.url.clone(), root.clone()] {
        server.url = url;
        assert_eq!(server.get("/healthz").await.status, 200);
        let mut game = Game::start(&server).await;
        game.turn(1, 0).await;
        let id = &game.room.id;
        let page = text(&server, &format!("/r/{id}"), &[]).await;
        assert!(page.contains("<base href=\"/club/go/\">"), "{page}");
        assert!(page.contains(&format!("\"{root}/club/go/api/rooms/{id}/picture.png")), "{page}");
        let script =
            page.split('"').find(|part| part.starts_with("./") && part.ends_with(".js")).unwrap();
        assert_eq!(server.get(script.strip_prefix('.').unwrap()).await.status, 200);
        assert_eq!(server.get("/api/games?limit=x").await.refusal(), (400, "bad_filter"));
        assert_eq!(server.get("/api/openapi.json").await.body["servers"][0]["url"], "/club/go");
    }
    let bare = server.request(Method::GET, "/club/go?a=1").send().await.unwrap();
    assert_eq!(
        (bare.status().as_u16(), bare.url().as_str()),
        (200, &*format!("{root}/club/go/?a=1"))
    );
    assert_eq!(server.get("/club/gone").await.status, 404);
}

#[tokio::test]
async fn the_public_url_gives_the_sub_path_or_takes_it() {
    for flags in [
        &["--public-url", "https://go.example/club/"][..],
        &["--public-url", "https://go.example", "--base-path", "/club"],
        &["--public-url", "https://go.example/club", "--base-path", "/club/"],
    ] {
        let server = Server::start_with(flags).await;
        assert!(server.url.ends_with("/club"));
        assert_eq!(server.get("/api/site").await.body["public_url"], "https://go.example/club");
        let page = text(&server, &format!("/r/{}", Room::create(&server).await.id), &[]).await;
        assert!(page.contains("\"https://go.example/club/api/rooms/"), "{page}");
    }
}

#[tokio::test]
async fn forwarded_headers_are_believed_from_trusted_proxies_only() {
    for (proxies, believed) in [("10.0.0.0/8, 127.0.0.1", true), ("10.0.0.0/8,::1", false)] {
        let server = Server::start_with(&["--trusted-proxies", proxies]).await;
        let path = format!("/r/{}", Room::create(&server).await.id);
        assert!(!server.log().contains("--trusted-proxies"));
        let site = if believed { "https://go.example" } else { &server.url };
        assert!(text(&server, &path, &FORWARDED).await.contains(&format!("\"{site}/api/rooms/")));

        // What the visitor claims is on the left, and what the proxy saw is on the right.
        let thirty = async |visitor: &str| {
            let claims = Vec::from_iter((0..30).map(|n| format!("198.51.100.{n}, {visitor}")));
            let create =
                async |claim: &String| create(&server, &[("x-forwarded-for", claim)]).await;
            let answers = futures_util::future::join_all(claims.iter().map(create)).await;
            answers.iter().all(|answer| answer.status == 201)
        };
        let mut rounds = 0;
        while thirty("192.0.2.7").await {
            rounds += 1;
            assert!(rounds < 20, "one visitor was never refused");
        }
        assert_eq!(thirty("192.0.2.8").await, believed);
        let log = server.log();
        assert_eq!(log.matches("--trusted-proxies").count(), usize::from(!believed), "{log}");
        assert_eq!(log.contains("127.0.0.0/8"), !believed);
    }
}

#[tokio::test]
async fn another_sites_page_can_neither_write_nor_open_a_socket() {
    let server = Server::start().await;
    let room = Room::create(&server).await;
    let other_port = "http://127.0.0.1:1";
    for origin in ["https://other.example", other_port, "null"] {
        assert_eq!(create(&server, &[("origin", origin)]).await.refusal(), (403, "bad_origin"));
        for (method, path) in
            [(Method::PUT, &*room.path("/name")), (Method::DELETE, "/api/my/games/link")]
        {
            let request = server.request(method, path).header("origin", origin);
            assert_eq!(Answer::to(request).await.refusal(), (403, "bad_origin"));
        }
        for path in [&room.path("/ws"), "/api/live/ws"] {
            assert_eq!(handshake(&server, path, origin).await, 403);
        }
        let read = server.request(Method::GET, &room.path("")).header("origin", origin);
        let read = read.send().await.unwrap();
        assert_eq!(read.status(), 200);
        assert!(!read.headers().contains_key("access-control-allow-origin"));
    }
    assert_eq!(create(&server, &[("origin", &server.url)]).await.status, 201);
    assert_eq!(handshake(&server, &room.path("/ws"), &server.url).await, 101);
    assert_eq!(server.log().matches("Host header").count(), 1);
}

#[tokio::test]
async fn a_proxy_that_loses_the_host_is_told_each_way_to_mend_it() {
    let origin = ("origin", "https://go.example");
    let server = Server::start().await;
    let refused = create(&server, &[origin, FORWARDED[2]]).await;
    let message = refused.body["message"].as_str().unwrap();
    for part in ["https://go.example", "127.0.0.1", "proxy_set_header Host", "--public-url"] {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(create(&server, &[origin, ("host", "go.example")]).await.status, 201);
    for flags in [["--public-url", "https://go.example"], ["--trusted-proxies", "127.0.0.1"]] {
        let server = Server::start_with(&flags).await;
        assert_eq!(create(&server, &[origin, FORWARDED[2]]).await.status, 201);
    }
}

#[tokio::test]
async fn every_answer_has_the_protective_headers() {
    let server = Server::start_with(&["--trusted-proxies", "127.0.0.1"]).await;
    let picture = Room::create(&server).await.path("/picture.png");
    for path in ["/", "/nowhere", "/api/site", "/api/rooms", "/healthz", &picture] {
        let response = with(server.request(Method::GET, path), &FORWARDED).send().await.unwrap();
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert!(header("content-security-policy").starts_with("default-src 'none'; "));
        assert_eq!(header("x-content-type-options"), "nosniff");
        assert_eq!(header("x-frame-options"), "DENY");
        assert_eq!(header("referrer-policy"), "same-origin");
        assert_eq!(header("cross-origin-opener-policy"), "same-origin");
        let embeds = if path == picture { "cross-origin" } else { "same-origin" };
        assert_eq!(header("cross-origin-resource-policy"), embeds);
        assert!(!response.headers().contains_key("set-cookie"));
    }
}
