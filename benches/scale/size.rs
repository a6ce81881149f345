//! How much one server carries.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout;

use crate::harness::Server;
use crate::import::cpu_seconds;
use crate::load::{Load, waits};
use crate::usage::{megabytes, memory_kib};

const TARGET_P99_MS: f64 = 25.0;
const LOOK_EVERY: Duration = Duration::from_millis(20);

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
    let (server, rates) = (Server::start().await, (1..=20u32).map(|step| step * 2000));
    let list = Vec::from_iter(rates.clone().map(|rate| rate.to_string())).join(",");
    let mut load = Load::start(&server, &format!("--rooms 1000 --rate {list} --seconds 8"));
    for rate in rates {
        let figures = load.next().await;
        println!("Asked for {rate}. {}", waits(figures));
        if figures.p99_ms > TARGET_P99_MS || figures.actions_a_second < 0.99 * f64::from(rate) {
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
    let files = ["tengen", "archive", "positions"].map(|name| format!("{name}.db-wal"));
    for minute in 1..=minutes {
        let (mut lap, mut logs) = (pin!(load.next()), [0.0; 3]);
        let figures = loop {
            for (most, file) in logs.iter_mut().zip(&files) {
                *most = megabytes(&server.data().join(file)).unwrap_or(0.0).max(*most);
            }
            if let Ok(figures) = timeout(LOOK_EVERY, &mut lap).await {
                break figures;
            }
        };
        let (ended, memory) = (figures.games_ended, memory_mb(&server, "VmRSS:"));
        println!(
            "Minute {minute}: {ended} games ended, {memory:.1} MB of memory, logs of at most {logs:.1?} MB"
        );
    }
}

fn memory_mb(server: &Server, field: &str) -> f64 {
    memory_kib(server.pid(), field).unwrap() * 1024.0 / 1e6
}
