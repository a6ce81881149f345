//! What the program withstands. Each fault has a short form here, and those that can be larger a
//! long one, which `scripts/faults` runs and which prints its figures.

mod audit;
mod crowds;
mod disk;
mod failing_disks;
mod kills;
mod load;
mod panics;
mod stops;

use std::io::{self, Write};

/// Says something whether or not the tests' output is captured.
fn report(line: impl std::fmt::Display) {
    io::stderr().write_all(format!("faults: {line}\n").as_bytes()).unwrap();
}
