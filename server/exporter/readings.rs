//! What is measured only when the metrics are asked for.

use std::fs;
use std::path::Path;

use metrics::gauge;

use crate::background::off_thread;
use crate::clock;
use crate::http::App;
use crate::monitoring::catalogue::*;

pub fn take_at_start() {
    gauge!(BUILD_INFO, "version" => env!("CARGO_PKG_VERSION")).set(1);
    gauge!(START_TIME).set((clock::now_ms() / 1000) as f64);
}

/// A reading that fails keeps its last value, so that the others still come.
pub async fn take(app: &App) {
    gauge!(ROOMS_IN_MEMORY).set(app.rooms.in_memory() as f64);
    gauge!(STUDIES_IN_MEMORY).set(app.studies.in_memory() as f64);
    gauge!(PAIRINGS).set(app.pairings.count() as f64);
    let (running, waiting) = app.computers.load();
    gauge!(SEARCHES, "state" => "running").set(running);
    gauge!(SEARCHES, "state" => "waiting").set(waiting as f64);
    gauge!(STORAGE_FULL).set(u8::from(app.store.require_space().is_err()));
    if let Ok(rooms) = app.store.count_rooms().await {
        gauge!(ROOMS_STORED).set(rooms);
    }
    if let Ok(entries) = app.archive.count_entries().await {
        gauge!(ARCHIVE_ENTRIES).set(entries);
    }
    let folder = app.store.folder().to_owned();
    let _ = off_thread(move || ask_the_system(&folder)).await;
}

fn ask_the_system(folder: &Path) {
    for database in ["tengen", "archive", "positions"] {
        let files = ["db", "db-wal"].map(|ending| folder.join(database).with_extension(ending));
        let bytes: u64 = files.iter().flat_map(fs::metadata).map(|file| file.len()).sum();
        gauge!(DATABASE_BYTES, "database" => database).set(bytes as f64);
    }
    if let Some(memory) = memory_stats::memory_stats() {
        gauge!(MEMORY).set(memory.physical_mem as f64);
    }
}
