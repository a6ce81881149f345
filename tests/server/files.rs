//! `tengen inspect` and `tengen convert`.

use std::fs;
use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use crate::harness::{patiently, tengen};

const TREE: &str = "(;GM[4]SZ[15]RU[0]AB[aa];W[hh](;B[])(;B[ih];W[gg]))";
const TREE_SUMMARY: &str = "{\"size\":15,\"moves\":[[7,7],null],\"nodes\":4}\n";

/// Gives whether it succeeded, its standard output and its standard error.
async fn run(arguments: &[&str], input: &str) -> (bool, String, String) {
    let mut command = tengen();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
    let output = patiently("the exit", process.wait_with_output()).await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[tokio::test]
async fn inspect_prints_the_good_games_and_fails_for_a_bad_one() {
    assert_eq!(run(&["inspect", "-"], TREE).await, (true, TREE_SUMMARY.into(), String::new()));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.psq");
    let name = path.to_str().unwrap();
    let (succeeded, _, errors) = run(&["inspect", name], "").await;
    assert!(!succeeded && errors.contains(&format!("cannot open {name}")), "{errors}");

    fs::write(&path, format!("{TREE}\n(;SZ[9];B[zz])\n{TREE}")).unwrap();
    let (succeeded, output, errors) = run(&["inspect", name], "").await;
    assert_eq!((succeeded, output), (false, TREE_SUMMARY.repeat(2)));
    let fault = format!("{name}: game 2: line 2, column 9: `zz` is off the 9×9 board");
    assert!(errors.contains(&fault), "{errors}");
}

#[tokio::test]
async fn convert_writes_each_format_and_says_what_was_assumed_lost_or_refused() {
    let typed = "h8 i9\nh8 i9 h8\n";
    let (_, summaries, notes) = run(&["inspect", "-"], typed).await;
    assert_eq!(notes.matches("It was read as freestyle.").count(), 2, "{notes}");
    assert!(notes.contains("1 more game:") && notes.contains("game 2: note: Move 3 breaks a rule"));
    for format in ["json", "sgf", "gomoku-board", "psq"] {
        let (succeeded, file, errors) = run(&["convert", "-", "--to", format], typed).await;
        assert!(succeeded, "{errors}");
        assert_eq!(errors.contains("cannot hold it: the rules"), format == "gomoku-board");
        assert_eq!(run(&["inspect", "-"], &file).await.1, summaries);
    }

    let (_, file, notes) = run(&["convert", "-", "--to", "json", "--rules", "renju"], "h8").await;
    assert_eq!(serde_json::from_str::<Value>(&file).unwrap()[0]["game"]["rules"], "renju");
    assert!(!notes.contains("which game"), "{notes}");

    let (succeeded, file, errors) = run(&["convert", "-", "--to", "psq"], TREE).await;
    assert_eq!((succeeded, file.as_str()), (false, ""));
    assert!(errors.contains("game 1: not written as psq: the format cannot hold set-up stones"));
}

#[tokio::test]
async fn every_command_refuses_a_signed_file_that_was_changed() {
    let signed = include_str!("../../crates/record/tests/formats/files/signed.txt");
    let changed = signed.replace("[1,8,8]", "[1,8,9]");
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let commands: [(&[&str], _); 3] = [
        (&["inspect", "-"], "[8,8]"),
        (&["convert", "-", "--to", "sgf"], "W[ii]"),
        (&["import", "-", "--data", data], "1 game added"),
    ];
    for (command, sign_of_a_game) in commands {
        let (succeeded, output, errors) = run(command, &changed).await;
        assert!(!succeeded && errors.contains("changed after it was signed"), "{errors}");
        assert!(output.is_empty() || output.contains("0 games added"), "{output}");
        let (succeeded, output, errors) = run(command, signed).await;
        assert!(succeeded && output.contains(sign_of_a_game), "{output}{errors}");
    }
}

#[tokio::test]
async fn a_closed_pipe_ends_the_command_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, TREE.repeat(10_000)).unwrap();
    let mut command = tengen();
    command.arg("inspect").arg(file.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let first = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await.unwrap();
    assert_eq!(first.unwrap(), TREE_SUMMARY.trim_end());
    let output = patiently("the exit", process.wait_with_output()).await.unwrap();
    assert_eq!((output.status.success(), output.stderr), (true, vec![]));
}
