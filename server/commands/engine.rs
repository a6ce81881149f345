//! `tengen engine`: the engine for Piskvork and tournament managers.

use std::io::{self, BufReader, ErrorKind};
use std::path::Path;

use anyhow::Context;
use clap::{Args, value_parser};
use tengen_engine::{MAX_HASH_MB, MAX_THREADS, Resources, gomocup};

#[derive(Args)]
pub struct Settings {
    /// Until `INFO thread_num` says otherwise
    #[arg(long, env = "TENGEN_THREADS", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_THREADS.into()))]
    threads: u32,
    /// The size of the table of positions, until `INFO hash_size` says otherwise
    #[arg(long, env = "TENGEN_HASH_MB", value_name = "MB", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_HASH_MB.into()))]
    hash_mb: u32,
}

pub fn run(Settings { threads, hash_mb }: Settings) -> anyhow::Result<()> {
    let mut settings = gomocup::Settings::default();
    settings.resources = Resources { hash_mb, threads };
    settings.request.seed = rand::random();
    match gomocup::serve(BufReader::new(io::stdin()), io::stdout(), settings) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        served => served.context("cannot answer the manager"),
    }
}

/// Managers such as Piskvork pass no arguments, and know an engine by its name.
pub fn is_named_as_one(program: &Path) -> bool {
    program.file_name().is_some_and(|name| name.to_string_lossy().starts_with("pbrain-"))
}
