use std::process::Stdio;

use tengen_load::Figures;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout};

use crate::harness::{Server, tengen};

/// A running `tengen load`, which ends when this is dropped.
pub struct Load {
    _process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Load {
    pub fn start(server: &Server, flags: &str) -> Load {
        let mut command = tengen();
        command.args(["load", &server.address().to_string()]).args(flags.split(' '));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        Load { lines: BufReader::new(process.stdout.take().unwrap()).lines(), _process: process }
    }

    pub async fn next(&mut self) -> Figures {
        let line = self.lines.next_line().await.unwrap().expect("the load has failed");
        assert!(!line.contains("unfinished"), "the load has failed");
        serde_json::from_str(&line).unwrap()
    }
}

pub fn waits(Figures { actions_a_second, p50_ms, p99_ms, max_ms, .. }: Figures) -> String {
    format!("{actions_a_second} actions a second: median {p50_ms}, p99 {p99_ms}, worst {max_ms} ms")
}
