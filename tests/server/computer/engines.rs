//! A Gomocup engine that the host has plugged in, and the queue, which one that waits can fill.

use std::fs;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use super::{Player, game, moves_by, quick};
use crate::harness::{Server, eventually};
use crate::metrics::{reaches, scrape, watched};

const RUNNING: &str = r#"tengen_computer_searches{state="running"}"#;
const WAITING: &str = r#"tengen_computer_searches{state="waiting"}"#;

/// `engine.sh`, in one of its manners.
struct Mock {
    folder: TempDir,
    server: Server,
}

impl Mock {
    async fn start(manner: &str, flags: &[&str]) -> Mock {
        let folder = tempfile::Builder::new().prefix("no $shell; here").tempdir().unwrap();
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/computer/engine.sh");
        let arguments = json!([script, manner, folder.path()]).to_string();
        let own = ["--computer-engine", "/bin/sh", "--computer-engine-args", &arguments];
        let server = watched(&[flags, &own, &["--computer-pause", "0"]].concat()).await;
        Mock { folder, server }
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default().replace("\r\n", "\n")
    }

    fn answer(&self, point: &str) {
        fs::write(self.folder.path().join("move"), point).unwrap();
    }

    /// A person who has played the centre of 9×9, so that it is the computer's turn.
    async fn opponent(&self, clock: Value) -> Player {
        let request = json!({"game": game("freestyle", 9), "clock": clock});
        let mut player = Player::start(&self.server, request).await;
        player.place(40).await;
        player
    }

    async fn has_been_asked(&self) {
        eventually("the question", async || self.read("heard").contains("DONE")).await;
    }

    /// With all that it has started.
    async fn has_ended(&self) {
        let ids = self.read("ids");
        assert!(!ids.is_empty());
        for id in ids.lines() {
            let has_ended = async || match fs::read_to_string(format!("/proc/{id}/stat")) {
                // An orphan stays a zombie where nothing reaps it.
                Ok(status) => status.contains(") Z "),
                Err(_) => {
                    let mut probe = Command::new("sh");
                    !probe
                        .args(["-c", &format!("kill -0 {id}")])
                        .output()
                        .await
                        .unwrap()
                        .status
                        .success()
                }
            };
            eventually("the engine's end", has_ended).await;
        }
    }
}

fn untimed() -> Value {
    json!({"kind": "none"})
}

#[tokio::test]
async fn it_plays_what_the_protocol_can_express_at_full_strength() {
    let mut mock = Mock::start("obeys", &["--computer-time", "50"]).await;
    let server = &mock.server;
    let mut walled = game("renju", 9);
    walled["board"]["walls"] = json!([80]);
    for request in [
        json!({"game": game("omok", 9)}),
        json!({"game": walled, "side": 1}),
        json!({"game": game("renju", 9), "side": 1, "computer": {"strength": 99}}),
        json!({"game": game("renju", 9), "side": 1, "computer": {"style": "troll"}}),
    ] {
        let side = request["side"].as_u64().unwrap_or(0);
        Player::start(server, request).await.wait_to(side as usize, "place").await;
    }
    assert_eq!(mock.read("ids"), "");

    let mut player = Player::start(server, json!({"game": game("renju", 9)})).await;
    for (own, answer, at) in [(40, "3,1", 12), (2, "8,0", 8)] {
        mock.answer(answer);
        player.place(own).await;
        assert_eq!(player.event("placed").await["at"], at);
    }
    let (heard, turn) =
        (mock.read("heard"), "INFO timeout_turn 50\nINFO time_left 2147483647\nBOARD");
    assert!(heard.starts_with("START 9\nINFO rule 4\n"), "{heard}");
    assert!(
        heard.ends_with(&format!("{turn}\n4,4,2\nDONE\n{turn}\n4,4,2\n3,1,1\n2,0,2\nDONE\n")),
        "{heard}"
    );
    assert!(
        mock.read("variables").contains("PATH=") && !mock.read("variables").contains("TENGEN_")
    );

    // After a pass the stones no longer alternate.
    player.send(json!({"type": "pass"})).await;
    player.socket.expect("update").await;
    assert_eq!((moves_by(server, "engine").await, mock.read("ids").lines().count()), (2.0, 1));

    // A copy is kept for each kind of game.
    for rules in ["standard", "renju", "standard"] {
        Player::start(server, json!({"game": game(rules, 9), "side": 1}))
            .await
            .wait_to(1, "place")
            .await;
    }
    assert_eq!((moves_by(server, "engine").await, mock.read("ids").lines().count()), (5.0, 2));
    mock.server.terminate().await;
    mock.has_ended().await;
    assert!(mock.read("heard").ends_with("DONE\nEND\nEND\n"), "{}", mock.read("heard"));
}

