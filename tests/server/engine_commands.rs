//! `tengen engine` and `tengen solve`.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::harness::{patiently, tengen};

struct Brain(Child, Lines<BufReader<ChildStdout>>);

impl Brain {
    fn start(command: &mut Command) -> Brain {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Brain(process, lines)
    }

    async fn send(&mut self, lines: &str) {
        self.0.stdin.as_mut().unwrap().write_all(lines.as_bytes()).await.unwrap();
    }

    async fn line(&mut self) -> String {
        patiently("a line", self.1.next_line()).await.unwrap().unwrap()
    }

    async fn ask(&mut self, lines: &str) -> String {
        self.send(lines).await;
        loop {
            let line = self.line().await;
            if !line.starts_with("MESSAGE") {
                return line;
            }
        }
    }
}

async fn solve(arguments: &[&str]) -> Result<Value, String> {
    let output =
        patiently("the exit", tengen().arg("solve").args(arguments).output()).await.unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[tokio::test]
async fn the_engine_thinks_until_it_is_stopped_and_ends_when_told() {
    let mut brain = Brain::start(tengen().args(["engine", "--threads", "2"]));
    assert_eq!(brain.ask("START 15\r\n").await, "OK");
    brain.send("INFO timeout_turn 3600000\r\nBOARD\r\n7,7,2\r\n8,9,1\r\n3,7,2\r\nDONE\r\n").await;
    assert!(brain.line().await.starts_with("MESSAGE (1) score"));
    let answer = brain.ask("YXSTOP\r\n").await;
    assert_eq!(brain.ask(&format!("TAKEBACK {answer}\r\n")).await, "OK");
    brain.send("BEGIN\r\nEND\r\n").await;
    assert!(patiently("the exit", brain.0.wait()).await.unwrap().success());
}

#[tokio::test]
async fn under_a_brains_name_the_program_is_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("pbrain-tengen");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_tengen"), &program).unwrap();
    let mut brain = Brain::start(Command::new(program).kill_on_drop(true));
    assert!(brain.ask("ABOUT\n").await.starts_with(r#"name="Tengen""#));
}

#[tokio::test]
async fn solve_prints_a_win_to_its_five_or_says_that_it_has_none() {
    let four_three = solve(&["--time-ms", "60000", "h8g8i8a1j8a3k9a15k10o1"]).await.unwrap();
    assert_eq!(four_three["win"], true);
    let line = four_three["line"].as_array().unwrap();
    assert_eq!((&line[..2], line.len()), (&[json!([10, 7]), json!([11, 7])][..], 5));
    assert_eq!(solve(&["--time-ms", "20", "h8", "I9"]).await, Ok(json!({ "win": false })));

    // Black's gap would make six, which wins only in Freestyle.
    let gap = "a1a9b1c9c1e9e1g9f1i9";
    let wins_at_once = json!({ "win": true, "line": [[3, 8]] });
    assert_eq!(solve(&["--size", "9", gap]).await, Ok(wins_at_once.clone()));
    assert_ne!(
        solve(&["--size", "9", "--rules", "standard", "--time-ms", "20", gap]).await,
        Ok(wins_at_once)
    );

    let torus = r#"{"rules":"omok","board":{"kind":"grid","size":9,"torus":true}}"#;
    let wrapped = solve(&["--setup", torus, "h1g1i1c5a1e5b1g7"]).await;
    assert_eq!(wrapped, Ok(json!({ "win": true, "line": [[2, 8]] })));
}

#[tokio::test]
async fn solve_names_what_is_wrong() {
    for (arguments, cause) in [
        (&["h8h8"][..], "h8 is not free"),
        (&["h8z9"], "z9"),
        (&["h8 hello"], "hello"),
        (&["--size", "4", "a1"], "from 5 to 26"),
        (&["--rules", "go", "a1"], "freestyle"),
        (&["--setup", r#"{"rules":"go"}"#], "five in a row"),
        (&["--setup", "{"], "--setup is no set-up"),
        (&["a1a9b1b9c1c9d1d9e1"], "do not let a game go on"),
    ] {
        let complaint = solve(arguments).await.unwrap_err();
        assert!(complaint.contains(cause), "{arguments:?}: {complaint}");
    }
}
