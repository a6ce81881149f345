//! A server under `tengen load`: its memory, its highest rate, its neighbours, its start. Linux only.
//!
//! `cargo bench --bench scale -- connections rate`
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../archive/games.rs"]
mod games;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/server/harness/mod.rs"]
mod harness;
#[allow(dead_code)]
#[path = "../archive/import.rs"]
mod import;
mod load;
mod neighbours;
mod size;
mod start;
#[allow(dead_code)]
#[path = "../archive/timings.rs"]
mod timings;
#[path = "../archive/usage.rs"]
mod usage;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Settings {
    #[arg(default_values = ["connections", "rate", "neighbours"])]
    parts: Vec<Part>,
    /// The archived games for `start`
    #[arg(long, default_value_t = 1_000_000)]
    games: u64,
    /// The length of `soak`
    #[arg(long, default_value_t = 20)]
    minutes: u32,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Memory with 1,800 and 18,000 connections
    Connections,
    /// Rising rates of actions, until the 99th percentile passes 25 ms
    Rate,
    /// Other rooms beside spectators, an import, searches and the engine
    Neighbours,
    /// The time to the first answer, with much stored
    Start,
    /// Memory and the write-ahead logs while rooms come and go
    Soak,
}

#[tokio::main]
async fn main() {
    let Settings { parts, games, minutes, .. } = Settings::parse();
    for part in parts {
        println!("\nLoad average: {}", std::fs::read_to_string("/proc/loadavg").unwrap().trim());
        match part {
            Part::Connections => size::connections().await,
            Part::Rate => size::rate().await,
            Part::Neighbours => neighbours::measure().await,
            Part::Start => start::measure(games).await,
            Part::Soak => size::soak(minutes).await,
        }
    }
}
