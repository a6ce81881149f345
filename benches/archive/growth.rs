//! What an import costs as the archive grows.
//!
//! A shared machine's speed drifts by more than the difference that is looked for. So each file goes
//! into the growing archive and into an empty one in turn, and the drift is in both sums alike.

use std::path::PathBuf;
use std::slice;
use std::time::{Duration, Instant};

use crate::harness::Server;
use crate::import::{GAMES_IN_A_FILE, cpu_seconds, import, until_indexed, write_files};

/// In seconds.
struct Cost {
    processor: f64,
    waited: f64,
}

pub async fn measure(growing: &Server, games: u64) {
    assert!(games > GAMES_IN_A_FILE, "growth needs more than {GAMES_IN_A_FILE} games");
    let folder = tempfile::tempdir().unwrap();
    let files = write_files(folder.path(), games);
    println!("The server's processor time for each file: in an empty archive; in the growing one");
    let mut pairs = Vec::new();
    for (number, file) in files.iter().enumerate() {
        let empty = Server::start().await;
        let (alone, added) = if number % 2 == 0 {
            (cost(&empty, file).await, cost(growing, file).await)
        } else {
            let added = cost(growing, file).await;
            (cost(&empty, file).await, added)
        };
        println!("{:3} {:6.1} s {:6.1} s", number + 1, alone.processor, added.processor);
        pairs.push((alone, added));
    }
    println!("{} times the games take, give or take two standard errors:", files.len());
    report("the processor time", &pairs, |cost| cost.processor);
    report("as long", &pairs, |cost| cost.waited);
}

fn report(what: &str, pairs: &[(Cost, Cost)], seconds: fn(&Cost) -> f64) {
    let count = pairs.len() as f64;
    let one = pairs.iter().map(|(alone, _)| seconds(alone)).sum::<f64>() / count;
    let excess = Vec::from_iter(pairs.iter().map(|(a, b)| (seconds(b) - seconds(a)) / one));
    let sum: f64 = excess.iter().sum();
    let squares: f64 = excess.iter().map(|each| (each - sum / count).powi(2)).sum();
    let error = (count * squares / (count - 1.0)).sqrt();
    println!("{:.2} ± {:.2} times {what}", count + sum, 2.0 * error);
}

async fn cost(server: &Server, file: &PathBuf) -> Cost {
    let (start, before) = (Instant::now(), cpu_seconds(server.pid()));
    import(server, slice::from_ref(file)).await;
    until_indexed(server).await;
    let waited = until_idle(server).await.duration_since(start).as_secs_f64();
    Cost { processor: cpu_seconds(server.pid()) - before, waited }
}

/// A merge may go on after the last game can be found. Gives the time when the work was last seen.
async fn until_idle(server: &Server) -> Instant {
    loop {
        let (at, before) = (Instant::now(), cpu_seconds(server.pid()));
        tokio::time::sleep(Duration::from_millis(300)).await;
        if cpu_seconds(server.pid()) - before < 0.015 {
            return at;
        }
    }
}
