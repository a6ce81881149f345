//! How the web client's files are served.

use reqwest::{Method, Response};
use resvg::tiny_skia::Pixmap;
use serde_json::{Value, json};

use crate::harness::Server;

async fn fetch(server: &Server, path: &str, headers: &[(&str, &str)]) -> Response {
    let request = server.request(Method::GET, path);
    let request =
        headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    request.send().await.unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> Option<&'a str> {
    response.headers().get(name).map(|value| value.to_str().unwrap())
}

#[tokio::test]
async fn every_page_is_the_client_and_an_unknown_one_says_404() {
    let server = Server::start().await;
    for (path, status) in [
        ("/", 200),
        ("/how-to-play", 200),
        ("/new", 200),
        ("/board", 200),
        ("/local", 200),
        ("/r/abc/overlay", 200),
        ("/s/abc/overlay", 200),
        ("/live/top", 200),
        ("/r/abc", 200),
        ("/nowhere", 404),
    ] {
        let response = fetch(&server, path, &[]).await;
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(header(&response, "content-type"), Some("text/html; charset=utf-8"));
        assert_eq!(header(&response, "cache-control"), Some("no-cache"));
        assert!(
            header(&response, "content-security-policy").unwrap().contains("default-src 'none'")
        );
        assert!(response.text().await.unwrap().contains("<base href=\"/\""));
    }
    assert_eq!(server.get("/assets/gone.js").await.refusal(), (404, "not_found"));
}

#[tokio::test]
async fn scripts_are_precompressed_and_cached_for_good() {
    let server = Server::start().await;
    let page = fetch(&server, "/", &[]).await.text().await.unwrap();
    let script = page.split('"').find(|part| part.starts_with("./") && part.ends_with(".js"));
    let script = script.unwrap().trim_start_matches('.');
    let mut sizes = Vec::new();
    for (offered, used) in
        [("gzip, br", Some("br")), ("br;q=0, gzip", Some("gzip")), ("identity", None)]
    {
        let response = fetch(&server, script, &[("accept-encoding", offered)]).await;
        assert_eq!(header(&response, "content-encoding"), used);
        assert_eq!(header(&response, "content-type"), Some("text/javascript; charset=utf-8"));
        assert!(header(&response, "cache-control").unwrap().contains("immutable"));
        sizes.push(response.bytes().await.unwrap().len());
    }
    assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
}

#[tokio::test]
async fn an_unchanged_page_is_not_sent_again() {
    let server = Server::start().await;
    let first = fetch(&server, "/", &[]).await;
    let tag = header(&first, "etag").unwrap();
    assert_eq!(fetch(&server, "/", &[("if-none-match", tag)]).await.status(), 304);
    assert_eq!(fetch(&server, "/", &[("if-none-match", "\"old\"")]).await.status(), 200);
}

#[tokio::test]
async fn the_manifest_has_the_sites_name_language_and_path_and_its_icons_are_there() {
    let name = "\"./Our\" club";
    let flags = ["--base-path", "/club", "--site-name", name, "--default-language", "ko"];
    let server = Server::start_with(&flags).await;
    let response = fetch(&server, "/manifest.webmanifest", &[]).await;
    assert_eq!(header(&response, "content-type"), Some("application/manifest+json"));
    let manifest: Value = response.json().await.unwrap();
    let fields = ["name", "lang", "start_url", "scope", "display"].map(|field| &manifest[field]);
    assert_eq!(fields, [name, "ko", "/club/", "/club/", "standalone"]);
    assert_eq!(manifest["shortcuts"][0]["name"], "연구판");
    let inside = |url: &Value| url.as_str().unwrap().strip_prefix("/club").unwrap().to_owned();
    for shortcut in manifest["shortcuts"].as_array().unwrap() {
        assert_eq!(fetch(&server, &inside(&shortcut["url"]), &[]).await.status(), 200);
    }

    let mut icons = manifest["icons"].as_array().unwrap().clone();
    icons.push(json!({"src": "/club/icons/apple-180.png", "sizes": "180x180"}));
    assert_eq!(icons.len(), 5);
    for icon in icons {
        let png = fetch(&server, &inside(&icon["src"]), &[]).await.bytes().await.unwrap();
        let image = Pixmap::decode_png(&png).unwrap();
        let (width, height) = (image.width(), image.height());
        assert_eq!(icon["sizes"], format!("{width}x{height}"));
        assert_eq!(image.pixel(0, 0).unwrap().is_opaque(), icon["purpose"] != "any", "{icon}");
        assert_eq!(image.pixel(width / 2, height / 2).unwrap().red(), 0x1b, "the stone");
    }
}
