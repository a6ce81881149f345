//! `tengen load`.

use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::{Server, patiently, signal, tengen};

async fn load(address: &str, flags: &[&str]) -> Result<Vec<Value>, String> {
    let output =
        patiently("the load", tengen().args(["load", address]).args(flags).output()).await.unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    match output.status.success() {
        true => Ok(lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[tokio::test]
async fn it_plays_games_that_the_server_accepts_and_spectators_see() {
    let server = Server::start().await;
    let flags = [
        "--rooms",
        "2",
        "--spectators",
        "70",
        "--rate",
        "2000,10",
        "--seconds",
        "2",
        "--every",
        "1",
    ];
    let lines = load(&server.address().to_string(), &flags).await.unwrap();
    let [fast, slow] = &Vec::from_iter(lines.iter().filter(|line| line["of"] == "whole"))[..]
    else {
        panic!("{lines:?}");
    };
    assert!(lines.len() == 4 && fast["watched"].as_u64() >= Some(70), "{lines:?}");
    assert!((1..=20).contains(&slow["actions"].as_u64().unwrap()), "{slow}");
    let actions = fast["actions"].as_i64().unwrap() + slow["actions"].as_i64().unwrap();
    let count = "SELECT count(*) FROM log
                 WHERE events ->> '$[0].type' IN ('placed', 'removed', 'done', 'passed')";
    let stored = sqlx::query_scalar::<_, i64>(count).fetch_one(&mut server.database().await).await;
    assert_eq!(stored.unwrap(), actions, "{lines:?}");
}

#[tokio::test]
async fn it_goes_only_to_loopback_is_bounded_and_tells_a_refusal() {
    // An address that no host has, and which is refused before anything is sent.
    assert!(load("0.0.0.0:0", &[]).await.unwrap_err().contains("not a loopback address"));
    let server = Server::start_with(&["--room-password", "open sesame"]).await;
    let address = server.address().to_string();
    for (flags, words) in [
        (["--rooms", "20000"], "1..=12500"),
        (["--spectators", "24999"], "the most is 25000"),
        (["--rooms", "1"], "--room-password"),
        (["--base-path", "elsewhere/"], "Is --base-path right?"),
    ] {
        let said = load(&address, &flags).await.unwrap_err();
        assert!(said.contains(words), "{said}");
    }
    let flags = ["--rooms", "1", "--seconds", "1", "--room-password", "open sesame"];
    assert_eq!(load(&address, &flags).await.unwrap().len(), 1);
}

#[tokio::test]
async fn it_says_when_it_has_fallen_behind() {
    let server = Server::start().await;
    let flags = ["--rooms", "1", "--rate", "200000", "--seconds", "1"];
    let output = tengen().args(["load", &server.address().to_string()]).args(flags).output().await;
    assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("too few --rooms"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_run_that_is_interrupted_or_loses_its_server_prints_what_it_has() {
    let cut_short = async |is_interrupted: bool| {
        let mut server = Server::start().await;
        let mut command = tengen();
        command.args(["load", &server.address().to_string()]);
        command.args(["--rooms", "2", "--seconds", "600", "--every", "1"]);
        let mut load = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(load.stdout.take().unwrap()).lines();
        let mut next = async || -> Value {
            let line = patiently("figures", lines.next_line()).await.unwrap();
            serde_json::from_str(&line.expect("the figures have ended")).unwrap()
        };
        let mut line = next().await;
        let actions = line["actions"].as_u64();
        if is_interrupted {
            signal(load.id().unwrap(), "INT").await;
        } else {
            server.kill().await;
        }
        while line["of"] == "part" {
            line = next().await;
        }
        assert!(line["of"] == "unfinished" && line["actions"].as_u64() >= actions, "{line}");
        assert_eq!(load.wait().await.unwrap().code(), Some(1));
    };
    tokio::join!(cut_short(true), cut_short(false));
}
