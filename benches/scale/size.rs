//! How much one server carries.

use crate::harness::Server;
use crate::import::cpu_seconds;
use crate::load::{Load, waits};
use crate::usage::{megabytes, memory_kib};

const TARGET_P99_MS: f64 = 25.0;

/// Each room acts every four seconds. The first stretch lets the server settle.
pub async fn connections() {
    for rooms in [900, 9_000] {
        let server = Server::start().await;
        let rate = rooms / 4;
        let mut load =
            Load::start(&server, &format!("--rooms {rooms} --rate {rate},{rate},1 --seconds 20"));
        load.next().await;
        let cpu = cpu_seconds(server.pid());
        let figures = load.next().await;
        let micros = (cpu_seconds(server.pid()) - cpu) * 1e6 / figures.actions as f64;
        let [now, peak] = ["VmRSS:", "VmHWM:"].map(|field| memory_mb(&server, field));
        println!(
            "{} connections: {now:.0} MB (peak {peak:.0}), {micros:.0} µs an action. {}",
            2 * rooms,
            waits(figures)
        );
    }
}

pub async fn rate() {
    let (server, rates) =
        (Server::start().await, Vec::from_iter((1..=20).map(|step| (step * 2000).to_string())));
    let mut load =
        Load::start(&server, &format!("--rooms 1000 --rate {} --seconds 8", rates.join(",")));
    for rate in &rates {
        let figures = load.next().await;
        println!("Asked for {rate}. {}", waits(figures));
        if figures.p99_ms > TARGET_P99_MS {
            break;
        }
    }
}

/// Each room is left when its game ends, some hundred actions in, and another is opened.
pub async fn soak(minutes: u32) {
    let server = Server::start().await;
    let mut load = Load::start(
        &server,
        &format!("--rooms 300 --rate 1000 --seconds {} --every 60", 60 * minutes + 1),
    );
    for minute in 1..=minutes {
        let (ended, memory) = (load.next().await.games_ended, memory_mb(&server, "VmRSS:"));
        let logs = ["tengen", "archive", "positions"]
            .map(|name| megabytes(&server.data().join(format!("{name}.db-wal"))).unwrap_or(0.0));
        println!(
            "Minute {minute}: {ended} games ended, {memory:.1} MB of memory, logs of {logs:.1?} MB"
        );
    }
}

fn memory_mb(server: &Server, field: &str) -> f64 {
    memory_kib(server.pid(), field).unwrap() * 1024.0 / 1e6
}
