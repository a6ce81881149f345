//! `tengen import` through a server on which a game is being played.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep;

use crate::games;
use crate::harness::{Game, Server, quiet_point, tengen};
use crate::timings::Timings;
use crate::usage;

pub const GAMES_IN_A_FILE: u64 = 100_000;
const MOVE_PAUSE: Duration = Duration::from_millis(20);
const IDLE_PLAY: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(100);

pub async fn measure(server: &Server, games: u64) {
    let folder = tempfile::tempdir().unwrap();
    let files = write_files(folder.path(), games);
    let megabytes: f64 = files.iter().map(|file| usage::megabytes(file).unwrap()).sum();
    println!("Wrote {megabytes:.0} MB of SGF");

    let ((), idle) = while_playing(server, sleep(IDLE_PLAY)).await;
    let (start, cpu) = (Instant::now(), cpu_seconds(server.pid()));
    let work = async {
        let (command_peak, server_peaks) = import(server, &files).await;
        let imported = start.elapsed().as_secs_f64();
        until_indexed(server).await;
        (command_peak, server_peaks, imported, start.elapsed().as_secs_f64() - imported)
    };
    let ((command_peak, server_peaks, imported, lag), busy) = while_playing(server, work).await;

    let mut indexed = 0;
    for size in BTreeSet::from(games::KINDS.map(|kind| kind.1)) {
        let answer = server.get(&format!("/api/positions?size={size}")).await;
        indexed += answer.body["tally"]["games"].as_u64().unwrap();
    }
    assert_eq!(indexed, games, "every game is in the archive and in the position index");

    println!("Import: {imported:.1} s, {:.0} games a second", games as f64 / imported);
    println!("The position index caught up {lag:.1} s later");
    println!("The server's processor time for both: {:.1} s", cpu_seconds(server.pid()) - cpu);
    let server_peak = peak_mib(server.pid()).unwrap();
    println!("Peak memory: server {server_peak:.0} MiB, command {command_peak:.0} MiB");
    let quarters = [1, 2, 3].map(|quarter| server_peaks[server_peaks.len() * quarter / 4]);
    println!("The server's peak after each quarter of the import: {quarters:.0?} MiB");
    for (label, moves) in [("idle", idle), ("during both", busy)] {
        let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| moves.quantile(share));
        let count = moves.count();
        println!("{count} moves, {label}: median {median:.1}, p99 {high:.1}, worst {worst:.1} ms");
    }
}

pub async fn until_indexed(server: &Server) {
    while server.get("/api/positions?size=15&limit=1").await.body["behind"] != false {
        sleep(POLL).await;
    }
}

pub fn write_files(folder: &Path, games: u64) -> Vec<PathBuf> {
    let write = |first: u64| {
        let path = folder.join(format!("{first}.sgf"));
        let mut file = BufWriter::new(File::create(&path).unwrap());
        for number in first..games.min(first + GAMES_IN_A_FILE) {
            file.write_all(games::sgf(number).as_bytes()).unwrap();
        }
        // Or the system would be writing it out during the import.
        file.into_inner().unwrap().sync_all().unwrap();
        path
    };
    (0..games).step_by(GAMES_IN_A_FILE as usize).map(write).collect()
}

/// Gives the command's peak memory, and the server's peak so far at each look.
pub async fn import(server: &Server, files: &[PathBuf]) -> (f64, Vec<f64>) {
    let mut command = tengen();
    command.arg("import").args(files).arg("--data").arg(server.data()).stdout(Stdio::null());
    let mut process = command.spawn().unwrap();
    let (pid, mut peak) = (process.id().unwrap(), 0.0);
    let mut server_peaks = Vec::new();
    loop {
        server_peaks.extend(peak_mib(server.pid()));
        tokio::select! {
            status = process.wait() => break assert!(status.unwrap().success()),
            () = sleep(POLL) => peak = peak_mib(pid).unwrap_or(peak),
        }
    }
    (peak, server_peaks)
}

/// Plays Omok until `work` is done. An action is timed until both players and a spectator have it.
pub async fn while_playing<T>(server: &Server, work: impl Future<Output = T>) -> (T, Timings) {
    let mut timings = Timings::default();
    let play = async {
        loop {
            let mut game = Game::start(server).await;
            for turn in 0..150 {
                let place = json!({"type": "place", "at": quiet_point(turn)});
                for command in [place, json!({"type": "done"})] {
                    timings.time(game.play(1 - (turn % 2) as u8, command)).await;
                    sleep(MOVE_PAUSE).await;
                }
            }
        }
    };
    let outcome = tokio::select! {
        outcome = work => outcome,
        never = play => never,
    };
    (outcome, timings)
}

fn peak_mib(pid: u32) -> Option<f64> {
    Some(usage::memory_kib(pid, "VmHWM:")? / 1024.0)
}

/// The time in the program and in the kernel, which Linux gives in hundredths.
pub fn cpu_seconds(pid: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
