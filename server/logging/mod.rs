//! The log, on standard error.

use std::io::{self, IsTerminal};

use clap::Args;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Args)]
pub struct LogSettings {
    /// How much to log on standard error: off, error, warn, info, debug or trace
    #[arg(long, env = "TENGEN_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
}

impl LogSettings {
    /// For a command other than `serve`.
    pub const WARNINGS: LogSettings = LogSettings { log: LevelFilter::WARN };
}

/// The level applies to this program and its requests. The libraries are held to warnings,
/// because at `trace` they would log whole messages, tokens included.
pub fn start(settings: &LogSettings) {
    let level = settings.log;
    let targets = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_targets([("tengen", level), ("tower_http", level)]);
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    tracing_subscriber::registry().with(lines).with(targets).init();
}
