//! `tengen load`: many games at once against a server on this machine.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::pin::pin;

use anyhow::{Context, anyhow};
use clap::{Args, value_parser};
use serde_json::json;
use tengen_load::{Crowd, Figures, MAX_CONNECTIONS, MAX_RATE, MAX_SECONDS, Pace, Target};

use crate::settings::{BasePath, listen_address};
use crate::signals;

/// Of the rate that was asked for. Below it, the waits are mostly those of a queue.
const KEPT_UP: f64 = 0.9;

#[derive(Args)]
pub struct Settings {
    /// A loopback address, of a server with --rate-limits off and a data folder to throw away
    #[arg(value_name = "ADDRESS:PORT", value_parser = listen_address)]
    server: SocketAddr,
    /// Each has two connections
    #[arg(long, env = "TENGEN_LOAD_ROOMS", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=(MAX_CONNECTIONS / 2).into()))]
    rooms: u32,
    /// Of the first room
    #[arg(long, env = "TENGEN_LOAD_SPECTATORS", default_value_t = 0)]
    spectators: u32,
    /// Actions a second over all rooms. Several, with commas between, are run in turn.
    #[arg(long, env = "TENGEN_LOAD_RATE", default_value = "200", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_RATE.into()))]
    rate: Vec<u32>,
    /// For each rate
    #[arg(long, env = "TENGEN_LOAD_SECONDS", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_SECONDS.into()))]
    seconds: u32,
    /// Also print the figures of each so many seconds
    #[arg(long, env = "TENGEN_LOAD_EVERY", value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_SECONDS.into()))]
    every: Option<u32>,
    /// If the server has one
    #[arg(long, env = "TENGEN_BASE_PATH", value_name = "/PATH", default_value = "/")]
    #[arg(value_parser = BasePath::parse)]
    base_path: BasePath,
    /// If the server has one
    #[arg(long, env = "TENGEN_ROOM_PASSWORD", value_name = "PASSWORD", hide_env_values = true)]
    room_password: Option<String>,
}

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    let Settings { rooms, spectators, seconds, every, .. } = settings;
    let target =
        Target::new(settings.server, &settings.base_path.to_string(), settings.room_password)?;
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;
    let mut crowd = Crowd::gather(target, rooms, spectators).await?;
    let mut stop_signal = pin!(signals::stop().context("cannot listen for signals")?);
    eprintln!("{} connections are open.", 2 * rooms + spectators);
    for rate in settings.rate {
        let pace = Pace { rate, seconds, every: every.unwrap_or(seconds) };
        let played = tokio::select! {
            biased;
            played = crowd.play(pace, |part| drop(print("part", rate, part))) => played,
            () = &mut stop_signal => Err(anyhow!("the load was interrupted")),
        };
        let whole = played.inspect_err(|_| drop(print("unfinished", rate, crowd.figures())))?;
        print("whole", rate, whole).context("cannot write the output")?;
        if (whole.actions as f64 + f64::from(rooms))
            < KEPT_UP * f64::from(rate) * f64::from(seconds)
        {
            eprintln!(
                "tengen: fewer than {rate} actions a second were played. Either the server is \
                 at its limit, or there are too few --rooms: each acts once for a commit at most."
            );
        }
    }
    Ok(())
}

fn print(of: &str, rate: u32, figures: Figures) -> io::Result<()> {
    let mut line = json!(figures);
    (line["of"], line["rate"]) = (json!(of), json!(rate));
    writeln!(io::stdout(), "{line}")
}
