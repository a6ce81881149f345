use std::process::Stdio;

use serde::Deserialize;
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout};

use crate::harness::{Server, tengen};

/// A running `tengen load`, which ends when this is dropped.
pub struct Load {
    _process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

#[derive(Deserialize)]
pub struct Figures {
    pub rate: u32,
    pub actions: u64,
    pub actions_a_second: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
    pub games_ended: u64,
    pub watched: u64,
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
        serde_json::from_str(&line).unwrap()
    }
}

impl std::fmt::Display for Figures {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Figures { actions_a_second, p50_ms, p99_ms, max_ms, .. } = self;
        write!(
            out,
            "{actions_a_second} actions a second: median {p50_ms}, p99 {p99_ms}, worst {max_ms} ms"
        )
    }
}
