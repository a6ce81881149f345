//! Imports generated games into a running server, and times its lists and searches. Linux only.
//!
//! `cargo bench --bench archive -- 100000`
#![allow(clippy::unwrap_used)]

mod games;
mod growth;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/server/harness/mod.rs"]
mod harness;
mod import;
mod queries;
mod timings;
mod upkeep;
mod usage;

use std::fs;
use std::path::PathBuf;

use clap::Parser;
use harness::Server;

#[derive(Parser)]
struct Settings {
    /// How many games to generate
    #[arg(default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1000..))]
    games: u64,
    /// Leaves a copy of the data folder here, for `tengen serve --data`
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Also times a backup, a restore, a check, removals and a compaction
    #[arg(long)]
    upkeep: bool,
    /// Only compares the import's cost with that of its files of 100,000 games in empty archives
    #[arg(long, conflicts_with_all = ["keep", "upkeep"])]
    growth: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() {
    let Settings { games, keep, upkeep, growth, .. } = Settings::parse();
    let mut server = Server::start().await;
    println!("{games} games. Load average at the start: {}", load_average());
    if growth {
        return growth::measure(&server, games).await;
    }
    import::measure(&server, games).await;
    queries::measure(&server, games).await;
    if upkeep {
        upkeep::measure(&server).await;
    }
    println!("\nLoad average at the end: {}", load_average());
    server.terminate().await;
    let mut files: Vec<_> =
        fs::read_dir(server.data()).unwrap().map(|f| f.unwrap().path()).collect();
    files.retain(|file| file.is_file());
    files.sort();
    for file in &files {
        println!(
            "{:8.1} MB  {}",
            usage::megabytes(file).unwrap(),
            file.file_name().unwrap().display()
        );
    }
    if let Some(folder) = keep {
        fs::create_dir_all(&folder).unwrap();
        for file in &files {
            fs::copy(file, folder.join(file.file_name().unwrap())).unwrap();
        }
    }
}

fn load_average() -> String {
    fs::read_to_string("/proc/loadavg").unwrap().split(' ').take(3).collect::<Vec<_>>().join(" ")
}
