//! What an import costs as the archive grows.
//!
//! A shared machine's speed drifts by more than the difference that is looked for. So each file goes
//! into the growing archive and into an empty one in turn, and the drift is in both sums alike.

use std::path::PathBuf;
use std::slice;

use crate::harness::Server;
use crate::import::{cpu_seconds, import, until_indexed, write_files};

pub async fn measure(growing: &Server, games: u64) {
    let folder = tempfile::tempdir().unwrap();
    let files = write_files(folder.path(), games);
    println!("The server's processor time for each file: in an empty archive; in the growing one");
    let (mut apart, mut together) = (0.0, 0.0);
    for (number, file) in files.iter().enumerate() {
        let empty = Server::start().await;
        let (alone, added) = if number % 2 == 0 {
            (cost(&empty, file).await, cost(growing, file).await)
        } else {
            let added = cost(growing, file).await;
            (cost(&empty, file).await, added)
        };
        println!("{:3} {alone:6.1} s {added:6.1} s", number + 1);
        apart += alone;
        together += added;
    }
    let (count, one) = (files.len(), apart / files.len() as f64);
    println!("All {apart:6.1} s {together:6.1} s");
    println!("{count} times the games take {:.2} times the processor time", together / one);
}

async fn cost(server: &Server, file: &PathBuf) -> f64 {
    let before = cpu_seconds(server.pid());
    import(server, slice::from_ref(file)).await;
    until_indexed(server).await;
    until_idle(server).await;
    cpu_seconds(server.pid()) - before
}

/// A merge may go on after the last game can be found.
async fn until_idle(server: &Server) {
    let mut last = 0.0;
    while cpu_seconds(server.pid()) - last > 0.015 {
        last = cpu_seconds(server.pid());
        tokio::time::sleep(std::time::Duration::from_millis(300)).await;
    }
}
