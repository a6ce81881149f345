//! Looking after a server: backups, checks, moderation, abandoned rooms and upgrades.

mod abandoned;
mod backups;
mod checks;
mod data_folder;
mod index_parts;
mod live_boards;
mod losses;
mod moderation;
mod old_databases;
mod restores;
mod slips;
mod upgrades;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row};
use tempfile::TempDir;
use tokio::process::Command;

use crate::harness::{Browser, Game, Room, Server, Socket, eventually, patiently, tengen};

/// A command on a data folder, run in the folder above that.
fn command(data: &Path, arguments: &[&str]) -> Command {
    let mut command = tengen();
    command.current_dir(data.parent().unwrap()).args(arguments).arg("--data").arg(data);
    command
}

async fn output(command: &mut Command) -> Output {
    patiently("the command's end", command.output()).await.unwrap()
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// What a command that must succeed prints, with its messages after that.
async fn done(data: &Path, arguments: &[&str]) -> String {
    let Output { status, stdout, stderr } = output(&mut command(data, arguments)).await;
    let said = text(stdout) + &text(stderr);
    assert!(status.success(), "{arguments:?}: {said}");
    said
}

/// The messages of a command that must fail.
async fn refused(data: &Path, arguments: &[&str]) -> String {
    let Output { status, stderr, .. } = output(&mut command(data, arguments)).await;
    assert_eq!(status.code(), Some(1), "{arguments:?}: {}", text(stderr));
    text(stderr)
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "{part:?} is not in: {said}");
    }
}

/// Every plain file at any depth, by its path within the folder.
fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    // A running server's files may come and go.
    let read = |path: PathBuf| {
        let name = path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
        Some((name, std::fs::read(path).ok()?))
    };
    let plain = entries.filter(|entry| entry.file_type().is_file());
    plain.filter_map(|file| read(file.into_path())).collect()
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|e| e.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// Runs statements on a database as another program might, and gives the first column of their rows.
async fn sql(database: &Path, statements: &str) -> Vec<String> {
    let options = SqliteConnectOptions::new().filename(database).foreign_keys(false);
    let mut connection = options.create_if_missing(true).connect().await.unwrap();
    let rows = sqlx::query(AssertSqlSafe(statements)).fetch_all(&mut connection).await;
    connection.close().await.unwrap();
    rows.unwrap().iter().map(|row| row.get_unchecked(0)).collect()
}

/// Stops a server, and leaves each database as one file even if the server had no time for that.
async fn stop(server: &mut Server) {
    assert!(server.terminate().await.success());
    for file in ["tengen.db", "archive.db"].map(|name| server.data().join(name)) {
        if file.exists() {
            sql(&file, "SELECT name FROM sqlite_schema").await;
        }
    }
}

/// A folder for a server, and the path of its data there.
fn new_folder() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    (folder, data)
}

async fn serve(folder: TempDir) -> Server {
    Server::start_in(folder, &[], &["--rate-limits", "off", "--keep-abandoned", "0"]).await
}

/// A game of Omok between two browsers with these names. `request` adds to the room's.
async fn seated(server: &Server, names: [&str; 2], mut request: Value) -> (Game, [Browser; 2]) {
    let (black, white) = (Browser::new(server).await, Browser::new(server).await);
    (request["game"], request["name"]) = (json!({"rules": "omok"}), json!(names[0]));
    let room = Room::from(black.post(server, "/api/rooms", request).await);
    let seat = json!({"invite": room.invite, "name": names[1]});
    let white_token = white.post(server, &room.path("/seats"), seat).await.created("token");
    (Game::connect(server, room, white_token).await, [black, white])
}

/// White resigns, and both agree to play again. Gives the id of the game that has ended.
async fn resign_and_rematch(server: &Server, game: &mut Game) -> String {
    let id = game.room.view(server).await["game"]["id"].as_str().unwrap().to_owned();
    game.play(1, json!({"type": "resign"})).await;
    game.play(0, json!({"type": "offer", "kind": "rematch"})).await;
    game.play(1, json!({"type": "accept", "kind": "rematch"})).await;
    id
}

async fn say(socket: &mut Socket, mut line: Value) {
    (line["type"], line["id"]) = (json!("chat"), json!("said"));
    socket.send(line).await;
    socket.first(|message| message["type"] == "acknowledged").await;
}

/// Makes a browser's study of a game, and enters it.
async fn study(server: &Server, owner: &Browser, game: &str) -> (String, Socket) {
    let id = owner.post(server, "/api/studies", json!({"game": game})).await.created("study");
    let socket = enter_study(server, owner, &id).await;
    (id, socket)
}

async fn enter_study(server: &Server, owner: &Browser, id: &str) -> Socket {
    let mut socket = Socket::connect(server, &format!("/api/studies/{id}/ws")).await;
    socket.send(json!({"type": "hello", "device": owner.0})).await;
    socket.welcome = socket.expect("welcome").await;
    socket
}

async fn comment(study: &mut Socket, node: u32, text: &str) {
    let answer = study.command(json!({"type": "comment", "node": node, "text": text})).await;
    assert_eq!(answer["type"], "update", "{answer}");
}

/// The ids of the games that a search by position finds, once its index has caught up.
async fn games_by_position(server: &Server, browser: &Browser, query: &str) -> Value {
    let mut report = Value::Null;
    eventually("the index", async || {
        report = browser.get(server, &format!("/api/positions?{query}")).await.body;
        report["behind"] != true
    })
    .await;
    each(&report["games"], "id")
}

/// One field of each object in a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
