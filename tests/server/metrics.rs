//! The Prometheus metrics.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};
use sqlx::query;

use crate::harness::{Answer, Browser, Game, Room, Server, Socket, eventually, tengen};

const PAGE: &str = include_str!("../../docs/monitoring.md");

pub struct Scrape(String);

/// A server with metrics, whose log is JSON.
pub async fn watched(flags: &[&str]) -> Server {
    let own = ["--metrics-listen", "127.0.0.1:0", "--log-format", "json"];
    Server::start_with(&[flags, &own].concat()).await
}

pub async fn scrape(server: &Server) -> Scrape {
    let log = server.log();
    let line = log.lines().rfind(|line| line.contains("/metrics")).unwrap();
    let port = serde_json::from_str::<Value>(line).unwrap()["port"].clone();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://127.0.0.1:{port}/metrics")).send().await.unwrap();
    let media_type = response.headers()["content-type"].to_str().unwrap();
    assert!(media_type.starts_with("text/plain; version=0.0.4"), "{media_type}");
    Scrape(response.text().await.unwrap())
}

pub async fn reaches(server: &Server, series: &str, value: f64) {
    eventually(series, async || scrape(server).await.find(series) == Some(value)).await;
}

impl Scrape {
    fn find(&self, series: &str) -> Option<f64> {
        self.0.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
    }

    #[track_caller]
    pub fn value(&self, series: &str) -> f64 {
        self.find(series).unwrap_or_else(|| panic!("no {series} in {}", self.0))
    }

    /// Each metric as a row of the manual's table.
    fn rows(&self) -> BTreeSet<String> {
        let after = |start: String| self.0.lines().find_map(|line| line.strip_prefix(&start));
        let row = |(name, kind): (&str, &str)| {
            let help = after(format!("# HELP {name} ")).unwrap();
            let series = if kind == "histogram" { format!("{name}_sum") } else { name.into() };
            let labels = after(series + "{").unwrap_or_default().split("\",");
            let labels =
                labels.filter_map(|label| Some(format!("`{}` ", label.split_once('=')?.0)));
            format!("| `{name}` | {kind} | {}| {help} |", String::from_iter(labels))
                .replace("` `", "`, `")
        };
        let types = self.0.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split_once(' '));
        types.map(row).collect()
    }
}

