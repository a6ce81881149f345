//! The manual's example bot, under Node.js.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::process::Command;

use crate::harness::{Server, patiently};

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.mjs");

/// The result that it prints.
async fn play(invite_link: String) -> Value {
    let mut node = Command::new("node");
    node.args(["--experimental-websocket", BOT, &invite_link]).kill_on_drop(true);
    let output = patiently("the bot's exit", node.output()).await.expect("node is on the PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[tokio::test]
async fn two_copies_of_the_manuals_bot_play_to_the_end() {
    let source = std::fs::read_to_string(BOT).unwrap();
    assert!(include_str!("../../docs/interface.md").contains(&format!("```js\n{source}```")));

    let server = Server::start().await;
    let bent = json!({"kind": "grid", "size": 7, "walls": [3], "portals": [[8, 40]]});
    for game in [
        json!({"rules": "omok", "board": bent}),
        json!({"rules": "renju", "opening": "swap2", "board": {"kind": "grid", "size": 7}}),
    ] {
        let created = server.post("/api/rooms", json!({"game": game, "side": "none"})).await;
        let room = created.created("room");
        let invites = created.body["invites"].as_array().unwrap().iter().flat_map(Value::as_str);
        let links = invites.map(|invite| format!("{}/r/{room}#invite={invite}", server.url));
        let printed = join_all(links.map(play)).await;

        let ended = server.get(&format!("/api/rooms/{room}")).await.body["game"].take();
        assert_eq!(printed, [ended["result"].clone(), ended["result"].clone()]);
        assert!(ended["stones"][0].as_array().unwrap().len() >= 4, "{ended}");
    }
}
