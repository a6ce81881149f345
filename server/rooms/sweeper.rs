//! Deletes the rooms that have been abandoned.

use clap::Args;

#[derive(Args, Clone, Copy)]
pub struct SweepSettings {
    /// How long a room in which nothing happens is kept; 0 keeps it for ever
    #[arg(long, env = "TENGEN_KEEP_ABANDONED", value_name = "DAYS", default_value = "30")]
    #[arg(value_parser = days)]
    pub keep_abandoned: u16,
}

fn days(text: &str) -> Result<u16, &'static str> {
    text.parse().map_err(|_| "give a whole number of days up to 65535, or 0 to keep rooms for ever")
}