#[tokio::test]
async fn one_that_fails_is_killed_and_counted_and_the_built_in_engine_moves_in_time() {
    let fail = async |(manner, fault): (&str, &str)| {
        let mock = Mock::start(manner, &["--computer-time", "20"]).await;
        let hurried = json!({"kind": "per_move", "move_ms": 5000});
        let mut player = mock.opponent(if manner == "hangs" { hurried } else { untimed() }).await;
        let at = player.event("placed").await["at"].take();
        mock.has_ended().await;

        // It is not tried again at once.
        let ids = mock.read("ids");
        player.place(u16::from(at == 0)).await;
        player.event("placed").await;
        let series = format!(r#"tengen_computer_engine_faults_total{{fault="{fault}"}}"#);
        assert_eq!(
            (scrape(&mock.server).await.value(&series), mock.read("ids")),
            (1.0, ids),
            "{manner}"
        );
        assert_eq!(moves_by(&mock.server, "search").await, 2.0, "{manner}");
        assert!(mock.server.log().contains(&format!(r#""fault":"{fault}""#)), "{manner}");
    };
    let manners = [
        ("crashes", "crashed"),
        ("hangs", "hung"),
        ("floods", "flooded"),
        ("refuses", "refused"),
        ("cheats", "illegal"),
        ("strays", "illegal"),
    ];
    join_all(manners.map(fail)).await;
}

#[tokio::test]
async fn a_takeback_or_a_resignation_cancels_the_search() {
    for command in [json!({"type": "offer", "kind": "takeback"}), json!({"type": "resign"})] {
        let mock = Mock::start("obeys", &["--computer-time", "60000"]).await;
        let mut player = mock.opponent(untimed()).await;
        mock.has_been_asked().await;
        player.send(command).await;
        mock.has_ended().await;
        reaches(&mock.server, RUNNING, 0.0).await;
        assert_eq!(player.room.view(&mock.server).await["game"]["stones"][1], json!([]));
        assert!(!mock.server.log().contains("fault"), "{}", mock.server.log());
    }
}

#[tokio::test]
async fn one_that_hangs_does_not_outlive_the_server() {
    let mut mock = Mock::start("hangs", &["--computer-time", "60000"]).await;
    let _player = mock.opponent(untimed()).await;
    mock.has_been_asked().await;
    mock.server.terminate().await;
    mock.has_ended().await;
}

#[tokio::test]
async fn a_full_queue_refuses_new_games_and_holds_up_none_that_is_on() {
    let flags = ["--computer-searches", "1", "--computer-queue", "1", "--computer-time", "60000"];
    let mock = Mock::start("obeys", &flags).await;
    let server = &mock.server;
    let mut crowded_out = Player::start(server, json!({"game": game("freestyle", 9)})).await;
    let mut first = mock.opponent(untimed()).await;
    mock.has_been_asked().await;

    // A clock does not wait for a search that is far off.
    mock.opponent(json!({"kind": "per_move", "move_ms": 3000})).await.event("placed").await;
    let mut second = mock.opponent(untimed()).await;
    reaches(server, WAITING, 1.0).await;
    let new = json!({"game": {"rules": "omok"}, "computer": {}});
    assert_eq!(server.post("/api/rooms", new.clone()).await.refusal(), (503, "computer_busy"));
    crowded_out.place(40).await;
    crowded_out.event("placed").await;
    assert_eq!(moves_by(server, "glance").await, 2.0);

    mock.answer("1,0");
    for player in [&mut first, &mut second] {
        assert_eq!(player.event("placed").await["at"], 1);
    }
    assert_eq!(server.post("/api/rooms", new).await.status, 201);
}

#[tokio::test]
async fn tengen_can_be_its_own_guest() {
    let flags =
        ["--computer-engine", env!("CARGO_BIN_EXE_tengen"), "--computer-engine-args", "engine"];
    let server = &quick(&flags).await;
    let request = json!({"game": game("renju", 7), "side": "none"});
    Player::start(server, request).await.event("ended").await;
    assert!(moves_by(server, "engine").await >= 9.0, "{}", server.log());
}