#[tokio::test]
async fn the_metrics_count_what_happened_and_the_manual_lists_them_all() {
    let server = &watched(&[]).await;
    let mut game = Game::start(server).await;
    let live = Socket::connect(server, "/api/live/ws").await;
    game.turn(1, 181).await;
    assert_eq!(game.spectator.refusal_of(json!({"type": "pass"})).await, "spectator");
    assert_eq!(game.spectator.refusal_of(json!({"type": "nonsense"})).await, "bad_message");
    game.play(0, json!({"type": "resign"})).await;
    assert_eq!(server.get("/api/rooms/AAAAAAAAAAAAAA").await.status, 404);
    let mut answer = Value::Null;
    while answer["code"] != "rate_limited" {
        game.black.send(json!({"type": "chat", "text": "Again", "id": 1})).await;
        answer = game.black.first(|message| message["id"] == 1).await;
    }
    reaches(server, "tengen_archive_entries", 1.0).await;
    reaches(server, r#"tengen_sockets{kind="live"}"#, 1.0).await;

    let scrape = scrape(server).await;
    let version = format!(r#"tengen_build_info{{version="{}"}}"#, env!("CARGO_PKG_VERSION"));
    for (series, value) in [
        (version.as_str(), 1.0),
        (r#"tengen_http_requests_total{method="POST",route="/api/rooms",status="201"}"#, 1.0),
        (r#"tengen_http_requests_total{method="GET",route="/api/rooms/{room}",status="404"}"#, 1.0),
        (r#"tengen_http_request_duration_seconds_count{route="/api/rooms/{room}/ws"}"#, 3.0),
        (r#"tengen_sockets{kind="room"}"#, 3.0),
        (r#"tengen_refusals_total{code="spectator"}"#, 1.0),
        (r#"tengen_refusals_total{code="bad_message"}"#, 1.0),
        (r#"tengen_refusals_total{code="unknown_room"}"#, 1.0),
        (r#"tengen_refusals_total{code="rate_limited"}"#, 1.0),
        (r#"tengen_rate_limited_total{limit="lines of chat"}"#, 1.0),
        (r#"tengen_failed_commits_total{database="tengen"}"#, 0.0),
        ("tengen_rooms_in_memory", 1.0),
        ("tengen_rooms_stored", 1.0),
        ("tengen_actions_total", 3.0),
        ("tengen_games_ended_total", 1.0),
        ("tengen_storage_full", 0.0),
    ] {
        assert_eq!(scrape.value(series), value, "{series}");
    }
    // The room, the seat, three actions and six lines of chat, each waited for.
    assert!(scrape.value("tengen_commit_duration_seconds_count") >= 11.0);
    assert!(scrape.value("tengen_commit_writes_sum") >= 11.0);
    assert!(scrape.value(r#"tengen_database_bytes{database="tengen"}"#) >= 4096.0);
    assert!((1e6..1e10).contains(&scrape.value("process_resident_memory_bytes")));

    let is_metric = |line: &&str| line.starts_with("| `tengen_") || line.starts_with("| `process_");
    let listed = PAGE.lines().filter(is_metric).filter(|line| !line.contains("=="));
    assert_eq!(BTreeSet::from_iter(listed.map(str::to_owned)), scrape.rows());

    drop((game, live));
    reaches(server, r#"tengen_sockets{kind="room"}"#, 0.0).await;
    reaches(server, r#"tengen_sockets{kind="live"}"#, 0.0).await;
}

#[tokio::test]
async fn a_visitor_can_neither_read_the_metrics_nor_add_a_series() {
    let server = &watched(&[]).await;
    let room = Room::create(server).await;
    let mut counts = Vec::new();
    for word in ["first", "second"] {
        let made_up = Method::from_bytes(word.as_bytes()).unwrap();
        Answer::to(server.request(made_up, &room.path(""))).await;
        for path in ["/", "/api/", "/api/rooms/", "/r/", "/api/games?limit="] {
            server.get(&format!("{path}{word}")).await;
        }
        let Scrape(text) = scrape(server).await;
        assert!(!text.contains("first") && !text.contains(&room.id), "{text}");
        counts.push(text.lines().count());
    }
    assert_eq!(counts[0], counts[1]);
    for path in ["/metrics", "/api/metrics"] {
        assert_eq!(server.get(path).await.status, 404);
    }
}

#[tokio::test]
async fn failed_commits_are_counted_for_each_database() {
    let server = &watched(&[]).await;
    let browser = Browser::new(server).await;
    let (mut rooms, mut archive) =
        (server.database().await, server.database_in("archive.db").await);
    for database in [&mut rooms, &mut archive] {
        query("BEGIN IMMEDIATE").execute(database).await.unwrap();
    }
    let (room, link) = tokio::join!(
        server.post("/api/rooms", json!({"game": {"rules": "omok"}})),
        browser.post(server, "/api/my/games/link", json!({})),
    );
    assert_eq!([room.refusal(), link.refusal()], [(503, "storage_failed"); 2]);
    let scrape = scrape(server).await;
    for database in ["tengen", "archive"] {
        let series = format!(r#"tengen_failed_commits_total{{database="{database}"}}"#);
        assert!(scrape.value(&series) >= 1.0, "{series}");
    }
}

#[tokio::test]
async fn a_metrics_port_that_is_taken_stops_the_start() {
    let (folder, taken) =
        (tempfile::tempdir().unwrap(), std::net::TcpListener::bind("127.0.0.1:0"));
    let address = taken.as_ref().unwrap().local_addr().unwrap().to_string();
    let flags = ["--listen", "127.0.0.1:0", "--metrics-listen", &address, "--data"];
    let output = tengen().args(flags).arg(folder.path()).output().await.unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && complaint.contains("--metrics-listen"), "{complaint}");
}
