//! Starting the program, and failing to.

use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::{Server, patiently, tengen};

async fn failure(arguments: &[&str]) -> String {
    let output = patiently("the exit", tengen().args(arguments).output()).await.unwrap();
    assert!(!output.status.success());
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_bare_tengen_serves_and_takes_its_settings_from_variables() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("a new/folder?x=1");
    let mut process = (tengen().env("TENGEN_LISTEN", "127.0.0.1:0").env("TENGEN_DATA", &data))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let line = patiently("the URL", lines.next_line()).await.unwrap().unwrap();
    let url = line.split(' ').next_back().unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    assert_eq!(client.get(format!("{url}/healthz")).send().await.unwrap().status(), 200);
    assert!(data.join("tengen.db").is_file());
    assert_eq!(data.metadata().unwrap().mode() & 0o077, 0);
}

#[tokio::test]
async fn the_first_lines_confirm_a_password_and_give_the_folders_whole_path() {
    let folder = tempfile::tempdir().unwrap();
    let mut process = (tengen().current_dir(&folder).args(["--listen", "127.0.0.1:0"]))
        .envs([("TENGEN_DATA", "~/tengen"), ("TENGEN_ROOM_PASSWORD", "hunter2")])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut next = async || patiently("a line", lines.next_line()).await.unwrap().unwrap();
    next().await;
    assert_eq!(next().await, "New rooms need      the room password");
    let data = folder.path().canonicalize().unwrap().join("~/tengen");
    assert_eq!(next().await, format!("Games are kept in   {}", data.display()));
}

#[tokio::test]
async fn a_port_or_a_folder_that_cannot_be_used_stops_the_start() {
    let server = Server::start().await;
    let (taken, data) = (server.url.trim_start_matches("http://"), server.data());
    let file = data.join("tengen.db");
    for (listen, data, cause) in [
        (taken, &data, "another program uses that port"),
        ("127.0.0.1:0", &data, "another server is using the data folder"),
        ("127.0.0.1:0", &file, "cannot use the data folder"),
    ] {
        let error = failure(&["--listen", listen, "--data", data.to_str().unwrap()]).await;
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_file_that_is_not_a_database_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) = (folder.path().join("tengen.db"), "a shopping list\n".repeat(100));
    std::fs::write(&file, &text).unwrap();
    let data = folder.path().to_str().unwrap();
    let error = failure(&["--listen", "127.0.0.1:0", "--data", data]).await;
    assert!(error.contains("tengen.db") && error.contains("not a database"), "{error}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
}

#[tokio::test]
async fn pages_are_told_the_public_url() {
    let server = Server::start_with(&["--public-url", "https://Play.Example.org/"]).await;
    let site = server.get("/api/site").await.body;
    assert_eq!(site["public_url"], "https://play.example.org");
    assert_eq!(site["lan_url"], json!(null));
}

#[tokio::test]
async fn health_succeeds_only_while_a_server_can_store() {
    let mut server = Server::start_with(&["--base-path", "/tengen"]).await;
    let listen = format!("0.0.0.0:{}", server.address().port());
    let health = tengen().arg("health").env("TENGEN_LISTEN", &listen).output().await.unwrap();
    assert!(health.status.success(), "{health:?}");

    let mut other_program = server.database().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other_program).await.unwrap();
    assert_eq!(server.post("/api/rooms", json!({"game": {"rules": "omok"}})).await.status, 503);
    assert!(failure(&["health", "--listen", &listen]).await.contains("storage_failed"));
    server.kill().await;
    assert!(failure(&["health", "--listen", &listen]).await.contains("no server answers"));
}
