//! What a process holds in memory, and a file on disk.

use std::fs;
use std::path::Path;

/// A field of a process's status, such as `VmRSS:`. None once it has ended.
pub fn memory_kib(pid: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field))?;
    line.trim_end_matches("kB").trim().parse().ok()
}

/// None for a file that is not there.
pub fn megabytes(file: &Path) -> Option<f64> {
    Some(fs::metadata(file).ok()?.len() as f64 / 1e6)
}
